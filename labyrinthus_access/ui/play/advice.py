"""Words for the present phase: the greeting, whose turn it is, and what the player can do."""

from collections.abc import Iterable, Mapping
from typing import Any

from labyrinthus_access.games.assistance import LEVELS
from labyrinthus_access.games.protocol import Command, Game
from labyrinthus_access.narration.controls import HOW_TO_SCAN, Wording, by_enter
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, later, together
from labyrinthus_access.narration.typed_words import listed

from ..shell.commands import SECRET, as_sentence, own_commands
from .phase import Phase
from .sitting import Sitting

HOW_TO_GET_HELP = Wording(keys=later("{help} for help."), lines=later("Type help for help."))
HOW_TO_THROW = Wording(
    keys=later("Throw, and press the number."),
    lines=later("Throw, and type the number."),
    switch=later("Throw, and press at the number."),
    buttons=later("Throw, and press the number."),
)
HOW_TO_REMATCH = Wording(
    keys=later("Press Down for a rematch or a review."),
    lines=later("Type rematch, review or quit."),
    switch=later("Press for a rematch or a review."),
    buttons=later("Press Continue for a rematch or a review."),
)
HOW_TO_PLAY_ON = Wording(
    keys=later("Press Down for a rematch or a review, or to play on for the other places."),
    lines=later("Type rematch or review, or places to play on, or quit."),
    switch=later("Press for a rematch or a review, or to play on for the other places."),
    buttons=later("Press Continue for a rematch or a review, or to play on for the other places."),
)
HOW_TO_SKIP = by_enter(
    later("Space skips ahead."), later("Press to skip ahead."), later("Press to skip ahead.")
)
HOW_TO_REACH_THE_TABLE = Wording(
    keys=later("{chat} chats, and {table} opens the table menu."),
    lines=later("Type chat and a message, or who, or table for the table menu."),
)
TYPED_QUESTIONS = "where need danger why score turn board moves hint repeat rules"


def greeting(sitting: Sitting) -> list[Message]:
    """The first words of a new or a resumed game."""
    audience, title = sitting.audience, _(sitting.game.title)
    if sitting.handle.resumed:
        return [Message(_("{game} resumed.", game=title))]
    if audience.brief:
        return [Message(f"{title}.")]
    names = together(audience.name(seat) for seat in range(len(audience.seats)))
    told = [Message(f"{title}. {names}." if len(audience.seats) > 1 else f"{title}.", title)]
    # With one switch, nothing can be chosen until all before it has been heard.
    hurried = audience.controls.kind == "switch" and sitting.phase is Phase.CHOICE
    if audience.people and not hurried:
        ask = audience.controls.advise(HOW_TO_GET_HELP)
        # A choice that is due explains itself.
        how = "" if sitting.phase in (Phase.CHOICE, Phase.HAND_OVER) else next_step(sitting)
        told.append(Message(joined((sitting.narrator().opening(), how, ask)), how or ask))
    return told


def whose_turn(sitting: Sitting) -> Message:
    """With what the choice is about, or at the end, with the result."""
    if (turn := sitting.position.turn) is None:
        result = sitting.narrator().result(sitting.common_view)
        return Message(joined((result.text, _("The game is over."))), result.compact)
    pending = chooser.pending if (chooser := sitting.chooser) else ""
    return Message(joined((sitting.audience.whose_turn(turn), pending)))


def next_step(sitting: Sitting) -> str:
    """How to go on with the game, in one short sentence."""
    controls = sitting.audience.controls
    match sitting.phase:
        case Phase.DRAW:
            return controls.advise(
                HOW_TO_THROW if sitting.kit.own_dice else sitting.game.how_to_draw
            )
        case Phase.CHOICE:
            assert sitting.chooser is not None
            return sitting.chooser.advice()
        case Phase.HAND_OVER:
            return sitting.hot_seat.prompt(sitting.me).text
        case Phase.WAITING:
            due = sitting.handle.news_due
            waits = (
                _("Wait for your turn.") if sitting.handle.seats else _("You are only watching.")
            )
            return controls.advise(HOW_TO_SKIP) if due else waits
        case Phase.OVER:
            return controls.advise(
                HOW_TO_PLAY_ON if sitting.position.can_play_on else HOW_TO_REMATCH
            )


