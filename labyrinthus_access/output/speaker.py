"""Plays messages in order on a thread of its own, so that speech never blocks a key."""

import threading
import time
from collections.abc import Callable
from contextlib import suppress
from contextvars import copy_context
from queue import SimpleQueue

from labyrinthus_access.narration.cues import Message

from .chain import Chain, Line
from .device import PERIOD_MS
from .earcons import EarconPlayer
from .voice import OutputFaultError, Preferences

# Speech starts just after an earcon's attack, so that neither masks the other.
EARCON_LEAD = 0.09
GAP = 0.15
LONGEST_MESSAGE = 120.0
HELD_UP = 1.0
"""How long the words wait for an earcon that stands still, in case the device has hung."""

_Job = Callable[[threading.Event], None]


def _hear_out(earcons: EarconPlayer, cut: threading.Event) -> None:
    """Wait for the earcons to end. On a busy computer they take longer than their length."""
    period, left, still = PERIOD_MS / 1000, earcons.remaining, 0.0
    while left and still < HELD_UP and not cut.wait(period):
        before, left = left, earcons.remaining
        # Not by the clock, which runs on while the whole game is held up.
        still = still + period if left == before else 0.0


class Speaker:
    def __init__(
        self,
        chain: Chain,
        earcons: EarconPlayer | None,
        preferences: Preferences,
        on_fallback: Callable[[str], None],
    ) -> None:
        self.chain = chain
        self.earcons = earcons
        self._preferences = preferences
        self._on_fallback = on_fallback
        self._jobs: SimpleQueue[tuple[_Job, threading.Event] | None] = SimpleQueue()
        self._cut = threading.Event()
        self._ended = False
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    def say(self, message: Message) -> None:
        self._add(lambda cut: self._play(message, cut), self._cut)

    def stop(self) -> None:
        """Drop what is being said and all that waits."""
        self._cut.set()
        self._cut = threading.Event()
        self._add(lambda _cut: self._silence(), self._cut)

    def when_quiet(self, callback: _Job) -> None:
        """Call back after all that waits, with the flag that a later stop will set."""
        self._add(callback, self._cut)

    def between_messages(self, work: Callable[[], None]) -> None:
        """Do work on the devices while no message uses them. A stop doesn't cancel it."""
        self._add(lambda _cut: work(), threading.Event())

    def _add(self, job: _Job, cut: threading.Event) -> None:
        # A message is spoken in the language that it was worded in.
        context = copy_context()
        self._jobs.put((lambda flag: context.run(job, flag), cut))

    def finish(self, timeout: float) -> None:
        """Say what waits, for at most this many seconds, and end."""
        self._jobs.put(None)
        try:
            self._thread.join(timeout)
        finally:
            self._ended = True
            self._cut.set()

    def _run(self) -> None:
        while entry := self._jobs.get():
            job, cut = entry
            if not cut.is_set():
                job(cut)

    def _silence(self) -> None:
        line = self.chain.line
        try:
            line.call(lambda voice: voice.stop())
        except OutputFaultError as fault:
            self._speak(Message(self._fall_back(line, fault)), self._cut)

    def _play(self, message: Message, cut: threading.Event) -> None:
        earcons = self.earcons if message.earcons else None
        if earcons:
            # Whatever goes wrong with a sound, the words must follow.
            with suppress(Exception):
                earcons.play(message.earcons, self._preferences)
            cut.wait(EARCON_LEAD)
            # A screen reader may speak at full scale, and would clip on top of an earcon.
            if self.chain.line.voice.kind == "reader":
                _hear_out(earcons, cut)
            if cut.is_set():
                return
        self._speak(message, cut)
        cut.wait(GAP if message.text else 0)
        if earcons:
            _hear_out(earcons, cut)
        cut.wait(message.pause)

    def _speak(self, message: Message, cut: threading.Event) -> None:
        text, notice = message.text, ""
        while not self._ended:
            line = self.chain.line
            try:
                self._utter(line, f"{notice} {text}".strip(), message.braille, cut)
            except OutputFaultError as fault:
                notice = self._fall_back(line, fault)
                if cut.is_set():
                    # A key came while the output hung. Its answer waits, but the cause comes first.
                    text, cut = "", self._cut
            else:
                return

    def _utter(self, line: Line, text: str, braille: str | None, cut: threading.Event) -> None:
        if text:
            line.call(lambda voice: voice.speak(text))
        if braille and line.voice.has_braille:
            line.call(lambda voice: voice.braille(braille))
        deadline = time.monotonic() + LONGEST_MESSAGE
        while text and not cut.is_set() and time.monotonic() < deadline:
            wait = line.call(lambda voice: voice.remaining())
            if not wait:
                return
            cut.wait(wait)

    def _fall_back(self, line: Line, fault: OutputFaultError) -> str:
        if self._ended or not self.chain.fall_back(line):
            return ""
        notice = f"{fault.notice} {self.chain.in_use()}"
        self._on_fallback(notice)
        return notice
