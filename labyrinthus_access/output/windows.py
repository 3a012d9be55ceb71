"""The screen readers of Windows.

accessible-output2 drops the result of each call, so the calls go to what it has loaded.
"""

import ctypes
import threading
import time
from contextlib import suppress
from typing import Any

from labyrinthus_access.narration.language import later

from .readers import Reader, backend
from .voice import OutputFaultError, Preferences, ReaderAsleepError
from .worker import Worker

ASLEEP = -1
"""What NVDA answers while it sleeps in the window that has the focus."""

POLL = 0.04
BETWEEN_SENTENCES = 0.15
HUSH_TIMEOUT = 0.05
SPI_GETSCREENREADER = 0x46
SYNCHRONIZE = 0x100000


def any_reader_runs() -> bool:
    """Most readers set the system's flag. Narrator doesn't, but holds a mutex."""
    system: Any = getattr(ctypes, "WinDLL")  # noqa: B009
    flag, kernel = ctypes.c_int(), system("kernel32")
    system("user32").SystemParametersInfoW(SPI_GETSCREENREADER, 0, ctypes.byref(flag), 0)
    kernel.OpenMutexW.restype = ctypes.c_void_p
    if narrator := kernel.OpenMutexW(SYNCHRONIZE, False, "NarratorRunning"):
        kernel.CloseHandle(ctypes.c_void_p(narrator))
    return bool(flag.value or narrator)


def _refused(reader: Reader) -> OutputFaultError:
    return OutputFaultError(later("{reader} did not take the message."), reader=reader.name)


class Nvda(Reader):
    name, module, has_braille = "NVDA", "nvda", True

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._listener: Any = None
        """Tells whether NVDA is speaking, if it is new enough."""

        self._finding = threading.Thread(target=self._find_listener, daemon=True)
        self._last_heard: float | None = None
        self.prove()

    def _find_listener(self) -> None:
        """accessible-output2's library is too old to ask this. Prism is slow to load."""
        with suppress(Exception):
            import prism

            self._prism = prism.Context()
            listener = self._prism.create(prism.BackendId.NVDA)
            self._listener = listener if listener.features.supports_is_speaking else None

    def _call(self, function: str, *text: str) -> None:
        result = getattr(self._reader.lib, f"nvdaController_{function}")(*text)
        if result == ASLEEP:
            raise ReaderAsleepError(
                later("NVDA is asleep in this window."),
                later("The NVDA key with Shift and S wakes it, or Z in the laptop layout."),
            )
        if result:
            raise _refused(self)

    def speak(self, text: str) -> None:
        super().speak(text)
        self._last_heard = None
        if self._finding.ident is None:
            self._finding.start()

    def _say(self, text: str) -> None:
        self._call("speakText", text)

    def remaining(self) -> float:
        estimate, now = super().remaining(), time.monotonic()
        try:
            speaking = self._listener and self._listener.speaking
        except Exception:
            speaking = self._listener = None
        if self._listener is None:
            return estimate
        if speaking:
            self._last_heard = now
        if self._last_heard is None:
            # It has yet to begin, or its speech is off and the player reads braille.
            return min(estimate, POLL)
        return POLL if now - self._last_heard < BETWEEN_SENTENCES else 0.0

    def braille(self, text: str) -> None:
        self._call("brailleMessage", text)

    def _silence(self) -> None:
        self._call("cancelSpeech")


class Jaws(Reader):
    name, module, has_braille = "JAWS", "jaws", True

    def _say(self, text: str) -> None:
        if not self._reader.object.SayString(text, False):
            raise _refused(self)

    def braille(self, text: str) -> None:
        # The text goes into a JAWS script, where these two signs could end the quotes.
        text = text.replace("\\", "/").replace('"', "'")
        if not self._reader.object.RunFunction(f'BrailleString("{text}")'):
            raise _refused(self)

    def _silence(self) -> None:
        # This call has no result.
        self._reader.object.StopSpeech()


class CaretHush:
    """NVDA answers an arrow in a terminal with the caret's line, or with "blank".

    It queues what programs send behind that answer, so a cancel that is sent as soon as the key
    arrives drops the answer before it sounds. That is needed whichever output the game uses.
    """

    def __init__(self) -> None:
        self._worker = Worker()
        self._library: Any = None
        with suppress(Exception):
            self._worker.call(self._load, 0)

    def _load(self) -> None:
        self._library = backend("nvda").lib

    def hush(self) -> bool:
        """Returns whether NVDA is there and awake."""
        latest = time.monotonic() + HUSH_TIMEOUT

        def cancel() -> bool:
            # A late one would cut off the game's own answer.
            return time.monotonic() < latest and self._library.nvdaController_cancelSpeech() == 0

        with suppress(Exception):
            return self._worker.call(cancel, HUSH_TIMEOUT)
        return False
