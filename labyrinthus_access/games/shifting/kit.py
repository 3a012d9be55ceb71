"""Sets up the Shifting Maze for a table."""

from labyrinthus_access.core.match import Match
from labyrinthus_access.core.rules import Options
from labyrinthus_access.games.chooser import Chooser
from labyrinthus_access.games.protocol import Answer, Kit
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.language import plural
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.tactile.model import PrintSet

from .bots.players import ShiftingBots
from .options import ASSIST, CARDS, CHILDREN, NUMBERED, OPTIONS, SEED
from .rules.actions import ShiftingRules
from .rules.layout import TREASURES
from .rules.state import State
from .speech.adviser import ShiftingAdviser
from .speech.changes import Changes
from .speech.guide import ShiftingGuide
from .speech.narrator import ShiftingNarrator
from .speech.push_chooser import PushChooser
from .speech.read_out import Reading
from .speech.regions import Regions
from .speech.tour import tour
from .speech.walk_chooser import WalkChooser
from .speech.words import Words


def set_up(options: Options, seats: int) -> Kit[State]:
    children, assist = CHILDREN.read(options) == "yes", ASSIST.read(options)
    rules = ShiftingRules(seats, _cards_each(options, seats), children=children)

    def chooser(audience: Audience, view: State) -> Chooser[State]:
        half = WalkChooser if view.walking else PushChooser
        return half(Words(audience), view, rules.view(view, None), assist)

    def printed() -> PrintSet:
        from .print.print_set import print_set

        if (seed := SEED.read(options)) == SEED.default:
            return print_set(None, numbered=NUMBERED.read(options) == "yes")
        match = Match(rules, (), int(seed))
        match.deal()
        return print_set(match.state, numbered=True)

    return Kit(
        options={option.name: option.read(options) for option in OPTIONS},
        rules=rules,
        bots=ShiftingBots(),
        narrator=lambda audience: ShiftingNarrator(Words(audience), children=children),
        adviser=lambda audience: ShiftingAdviser(Words(audience)),
        chooser=chooser,
        guide=lambda audience: ShiftingGuide(Words(audience)),
        answers=lambda audience: _answers(Words(audience)),
        print_set=printed,
        tour=lambda audience: tour(Words(audience)),
    )


def _cards_each(options: Options, seats: int) -> int:
    most, wanted = len(TREASURES) // seats, CARDS.read(options)
    if wanted == CARDS.default:
        return most
    if int(wanted) > most:
        raise RefusalError(
            plural(
                "With {count} player, each can have at most {most} cards.",
                "With {count} players, each can have at most {most} cards.",
                seats,
                most=most,
            )
        )
    return int(wanted)


def _answers(words: Words) -> dict[str, Answer[State]]:
    reading = Reading(words)
    return {
        "regions": lambda view, asked: Regions(words).tell(
            view, asked.seat, in_full=asked.again > 0
        ),
        "changes": lambda view, asked: Changes(words).in_full(view, asked.seat),
        "spare": lambda view, _asked: ShiftingAdviser(words).spare(view),
        "line": reading.line,
        "column": reading.column,
        "tiles": reading.tiles,
    }
