"""The interface of one keyboard. It starts no thread, and opens no file or device."""

import datetime
import errno
from collections import deque
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import partial
from typing import NamedTuple

from labyrinthus_access.core.scheduler import Scheduler, Task
from labyrinthus_access.core.seats import Seat
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.controls import Controls
from labyrinthus_access.narration.cues import Message, joined, sounded
from labyrinthus_access.narration.language import _, language_meant, speaking, use_language
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.storage.settings import Settings
from labyrinthus_access.storage.store import Store
from labyrinthus_access.table.handle import SeatHandle
from labyrinthus_access.table.lobby import Lobby
from labyrinthus_access.table.rooms.dialing import Dialer

from .announcer import Announcer
from .commands import Handler
from .modes import Mode, ModeStack
from .outlet import Outlet
from .router import Router
from .scanner import SWITCH_KEYS, Scanner
from .standalone import Standalone


class Routes(NamedTuple):
    """The places that any mode can lead to. They are built on the shell, so it is handed them."""

    main_menu: Callable[["Shell"], Mode]
    game: Callable[["Shell", SeatHandle], Mode]
    review: Callable[["Shell", SeatHandle], Mode]
    general_handlers: Callable[["Shell"], Mapping[str, Handler]]


def _raise(error: Exception) -> str:
    raise error


