"""The speech outputs in order of preference. When one fails or hangs, the next takes over."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import TypeVar

from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import cause_of

from .voice import OutputFaultError, Preferences, Voice
from .worker import Worker

T = TypeVar("T")
Opener = Callable[[], Voice]

# SAPI's first start generates its COM wrappers, which takes seconds.
OPEN_TIMEOUT = 10.0
CALL_TIMEOUT = 3.0


def as_fault(error: Exception) -> OutputFaultError:
    if isinstance(error, OutputFaultError):
        return error
    if isinstance(error, TimeoutError):
        return OutputFaultError(_("The speech output stopped answering."))
    return OutputFaultError(_("The speech output failed: {cause}.", cause=cause_of(error)))


class Line:
    """One open output, with the thread that all its calls go through."""

    def __init__(self, opener: Opener) -> None:
        self._worker = Worker()
        try:
            self.voice = self._worker.call(opener, OPEN_TIMEOUT)
        except Exception as error:
            self._worker.retire()
            raise as_fault(error) from error

    def call(self, use: Callable[[Voice], T]) -> T:
        try:
            return self._worker.call(lambda: use(self.voice), CALL_TIMEOUT)
        except Exception as error:
            raise as_fault(error) from error

    def close(self) -> None:
        with suppress(Exception):
            self._worker.call(self.voice.close, CALL_TIMEOUT / 10)
        self._worker.retire()


class Chain:
    def __init__(self, openers: Iterable[Opener], preferences: Preferences) -> None:
        self._openers = iter(openers)
        self._preferences = preferences
        self.faults: list[OutputFaultError] = []
        self.line = self._next_line()

    def _next_line(self) -> Line:
        for opener in self._openers:
            try:
                return Line(opener)
            except OutputFaultError as fault:
                self.faults.append(fault)
        return Line(lambda: Voice(self._preferences))

    def fall_back(self) -> None:
        self.line.close()
        self.line = self._next_line()

    def in_use(self) -> str:
        """Says which output has taken over."""
        voice = self.line.voice
        if voice.kind == "reader":
            return _("Speaking through {reader}.", reader=voice.name)
        if voice.kind == "voice":
            return _("Using the game's own voice.")
        return _("The game goes on in text. For help, run: labyrinthus doctor")
