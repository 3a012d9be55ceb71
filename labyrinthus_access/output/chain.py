"""The speech outputs in order of preference. When one fails or hangs, the next takes over."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from labyrinthus_access.narration.language import _, later

from .voice import OutputFaultError, Preferences, Voice
from .worker import Worker

T = TypeVar("T")
Opener = Callable[[], Voice]

# SAPI's first start generates its COM wrappers, which takes seconds.
OPEN_TIMEOUT = 10.0
CALL_TIMEOUT = 3.0
RELAPSE = 30.0
"""An output that fails within this many seconds of coming back is left alone for a while."""

RESTS = (5, 15, 60, 300)


def as_fault(error: Exception) -> OutputFaultError:
    if isinstance(error, OutputFaultError):
        return error
    if isinstance(error, TimeoutError):
        return OutputFaultError(later("The speech output stopped answering."))
    return OutputFaultError(later("The speech output failed."))


class Line:
    """One open output, with the thread that all its calls go through."""

    def __init__(self, opener: Opener, worker: Worker | None = None) -> None:
        self._worker = worker or Worker()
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
            self._worker.call(self._let_go, CALL_TIMEOUT / 10)
        self._worker.retire()

    def _let_go(self) -> None:
        """An output that hung must not say its last message when it wakes."""
        with suppress(Exception):
            self.voice.stop()
        self.voice.close()


class Chain:
    def __init__(self, openers: Sequence[Opener], preferences: Preferences) -> None:
        self._openers = openers
        self._preferences = preferences
        self._workers: dict[int, Worker] = {}
        self._lock = threading.Lock()
        self._came_back = self._rests_until = -RELAPSE
        self._relapses = 0
        self.faults: list[OutputFaultError] = []
        self.place, self.line = self._first_from(0)
        """The output in use, and its place among the openers. Text comes after them all."""

    def _open(self, place: int) -> Line:
        self._workers[place] = Worker()
        line = Line(self._openers[place], self._workers[place])
        if line.voice.kind == "reader":
            # A call to a reader that has gone may hang for good, and a new one needn't wait for it.
            del self._workers[place]
        return line

    def _first_from(self, start: int) -> tuple[int, Line]:
        for place in range(start, len(self._openers)):
            try:
                return place, self._open(place)
            except OutputFaultError as fault:
                self.faults.append(fault)
        return len(self._openers), Line(lambda: Voice(self._preferences))

    def fall_back(self, failed: Line) -> bool:
        """Returns False if another output has taken its place already."""
        with self._lock:
            if failed is not self.line:
                return False
            failed.close()
            self._back_off()
            self.place, self.line = self._first_from(self.place + 1)
            return True

    def _back_off(self) -> None:
        """Or an output that passes its proof and then fails would be announced for ever."""
        if (now := time.monotonic()) - self._came_back < RELAPSE:
            self._rests_until = now + RESTS[min(self._relapses, len(RESTS) - 1)]
            self._relapses += 1
        else:
            self._relapses = 0

    def climb(self, best: int) -> Line | None:
        """Go back to a better output, if one works again. Returns the line that it replaces."""
        if time.monotonic() < self._rests_until:
            return None
        for place in range(best, self.place):
            # An engine that still hangs can't be started a second time.
            hanging = place in self._workers and self._workers[place].alive
            if hanging or not (line := self._proven(place)):
                continue
            with self._lock:
                replaced, self.place, self.line = self.line, place, line
                self._came_back = time.monotonic()
            return replaced
        return None

    def _proven(self, place: int) -> Line | None:
        with suppress(OutputFaultError):
            line = self._open(place)
            try:
                line.call(lambda voice: voice.prove())
            except OutputFaultError:
                line.close()
            else:
                return line
        return None

    def in_use(self) -> str:
        """Says which output has taken over."""
        voice = self.line.voice
        if voice.kind == "reader":
            return _("Speaking through {reader}.", reader=voice.name)
        if voice.kind == "voice":
            return _("Using the game's own voice.")
        return _("The game goes on in text. For help, run: labyrinthus doctor")
