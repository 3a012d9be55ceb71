"""Speech Dispatcher, which Orca speaks through too."""

import time
from contextlib import suppress

from labyrinthus_access.narration.language import current_language, later

from .brltty import Brltty
from .linux import borrow, is_running
from .own_voice import POLL
from .pronunciation import for_espeak, speakable
from .readers import Reader
from .voice import BusyError, Preferences, Voice

BEGIN_TIMEOUT = 2.0
"""A message that takes longer to begin is called back, to see whether the server is only busy."""

RECALL_TIMEOUT = 1.0
OVERRUN = 12.0
BUSY_LIMIT = 60.0


class SpeechDispatcher(Reader):
    """It reports the start and the end of speech, and has a rate for each program."""

    name, module = "Speech Dispatcher", "speech_dispatcher"

    def __init__(self, preferences: Preferences) -> None:
        borrow("speechd")
        super().__init__(preferences)
        self._client = self._reader._client
        self._sent_settings: dict[str, object] = {"rate": 0, "pitch": 0, "volume": 100}
        self._espeak = "espeak" in str(self._client.get_output_module())
        self._events: list[str] = ["end"]
        self._text = ""
        self._asked = 0.0
        self._begun = self._recalled = False
        self._unanswered = 0.0
        """How long messages have waited since one last began. Keys may have cut each short."""

        self._recall_at = BEGIN_TIMEOUT

        self._display: Brltty | None = None
        with suppress(ImportError):
            self._display, self.has_braille = Brltty(), True

    def speak(self, text: str) -> None:
        wished, language = self.preferences, current_language()
        # Whatever is left at our default stays as the listener has set it for the whole system.
        for name, value in {
            "language": "pt-BR" if language == "pt" else language,
            "rate": max(-100, min(100, (wished.rate - Preferences().rate) * 2 // 5)),
            "pitch": round(100 * wished.pitch),
            "volume": round(200 * wished.speech_volume - 100),
        }.items():
            if self._sent_settings.get(name) != value:
                getattr(self._client, f"set_{name}")(value)
                self._sent_settings[name] = value
        self._text = text
        self._send()

    def _send(self) -> None:
        # The backend's own flag can't tell "not begun" from "ended", nor one message from the next.
        self._events = events = []
        self._asked, self._begun, self._recalled = time.monotonic(), False, False
        text = for_espeak(self._text) if self._espeak else self._text
        self._client.speak(speakable(text), callback=lambda kind, **_mark: events.append(kind))

    def remaining(self) -> float:
        now, events = time.monotonic(), list(self._events)
        waited, self._asked = now - self._asked, now
        if "begin" in events and not self._begun:
            self._begun, self._unanswered, self._recall_at = True, 0.0, BEGIN_TIMEOUT
            Voice.speak(self, self._text)
        if "cancel" in events and self._recalled:
            self._recall_at = 2 * (self._unanswered + BEGIN_TIMEOUT)
            self._send()
            return POLL
        if "end" in events or "cancel" in events:
            return 0.0
        if int(now) != int(now - waited):
            self._client.get_rate()  # Raises if the server has gone.
        if not self._begun:
            self._wait_to_begin(waited)
        elif now - self._ends > OVERRUN + len(self._text) / 10:
            raise TimeoutError  # An engine that hangs in mid-sentence has begun, and never ends.
        return POLL

    def _wait_to_begin(self, waited: float) -> None:
        """A message that waits behind another program's comes back at once when it is cancelled.

        One that a dead or hung engine holds doesn't.
        """
        self._unanswered += waited
        if self._unanswered > BUSY_LIMIT:
            raise _busy()
        if self._recalled and self._unanswered > self._recall_at + RECALL_TIMEOUT:
            raise TimeoutError
        if not self._recalled and self._unanswered > self._recall_at:
            self._recalled, self._recall_at = True, self._unanswered
            self._client.cancel()

    def prove(self) -> None:
        """The server answers even when its engine doesn't, so have it say nothing."""
        self.speak(".")
        if not self._hears_within(1.0):
            self._client.cancel()
            raise _busy() if self._hears_within(RECALL_TIMEOUT) else TimeoutError()

    def _hears_within(self, seconds: float) -> bool:
        latest = time.monotonic() + seconds
        while not self._events and time.monotonic() < latest:
            time.sleep(POLL)
        return bool(self._events)

    def braille(self, text: str) -> None:
        if self._display:
            self._display.show(text)

    def braille_route(self) -> str:
        return "BRLTTY" if self._display and self._display.connected.wait(0.5) else ""

    def close(self) -> None:
        if self._display:
            self._display.close()
        self._reader.close()


def _busy() -> BusyError:
    return BusyError(later("Another program keeps Speech Dispatcher busy."))


def orca_is_running() -> bool:
    return is_running("orca")
