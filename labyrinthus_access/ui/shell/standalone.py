"""What a front end brings if it has neither a server nor a computer's disk behind it."""

from typing import Protocol

from .modes import Mode


class Standalone(Protocol):
    def friends_menu(self) -> Mode:
        """Leads to the page of a server."""

    def invited(self, words: str) -> Mode:
        """For a link with a table's code. Raises a refusal if it is none."""

    def print_menu(self) -> Mode:
        """Offers sets that were made beforehand."""

    def backup_menu(self) -> Mode: ...

    def restore(self, content: bytes) -> bool:
        """Take an uploaded file if a backup was asked for. Returns whether one was, or refuses."""
