"""Renaming and deleting, each after a question that starts on No."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from labyrinthus_access.narration.cues import sounded
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError, cause_of

from ..shell.shell import Shell
from ..widgets.entry import Entry
from ..widgets.menu import Item, Menu, ask_first


class Kept(NamedTuple):
    """A saved game or a profile."""

    title: str
    warning: str
    """The question before it is deleted."""

    check_name: Callable[[str], None]
    rename: Callable[[str], None]
    delete: Callable[[], None]


def open_tidying(shell: Shell, kept: Kept, go_on: Callable[[], None]) -> None:
    """After a change, its menu has closed, and ``go_on`` says where the player is."""

    def change(action: Callable[[], None], news: str) -> None:
        try:
            action()
        except OSError as error:
            raise RefusalError(_("That didn't work: {cause}.", cause=cause_of(error))) from None
        shell.modes.pop()
        shell.announcer.say(sounded(news, "saved"))
        go_on()

    def named(name: str) -> None:
        kept.check_name(name)
        rename = partial(change, partial(kept.rename, name), _("Renamed to {name}.", name=name))
        question = _("Rename {old} to {name}?", old=kept.title, name=name)
        ask_first(shell, question, _("Yes, rename it"), rename)

    delete = partial(change, kept.delete, _("Deleted."))
    items = [
        Item(_("Rename it"), lambda: shell.modes.open(Entry(shell, _("New name:"), named))),
        Item(_("Delete it"), partial(ask_first, shell, kept.warning, _("Yes, delete it"), delete)),
    ]
    shell.modes.open(Menu(shell, kept.title, lambda: items))
