"""One page's shell, behind the protocol. It knows no socket and starts no thread."""

import datetime
from collections.abc import Callable
from contextlib import AbstractContextManager
from functools import partial
from typing import NamedTuple

from labyrinthus_access.core.scheduler import Scheduler
from labyrinthus_access.narration.controls import PAGE
from labyrinthus_access.narration.language import LANGUAGES, _, speaking
from labyrinthus_access.narration.refusal import RefusalError, one_of
from labyrinthus_access.storage.store import Documents, Store
from labyrinthus_access.ui.app import new_shell
from labyrinthus_access.ui.settings.checks import checked
from labyrinthus_access.ui.shell.modes import Mode
from labyrinthus_access.ui.shell.shell import Shell

from .downloads import Downloads
from .inputs import Inputs
from .links import Link, bookmarked_mode, front_door, leads_somewhere, linked_mode
from .outlet import PageOutlet
from .protocol import UPLOAD_LIMIT, VERSION, Json
from .view import View
from .words import browser_language

Send = Callable[[Json], None]


class Host(NamedTuple):
    """What a page needs of whatever runs it."""

    scheduler: Scheduler
    """It calls ``Page.flush`` after each task, or else its two halves."""

    open_store: Callable[[Documents], Store]
    publish: Callable[[str, bytes], str]
    """Takes a file's name and content, and returns the address that it can be fetched from."""

    printing: AbstractContextManager[object]
    log_failure: Callable[[Exception], object]
    upload_limit: int = UPLOAD_LIMIT


class Page:
    def __init__(self, host: Host, hello: Json) -> None:
        self._host = host
        self._hello = hello
        language = browser_language(hello["languages"])
        with speaking(language):
            store = host.open_store(Downloads(self._offer, self._copy, host.printing))
        self._outlet = PageOutlet(store.kept_settings.settings)
        self.shell = shell = new_shell(self._outlet, host.scheduler, store, PAGE, language)
        shell.today, shell.on_failure = self._today, self._fail
        self._view = View(shell, self._outlet)
        self._inputs = Inputs(shell, self._outlet, self._view, host.upload_limit)
        self._send: Send | None = None
        self._started = False
        self._cues_sent = 0
        self._taken = 0
        """The number of the last input, so that one that is sent again is not played again."""

        self._download: Json | None = None
        self._linked_language = ""

    def connect(self, hello: Json, send: Send) -> None:
        """For the first time, after a reload, or after a lost connection."""
        self._hello, self._send, outlet = hello, send, self._outlet
        continued = self._started and 0 <= hello["heard"] <= outlet.count
        limit = self._host.upload_limit
        welcome = {"version": VERSION, "continued": continued, "upload_limit": limit}
        send({"type": "welcome", "taken": self._taken, **welcome})
        self._view.forget()
        if not continued:
            self.shell.by_buttons = hello["buttons"]
        self._cues_sent = hello["heard"] if continued else outlet.count
        if not self._started or leads_somewhere(hello["link"]) or "lang" in hello["link"]:
            self._start(hello["link"], hello["bookmark"])
        elif not continued:
            self.shell.interrupt(self.shell.say_again)
        self.flush()

    def disconnect(self, send: Send) -> bool:
        """Returns False if another connection has taken over from this one."""
        if is_own := self._send == send:
            self._send = None
        return is_own

    def go_to(self, link: str) -> None:
        """Have the browser leave for another page."""
        self._outlet.add("open", url=link)

    def receive(self, message: Json) -> None:
        """An input that has been checked. It is a task, so ``flush`` follows it."""
        if message["type"] == "ping" and self._send:
            self.send_view()
            self._send({"type": "pong", "taken": self._taken, "busy": self.shell.paused})
        elif message["type"] != "ping" and message["n"] > self._taken:
            self._taken = message["n"]
            self._inputs.take(message)

    def flush(self) -> None:
        """The cues never wait for a picture."""
        self.send_cues()
        self.send_view()

    def send_cues(self) -> None:
        """They follow the settings that they are played with."""
        if self._send is None:
            return
        with speaking(self.shell.language):
            if preferences := self._view.changed_preferences():
                self._send({"type": "view", **preferences})
        if cues := self._outlet.cues_after(self._cues_sent):
            self._cues_sent = self._outlet.count
            self._send({"type": "cues", "cues": cues, "taken": self._taken})

    def send_view(self) -> None:
        if self._send is None:
            return
        with speaking(self.shell.language):
            changes = self._view.changes(bookmark=self._bookmark(), download=self._download_link())
        if changes:
            self._send({"type": "view", **changes})

    def _start(self, link: Link, bookmark: Link) -> None:
        shell, notices = self.shell, list[str]()
        if self._started:
            shell.announcer.interrupt()
        self._started, shell.done = True, False
        with speaking(shell.language):
            try:
                self._use_language(link.get("lang") or bookmark.get("lang"))
            except RefusalError as refusal:
                notices.append(str(refusal))
            notices += checked(shell.store)

        def first(shell: Shell) -> Mode:
            try:
                if leads_somewhere(link):
                    return linked_mode(shell, link)
                return bookmarked_mode(shell, bookmark)
            except RefusalError as refusal:
                notices.append(str(refusal))
                return front_door(shell)

        shell.start(first, notices)

    def _use_language(self, tag: str | None) -> None:
        """A link's language is for this page alone, as a flag's is for one run."""
        if tag:
            self._linked_language = one_of(tag.partition("-")[0], LANGUAGES, "lang")
            self.shell.settings.language = self._linked_language
            self.shell.change_language(self._linked_language)

    def _bookmark(self) -> Json:
        """The page hands it back, so that a restarted server knows where the player was."""
        marks = (mode.bookmark() for mode in reversed(list(self.shell.modes)))
        found = dict(next(filter(None, marks), {}))
        linked = self.shell.settings.language == self._linked_language
        return found | ({"lang": self._linked_language} if linked else {})

    def _today(self) -> datetime.date:
        zone = datetime.timezone(datetime.timedelta(minutes=self._hello["offset"]))
        return datetime.datetime.now(zone).date()

    def _fail(self, error: Exception) -> str:
        self._host.log_failure(error)
        return _("Something went wrong inside the game.")

    def _offer(self, name: str, content: bytes) -> None:
        """Slow work calls this, and ``_copy`` too."""
        download = {"name": name, "url": self._host.publish(name, content)}
        self._host.scheduler.soon(partial(self._begin_download, download))

    def _begin_download(self, download: Json) -> None:
        self._download = download
        self._outlet.add("download", **download)

    def _download_link(self) -> Json | None:
        """For a browser that doesn't let a download begin by itself."""
        found = self._download
        return found and {"url": found["url"], "label": _("Download {name}", name=found["name"])}

    def _copy(self, text: str) -> bool:
        if self._hello["clipboard"]:
            self._host.scheduler.soon(partial(self._outlet.add, "copy", text=text))
        return bool(self._hello["clipboard"])
