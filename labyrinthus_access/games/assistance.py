"""How much a game helps with a choice. Every game has this option, on the same key."""

from labyrinthus_access.narration.language import later

from .options import Option

LEVELS = {
    "none": later("facts only"),
    "look": later("a look at the result"),
    "preview": later("previews of moves"),
    "guide": later("a guide that ranks moves"),
}
"""From the least help to the most."""

ASSIST = Option("assist", later("Assistance"), LEVELS, "preview", keys=("f4",))

RACE_ASSIST = ASSIST._replace(
    values={level: label for level, label in LEVELS.items() if level != "look"}, earlier="guide"
)
"""For the races, whose moves change no board. They always ranked moves before they had it."""
