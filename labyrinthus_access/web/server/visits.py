"""The shells that are running. Each outlasts its connection, for a page that comes back."""

import threading
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path

from labyrinthus_access.narration.language import _

from ..page import Host, Page, Send
from ..protocol import Json, ProtocolError
from .browsers import Browsers
from .lanes import Lane
from .limits import Allowance, Limits
from .shelf import Shelf


def full() -> ProtocolError:
    return ProtocolError("full", _("The server is full. Try again later."))


class Visit:
    """One page's shell. ``connect``, ``receive`` and ``disconnect`` run on its lane."""

    def __init__(self, lane: Lane, host: Host, limits: Limits) -> None:
        self.lane = lane
        self._host = host
        self._page: Page | None = None
        self.allowance = Allowance(limits)
        self.dismiss: Callable[[], None] | None = None
        """Ends the connection that it has, if it has one."""

        self.left_at = time.monotonic()

    def connect(self, hello: Json, send: Send) -> None:
        if self._page is None:
            self._page = Page(self._host, hello)
            self.lane.after_task = self._page.flush
        self._page.connect(hello, send)

    def receive(self, message: Json) -> None:
        assert self._page is not None
        self._page.receive(message)

    def disconnect(self, send: Send) -> None:
        if self._page:
            self._page.disconnect(send)

    @property
    def language(self) -> str | None:
        return self._page.shell.language if self._page else None


class Visits:
    """Only the server's own thread uses it."""

    def __init__(
        self, home: Path, limits: Limits, log_failure: Callable[[Exception], object]
    ) -> None:
        self.limits = limits
        self.shelf = Shelf(limits.download_bytes)
        self.log_failure = log_failure
        self._browsers = Browsers(home, limits)
        self._printing = threading.Lock()
        self._visits: dict[tuple[str, str], Visit] = {}

    def find(self, token: str, page: str) -> Visit:
        """This page's visit, or else a new one. Raises ProtocolError if there is no room."""
        self.expire()
        if visit := self._visits.get((token, page)):
            return visit
        if not self._make_room(
            [key for key in self._visits if key[0] == token], self.limits.pages_a_browser
        ):
            raise ProtocolError("full", _("Too many pages of the game are open. Close one."))
        if not (
            self._browsers.has_room_for(token)
            and self._make_room(list(self._visits), self.limits.pages)
        ):
            raise full()
        lane, open_store = Lane(self.log_failure), partial(self._browsers.open_store, token)
        host = Host(lane, open_store, self._publish, self._printing, self.log_failure)
        visit = self._visits[token, page] = Visit(lane, host, self.limits)
        return visit

    def _publish(self, name: str, content: bytes) -> str:
        return f"download/{self.shelf.put(name, content)}"

    def _make_room(self, keys: list[tuple[str, str]], limit: int) -> bool:
        """The shell that has waited longest for its page makes way. Its game is saved."""
        if len(keys) < limit:
            return True
        if idle := [key for key in keys if self._visits[key].dismiss is None]:
            self._end(min(idle, key=lambda key: self._visits[key].left_at))
        return bool(idle)

    def expire(self) -> None:
        latest = time.monotonic() - self.limits.idle_seconds
        for key, visit in list(self._visits.items()):
            if visit.dismiss is None and visit.left_at < latest:
                self._end(key)

    def _end(self, key: tuple[str, str]) -> None:
        self._visits.pop(key).lane.close()

    def close(self) -> None:
        for key in list(self._visits):
            self._end(key)
