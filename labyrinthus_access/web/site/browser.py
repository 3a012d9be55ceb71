"""What the site's Python asks of the worker that it runs in."""

from collections.abc import Callable
from typing import Protocol


class Browser(Protocol):
    def send(self, text: str) -> None:
        """Hand a message to the page."""

    def publish(self, name: str, content: bytes) -> str:
        """Returns the address that the page can download this file from."""

    def fetch(self, paths: list[str], done: Callable[[list[bytes] | None], None]) -> None:
        """Get some of the site's own files. ``done`` gets None unless all of them came."""
