"""Keeps a table's saved game up to date, and notes what the players should know about it."""

from collections.abc import Callable
from typing import NamedTuple

from labyrinthus_access.storage.store import Journal


class Damaged(NamedTuple):
    """The saved game could be read only as far as this line."""

    line: int


class SaveFailed(NamedTuple):
    error: OSError


class SavingAgain:
    """A save has worked after one that failed."""


Notice = Damaged | SaveFailed | SavingAgain


class Saving:
    """A failure never stops the game. It is noted once, and so is the recovery."""

    def __init__(self, journal: Journal | None) -> None:
        self.journal = journal
        """None for a game that leaves no trace, such as a tutorial."""

        self.up_to_date = True
        self.notices: list[Notice] = []

    def write(self, change: Callable[[Journal], None]) -> None:
        if self.journal is None:
            return
        try:
            change(self.journal)
        except OSError as error:
            if self.up_to_date:
                self.notices.append(SaveFailed(error))
            self.up_to_date = False
        else:
            if not self.up_to_date:
                self.notices.append(SavingAgain())
            self.up_to_date = True
