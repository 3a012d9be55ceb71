"""Sets up the Shifting Maze for a table."""

from labyrinthus_access.core.match import Match
from labyrinthus_access.core.rules import Options
from labyrinthus_access.games.assistance import ASSIST
from labyrinthus_access.games.chooser import Chooser
from labyrinthus_access.games.protocol import Answer, Kit
from labyrinthus_access.games.scene import Scene
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.language import plural
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.tactile.model import PrintSet

from .bots.players import ShiftingBots
from .options import CARDS, CHILDREN, NUMBERED, PUZZLE_SIZE, REFEREE, SEED, SIZE
from .rules.actions import ShiftingRules
from .rules.geometry import FULL, GRIDS
from .rules.layout import BOXES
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
    size = PUZZLE_SIZE if options.get("size") == PUZZLE_SIZE else SIZE.read(options)
    referee = REFEREE.read(options) == "yes"
    grid = GRIDS[int(size)]
    cards = _cards_each(options, seats, grid.size)
    rules = ShiftingRules(seats, cards, grid.size, children=children)

    def words(audience: Audience) -> Words:
        return Words(audience, grid)

    def chooser(audience: Audience, view: State) -> Chooser[State]:
        half = WalkChooser if view.walking else PushChooser
        return half(words(audience), view, rules.view(view, None), assist)

    def pictured(audience: Audience, view: State, choosing: object) -> Scene:
        from .picture import scene

        return scene(words(audience), view, choosing)

    def printed() -> PrintSet:
        from .print.print_set import print_set

        if (seed := SEED.read(options)) == SEED.default:
            return print_set(None, numbered=NUMBERED.read(options) == "yes")
        match = Match(ShiftingRules(seats, cards, FULL.size, children=children), (), int(seed))
        match.deal()
        return print_set(match.state, numbered=True)

    return Kit(
        options={
            "size": size,
            **{o.name: o.read(options) for o in (CARDS, CHILDREN, ASSIST)},
            **({REFEREE.name: "yes"} if referee else {}),
        },
        rules=rules,
        bots=ShiftingBots(),
        narrator=lambda audience: ShiftingNarrator(
            words(audience), children=children, referee=referee
        ),
        adviser=lambda audience: ShiftingAdviser(words(audience)),
        chooser=chooser,
        guide=lambda audience: ShiftingGuide(words(audience)),
        answers=lambda audience: _answers(words(audience)),
        scene=pictured,
        print_set=printed,
        tour=lambda audience: tour(words(audience)),
    )


def _cards_each(options: Options, seats: int, size: int) -> int:
    most, wanted = len(BOXES[size].treasures) // seats, CARDS.read(options)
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
