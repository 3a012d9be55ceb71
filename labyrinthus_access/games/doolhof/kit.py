"""Sets up Doolhof for a table."""

from labyrinthus_access.core.rules import Options
from labyrinthus_access.games.assistance import RACE_ASSIST as ASSIST
from labyrinthus_access.games.chooser import Chooser
from labyrinthus_access.games.protocol import Answer, Kit, Question
from labyrinthus_access.games.scene import Scene
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.language import _, plural
from labyrinthus_access.narration.refusal import RefusalError, one_of, whole_number
from labyrinthus_access.tactile.model import PrintSet

from .boards.data import board_data
from .boards.shipped import chosen_board
from .bots.players import DoolhofBots
from .options import DICE, RACE, STEPS
from .rules.actions import DoolhofRules, Race, Series
from .rules.state import State
from .speech.adviser import DoolhofAdviser
from .speech.choosers import DotsChooser, MoveChooser
from .speech.guide import DoolhofGuide
from .speech.lookout import Lookout
from .speech.narrator import DoolhofNarrator
from .speech.tour import tour
from .speech.words import Words

COUNTS = range(10**9)
BALANCES = range(-(10**9), 10**9)


def set_up(options: Options, seats: int) -> Kit[State]:
    board, race, series = chosen_board(options), _race(options), _series(options, seats)
    if seats > len(board.homes):
        raise RefusalError(
            plural(
                "This board has {count} home, and {seats} players need one each.",
                "This board has {count} homes, and {seats} players need one each.",
                len(board.homes),
                seats=seats,
            )
        )
    rules, own_dice = DoolhofRules(board, race, series), DICE.read(options) == "own"
    bots, assist = DoolhofBots(rules), ASSIST.read(options)
    # Only a puzzle sets this option.
    quarry = one_of(options["quarry"], board.ways, "quarry") if "quarry" in options else None

    def words(audience: Audience) -> Words:
        return Words(rules, audience, assist, referee=own_dice, quarry=quarry)

    def chooser(audience: Audience, state: State) -> Chooser[State]:
        return (MoveChooser if state.steps else DotsChooser)(words(audience), bots, state)

    def answers(audience: Audience) -> dict[str, Answer[State]]:
        def lookout(state: State, asked: Question) -> Lookout:
            return Lookout(words(audience), state, asked.seat, asked.square)

        def ahead(state: State, asked: Question) -> list[Message]:
            return lookout(state, asked).in_the_way() + lookout(state, asked).elsewhere()

        return {
            "fork": lambda state, asked: lookout(state, asked).fork(),
            "ahead": ahead,
            "tokens": lambda state, _asked: DoolhofAdviser(words(audience), bots).tokens(state),
        }

    def pictured(audience: Audience, state: State, _chooser: object) -> Scene:
        from .picture import scene

        return scene(board, audience, state)

    def printed() -> PrintSet:
        from .print.print_set import print_set

        return print_set(board)

    return Kit(
        # The board is saved with the game, so a changed file never spoils a game in progress.
        options={
            "board": board_data(board),
            "race": "relay" if race.relay else "luck",
            **{option.name: option.read(options) for option in (STEPS, DICE, ASSIST)},
            **series._asdict(),
            **({"quarry": quarry} if quarry else {}),
        },
        rules=rules,
        bots=bots,
        own_dice=own_dice,
        narrator=lambda audience: DoolhofNarrator(words(audience)),
        adviser=lambda audience: DoolhofAdviser(words(audience), bots),
        chooser=chooser,
        guide=lambda audience: DoolhofGuide(words(audience)),
        answers=answers,
        carried_over=lambda state: Series(
            tuple(piece.tokens for piece in state.pieces), state.cashbox, series.played + 1
        )._asdict(),
        scene=pictured,
        print_set=printed,
        tour=lambda audience: tour(words(audience)),
    )


def _race(options: Options) -> Race:
    steps = STEPS.read(options)
    if steps == STEPS.default:
        return Race(RACE.read(options) == "relay")
    if "race" in options and RACE.read(options) != "relay":
        raise RefusalError(_("Steps are for the relay race. Choose that race, or leave them out."))
    return Race(relay=True, steps=int(steps))


def _series(options: Options, seats: int) -> Series:
    tokens = options.get("tokens", [0] * seats)
    if not isinstance(tokens, list | tuple) or len(tokens) != seats:
        raise RefusalError(_("{name} has a value of the wrong kind.", name="tokens"))
    return Series(
        tuple(whole_number(count, BALANCES, "tokens") for count in tokens),
        whole_number(options.get("cashbox", 0), COUNTS, "cashbox"),
        whole_number(options.get("played", 0), COUNTS, "played"),
    )
