"""The buttons of a game in progress."""

from collections.abc import Sequence
from functools import partial

from labyrinthus_access.games.protocol import Command
from labyrinthus_access.narration.language import _

from ..shell.keypad import Button, Keypad
from ..shell.shell import Shell
from . import advice
from .moves import Moves
from .phase import Phase
from .sitting import Sitting

# They keep their places all through a game, so one that is of no use just now stays, and says why.
USUAL = ("hint", "where", "need", "score", "danger", "auto", "undo", "secret")
OF_PUZZLES = ("task", "retry", "answer")


def command_button(shell: Shell, name: str, label: str = "") -> Button:
    """Gives a command. Without a label of its own, it has the command's."""
    return _button(shell, shell.router.command_named(name), label)


def _button(shell: Shell, command: Command, label: str = "") -> Button:
    return Button(label or _(command.label), partial(shell.router.run, command))


def playing_keypad(
    shell: Shell, sitting: Sitting, moves: Moves, offered: Sequence[Command], first: Sequence[str]
) -> Keypad:
    """``offered`` are the commands that this game allows, and ``first`` names the first tools."""
    chooser = sitting.chooser
    own = [command.name for command in offered if command.has_button]
    names = (*first, *own, *USUAL, *OF_PUZZLES)
    named = {command.name: command for command in offered}
    tools = [_button(shell, named[name]) for name in names if name in named]
    items: list[Button] = []
    if chooser:
        items = [
            Button(choice.message.text, partial(moves.take, at))
            for at, choice in enumerate(chooser.choices)
        ]
    elif sitting.phase is Phase.DRAW and sitting.kit.own_dice:
        numbers = range(1, len(sitting.position.outcomes) + 1)
        items = [Button(str(number), partial(moves.number, number)) for number in numbers]
    return Keypad(
        advice.whose_turn(sitting).text,
        _main(shell, sitting),
        items,
        chooser.selected if chooser else None,
        (lambda by: moves.browse(by, "")) if chooser else None,
        command_button(shell, "menu", _("Menu")),
        [*tools, command_button(shell, "commands", _("More commands"))],
        moment=sitting.position.number,
    )


def _main(shell: Shell, sitting: Sitting) -> Button:
    if sitting.phase is Phase.OVER:
        return command_button(shell, "menu", _("Continue"))
    return command_button(shell, "next", _main_label(shell, sitting))


def _main_label(shell: Shell, sitting: Sitting) -> str:
    if chooser := sitting.chooser:
        return _("Back to the game") if sitting.exploring else chooser.confirming
    if sitting.phase is Phase.HAND_OVER:
        return _("Continue")
    # A screen reader says each new name of the button that has the focus, over the news.
    if sitting.phase is Phase.WAITING and shell.outlet.kind != "reader":
        return _("Skip ahead") if sitting.handle.news_due else _("Whose turn is it?")
    return _(sitting.game.drawing) if sitting.game.has_draws else _("Confirm")