class Shell:
    """Everything comes in through this class, which sets the language and catches errors."""

    def __init__(
        self,
        outlet: Outlet,
        scheduler: Scheduler,
        store: Store,
        controls: Controls,
        routes: Routes,
        language: str = "",
    ) -> None:
        self.outlet = outlet
        self.scheduler = scheduler
        self.store = store
        self.routes = routes
        self._device_language = language
        self.language = language_meant(self.settings.language, language)
        self.today: Callable[[], datetime.date] = datetime.date.today
        """The date where the player is."""

        self.modes = ModeStack(self.quit)
        self.announcer = Announcer(outlet, lambda: self.settings)
        self.router = Router(self.modes, self.announcer, lambda: self.settings, controls)
        self.done = False
        self.paused = False
        self.has_keyboard = False
        """Whether a key has come that one switch could not have sent."""

        self.by_buttons = False
        """Whether advice should name buttons and not keys. The front end says so."""

        self.on_failure: Callable[[Exception], str] = _raise
        """Logs an unexpected error, and returns what to say about it."""

        self.dialer: Dialer | None = None
        """Reaches tables in other places. The front end brings it, if it can."""

        self.standalone: Standalone | None = None
        self.stopped_by: Exception | None = None
        """Why a script had to end early. A refusal is the script's own fault."""

        self.inputs = 0
        self._awaits_server = False
        self._controls = controls
        self._scanner = Scanner(self.announcer.echo, self.when_quiet)
        self._held: deque[Task] = deque()
        self._answering = False
        self.router.general = routes.general_handlers(self)
        outlet.connect(self._output_failed, self._output_mended)

    # What a front end calls.

    def start(self, first_mode: Callable[["Shell"], Mode], notices: Sequence[str] = ()) -> None:
        """Leave all else for this mode, and add the notices. It may raise a refusal."""
        with speaking(self.language):
            self.start_over(first_mode(self))
            if notices:
                self.announcer.say(*map(Message, notices), follow=True)
        self.perform(self.proceed)

    def press(self, key: str) -> None:
        """A key, by its character or by a name such as "space", "f1" or "c-c"."""
        if self._awaits_server and key == "c-c":
            self.quit()
        else:
            self._take(partial(self._press, key))

    def enter(self, line: str) -> None:
        """A typed line."""
        self._take(partial(self.router.enter, line))

    def paste(self, text: str) -> None:
        """Text that came all at once."""
        self._take(partial(self.router.paste, text))

    def hush(self) -> None:
        """Stop the voice for a key that is no input, such as Control. A game of bots goes on."""
        self.outlet.stop()
        if not (self.paused or self.done):
            self._answer(lambda: None, go_on_after_error=True)

    def quit(self) -> None:
        """Say what becomes of the work in hand, and take no more input."""
        self.done = True
        with speaking(self.language):
            self.announcer.forget_secrets()
            farewells = (mode.farewell() for mode in self.modes)
            self.announcer.echo(Message(joined((*farewells, _("Goodbye.")))))
        self.modes.end_all()

    @property
    def wants_line(self) -> bool:
        """Whether a script's next line is due."""
        return not self._awaits_server and self.modes.top.wants_line

    # What the modes use.

    @property
    def settings(self) -> Settings:
        return self.store.kept_settings.settings

    @property
    def controls(self) -> Controls:
        """With the names of the keys that the open modes have."""
        kind, keys = self._controls.kind, self.router.key_names
        if kind != "lines":
            kind = "buttons" if self.by_buttons else "keys"
            kind = "switch" if self.settings.switch == "on" else kind
        if self._controls.keys is not keys or self._controls.kind != kind:
            self._controls = self._controls._replace(kind=kind, keys=keys)
        return self._controls

    @property
    def lobby(self) -> Lobby:
        """Opens the games of the profile in use."""
        return Lobby(self.store.saves, self.scheduler)

    def audience(
        self,
        players: tuple[Seat, ...],
        present: tuple[int, ...] | None = None,
        confidant: int | None = None,
    ) -> Audience:
        """How this keyboard likes to be told of a game with these players."""
        settings = self.settings
        return Audience(
            players,
            settings.verbosity,
            text_only=self.outlet.kind == "text",
            spell=settings.squares == "words",
            coordinates=settings.coordinates,
            controls=self.controls,
            present=present,
            confidant=confidant,
        )

    @property
    def device_language(self) -> str:
        """That of the computer or the browser."""
        return language_meant("auto", self._device_language)

    def change_language(self, setting: str) -> None:
        """For this shell alone, from the next word on."""
        self.language = language_meant(setting, self._device_language)
        use_language(self.language)
        self.outlet.devices.follow(self.settings)

    def start_over(self, mode: Mode) -> None:
        """Close every mode, and open this one."""
        self.announcer.forget_secrets()
        self.modes.end_all()
        self.modes.clear()
        self.modes.open(mode)

    def go_to_main_menu(self) -> None:
        self.start_over(self.routes.main_menu(self))

    def go_back(self) -> None:
        """Close the mode on top. With nothing under it, that leads to the main menu."""
        if len(self.modes) > 1:
            self.modes.close()
        else:
            self.go_to_main_menu()

    def go_to_game(self, handle: SeatHandle) -> None:
        self.start_over(self.routes.game(self, handle))

    def perform(self, task: Task) -> None:
        """Run a task that no input has asked for, such as the report of finished work."""
        if self._answering:
            task()
        elif not self.done:
            self.announcer.braille.begin_answer()
            with self._at_work():
                self._attempt(task)

    def interrupt(self, task: Task) -> None:
        """Stop the voice for a task, and go on afterwards, just as a key does."""
        if self._answering:
            task()
        else:
            self._take(task)

    def when_quiet(self, task: Task, delay: float = 0.0) -> None:
        """Run a task once all has been said, unless a key comes first."""

        def run() -> None:
            self.announcer.begin_answer()
            task()

        self.outlet.when_quiet(partial(self.perform, run), delay)

    def proceed(self) -> None:
        """Let the mode go on by itself, and with one switch, offer its picks in turn.

        The shell does this after every input. A task that came without one asks for it.
        """
        if self.done or self.paused or self._answering:
            return
        self.modes.top.proceed()
        if self.settings.switch == "on" and self.controls.keeps_pace and not self.paused:
            self._scanner.start(self.modes.top.picks(), self.settings.scan_seconds)

    def pause(self, *, for_server: bool = False) -> None:
        """Hold back all input, because an answer has to wait for a bot or for a server."""
        self.paused, self._awaits_server = True, for_server

    def resume(self, task: Task) -> None:
        """Finish that answer, and then take the inputs that came meanwhile, in their order."""
        self.paused = self._awaits_server = False
        if not self.done:
            # After an error the game waits for a key, or a failing bot would be tried for ever.
            self._answer(task, go_on_after_error=False)
        while self._held and not self.paused:
            self._take(self._held.popleft())

    # The one way in.

    def _press(self, key: str) -> None:
        self.has_keyboard |= key not in SWITCH_KEYS
        if not self._scanner.press(key):
            self.router.press(key)

    def _take(self, task: Task) -> None:
        self.inputs += 1
        if self.paused:
            self._held.append(task)
            if self._awaits_server:
                self.outlet.stop()
        elif not self.done:
            self.announcer.interrupt()
            self.router.begin_input()
            self._answer(task, go_on_after_error=True)

    def _answer(self, task: Task, *, go_on_after_error: bool) -> None:
        with self._at_work():
            self._answering = True
            try:
                went_well = self._attempt(task)
            finally:
                self._answering = False
            self._scanner.stop()
            if went_well or go_on_after_error:
                self._attempt(self.proceed)

    @contextmanager
    def _at_work(self) -> Iterator[None]:
        with speaking(self.language):
            yield
        if not self.paused:
            self.outlet.refresh()

    def _attempt(self, task: Task) -> bool:
        """No error ends the game. Returns False after one that nobody expected."""
        try:
            task()
        except RefusalError as refusal:
            self.announcer.refuse(str(refusal))
        except (EOFError, BrokenPipeError):
            raise
        except Exception as error:
            if isinstance(error, OSError) and error.errno == errno.EIO:
                raise  # The terminal has closed.
            told = sounded(self.on_failure(error), "refuse")
            self.announcer.say(told, Message(_("No move is lost, and you can go on.")))
            return False
        return True

    def say_again(self, *, paged_together: bool = False) -> None:
        """The last answer, or else what can be done here."""
        told = self.announcer.last or [Message(self.modes.top.advice())]
        self.announcer.echo(*told, paged_together=paged_together)

    def _output_failed(self, text: str, spoken: bool) -> None:
        self.perform(partial(self.announcer.output_failed, text, spoken))

    def _output_mended(self, text: str) -> None:
        """The player may have missed the last message, so it is said again."""
        self.interrupt(lambda: self.announcer.echo(Message(text), *self.announcer.last))
