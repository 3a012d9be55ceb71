"""One page's shell in a browser's worker. ``static/site/worker.js`` calls it."""

import json
import traceback
from collections.abc import Callable
from contextlib import nullcontext
from functools import partial
from pathlib import Path

from labyrinthus_access.core.scheduler import InlineScheduler
from labyrinthus_access.narration.cues import sounded
from labyrinthus_access.narration.language import _, later
from labyrinthus_access.storage.backup import SIZE_LIMIT
from labyrinthus_access.storage.profiles import open_profile
from labyrinthus_access.ui.shell.shell import Shell

from ..page import Host, Page
from ..protocol import Json
from .browser import Browser
from .menus import SiteMenus

STORAGE_NEWS = {
    "refused": later(
        "This browser doesn't let the game save. You can play on, but your games go when this page "
        "closes. To keep them, choose Backup in the main menu."
    ),
    "full": later(
        "The browser's storage is full, so the game can't save. You can play on. To keep your "
        "games, choose Backup in the main menu."
    ),
    "working": later("Saving works again."),
}


class Runner:
    """It has one thread, and the worker lets keys in between its steps."""

    def __init__(self, browser: Browser, home: str) -> None:
        self._browser = browser
        self._home = Path(home)
        self._scheduler = InlineScheduler()
        self._page: Page | None = None
        self._untold_storage = ""

    def receive(self, text: str) -> None:
        """A message of the protocol. It needs no checking, since the page is the same release."""
        message = json.loads(text)
        if message["type"] == "hello":
            self._page = self._new_page(message)
            self._page.connect(message, self._send)
        else:
            assert self._page is not None
            self._page.receive(message)
            self._page.flush()

    def step(self) -> bool:
        """Do the next task that waits. Returns whether there was one."""
        if self._page is None:
            return False
        if not self._scheduler.is_idle:
            self._scheduler.run_next()
        elif self._untold_storage and not self._page.shell.done:
            self._page.shell.perform(partial(self._tell_storage, self._page.shell))
        else:
            return False
        self._page.flush()
        return True

    def storage_is(self, state: str) -> None:
        """Saving has stopped, or works again. A player who has quit hears it on coming back."""
        self._untold_storage = state

    def _tell_storage(self, shell: Shell) -> None:
        state, self._untold_storage = self._untold_storage, ""
        earcon = "saved" if state == "working" else "refuse"
        shell.announcer.say(sounded(_(STORAGE_NEWS[state]), earcon), follow=True)

    def _new_page(self, hello: Json) -> Page:
        open_store = partial(open_profile, self._home, None)
        log: Callable[[Exception], None] = traceback.print_exception
        host = Host(
            self._scheduler, open_store, self._browser.publish, nullcontext(), log, SIZE_LIMIT
        )
        page = Page(host, hello)
        page.shell.standalone = SiteMenus(page, self._browser, self._home)
        return page

    def _send(self, message: Json) -> None:
        self._browser.send(json.dumps(message))
