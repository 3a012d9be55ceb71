"""The tutorial of the Shifting Maze: a small maze, one treasure, and the way home."""

from labyrinthus_access.games.teaching import Course, Lesson
from labyrinthus_access.narration.language import later

from .rules.state import State


def _in_reach(state: State) -> bool:
    return state.goals(0)[0] in state.region(0)


COURSE = Course(
    options={"size": "5", "cards": 1},
    bots=0,
    # With this seed, the push that Enter offers first is the right one.
    seed=17344,
    draws=(),
    lessons=(
        Lesson(
            later("You are in a maze of sliding tiles, and seek a treasure. Ask where it is."),
            "need",
        ),
        Lesson(later("Walls are in the way. Ask where your area comes closest to it."), "regions"),
        Lesson(
            later(
                "Each turn you push a spare tile into the maze, which slides a line or a column. "
                "Try the pushes, and make the one that reaches your treasure. It is column D, up."
            ),
            allows=_in_reach,
        ),
        Lesson(
            later("After the push you walk. Go to your treasure."),
            allows=lambda state: not state.cards[0],
        ),
        Lesson(
            later(
                "With every card found, you go home. You can turn the spare before it goes in, "
                "which changes where its paths lead. Try it."
            ),
            "rotate",
        ),
        Lesson(later("When you can't find the right push, ask for a hint."), "hint"),
        Lesson(later("Now make a push that reaches your home."), allows=_in_reach),
        Lesson(later("Walk home to win."), allows=lambda state: state.winner == 0),
    ),
    ending=later("In a real game the others push too, so the maze changes between your turns."),
)
