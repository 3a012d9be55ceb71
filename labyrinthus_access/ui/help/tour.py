"""The tour of a printed board, which goes on at the pace of the hand."""

from typing import Any

from labyrinthus_access.games.protocol import Kit
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.language import _

from ..shell.shell import Shell
from ..widgets.pager import Page, Pager


class Tour(Pager):
    def __init__(self, shell: Shell, kit: Kit[Any]) -> None:
        stops = kit.tour(Audience((), spell=shell.settings.squares == "words"))
        super().__init__(shell, _("Tour of the printed board"), [Page([stop]) for stop in stops])