def how_to_explore(sitting: Sitting) -> str:
    """Nothing, for controls whose commands mean the same while exploring."""
    return sitting.audience.controls.advise(
        Wording(sitting.game.explore_advice, switch=HOW_TO_SCAN)
    )


def what_works_now(sitting: Sitting) -> str:
    """The next step, unless exploring has given the keys other uses."""
    return (sitting.exploring and how_to_explore(sitting)) or next_step(sitting)


def help_now(sitting: Sitting) -> list[Message]:
    """What works now, and then the commands that are used most."""
    now, game, controls = what_works_now(sitting), sitting.game, sitting.audience.controls
    if sitting.exploring and how_to_explore(sitting):
        return [Message(now), *map(Message, _exploring_keys(game, controls.keys))]
    more = _USUAL_COMMANDS[controls.kind](sitting, controls.keys)
    if sitting.handle.remote:
        more.insert(0, controls.advise(HOW_TO_REACH_THE_TABLE))
    return [Message(f"{whose_turn(sitting).text} {now}", now), *map(Message, filter(None, more))]


def capped_at(cap: str) -> str:
    return _("The most assistance at this table is: {level}.", level=_(LEVELS[cap]))


def applies(sitting: Sitting, command: Command) -> bool:
    """Whether a command is of any use with this game's options and players."""
    if command.name == SECRET.name:
        return sitting.hot_seat.shared
    return command.needs is None or command.needs in sitting.kit.options.items()


def own_commands_in_words(sitting: Sitting) -> str:
    """Those that not every game has, as far as they apply."""
    controls = sitting.audience.controls
    own = [command for command in own_commands(sitting.game) if applies(sitting, command)]
    if controls.kind == "buttons":
        return ""
    if controls.kind != "lines":
        return _with_keys(own, controls.keys)
    return _("In this game also: {words}.", words=listed(command.name for command in own))


def _with_keys(commands: Iterable[Command], keys: Mapping[str, str]) -> str:
    return joined(f"{keys[c.name]}: {as_sentence(c)}" for c in commands if c.name in keys)


def _exploring_keys(game: Game[Any], keys: Mapping[str, str]) -> list[str]:
    return [
        _with_keys(game.landmarks, keys),
        _("{around}: around here. {square}: which square. {way}: the way to the goal.", **keys),
    ]


def _usual_keys(sitting: Sitting, keys: Mapping[str, str]) -> list[str]:
    draws = sitting.game.has_draws
    drawing = _("{auto} draws until something happens.", **keys) if draws else ""
    stuck = _("{why}: why can't I move.", **keys) if draws else ""
    return [
        _(
            "{where}: where am I. {need}: what do I need. {score}: who leads. {hint}: a hint.",
            **keys,
        ),
        joined((stuck, _("{danger}: am I in danger. {describe}: what does a key do.", **keys))),
        own_commands_in_words(sitting),
        _(
            "{repeat} repeats, and {earlier} goes back further. {explore} explores. {undo} undoes.",
            **keys,
        ),
        joined((drawing, _("{verbosity} changes how much is said.", **keys))),
        _("{rules} tells the rules. {commands} lists all keys. Escape opens the menu.", **keys),
    ]


def _usual_words(sitting: Sitting, _keys: Mapping[str, str]) -> list[str]:
    draws = sitting.game.has_draws
    acting = listed((*(("roll", "auto") if draws else ()), "undo", "explore", "verbosity"))
    asking = listed(word for word in TYPED_QUESTIONS.split() if draws or word != "why")
    return [
        _("To ask: {words}.", words=asking),
        _("To act: {words}, save with a name, quit.", words=acting),
        own_commands_in_words(sitting),
        _("Type commands to hear them all."),
    ]


def _usual_buttons(_sitting: Sitting, _keys: Mapping[str, str]) -> list[str]:
    return [
        _("The largest button does the usual next thing. The others ask about the game."),
        _("Move a finger over the board to hear its squares."),
    ]


_USUAL_COMMANDS = {
    "keys": _usual_keys,
    "switch": _usual_keys,
    "lines": _usual_words,
    "buttons": _usual_buttons,
}
