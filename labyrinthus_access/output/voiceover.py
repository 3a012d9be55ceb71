"""VoiceOver, which takes messages only with two permissions: its own, and that of macOS."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import cache, partial
from pathlib import Path

from labyrinthus_access.narration.language import later

from .readers import Reader
from .voice import ReaderShutError
from .worker import Worker

# VoiceOver Utility makes this file when its box for control by AppleScript is ticked.
APPLESCRIPT_ALLOWED = Path("/private/var/db/Accessibility/.VoiceOverAppleScriptEnabled")
SCRIPT = 'on run argv\ntell application "VoiceOver" to output (item 1 of argv)\nend run'
NOT_PERMITTED = "-1743"
ANSWER_TIMEOUT = 2.0

ALLOW_APPLESCRIPT = later(
    "Start VoiceOver, and allow AppleScript to control it in VoiceOver Utility."
)
ALLOW_AUTOMATION = later(
    "Allow it in System Settings, under Privacy and Security, and then Automation."
)


def _shut(complaint: str) -> ReaderShutError:
    if NOT_PERMITTED in complaint:
        cause = later("macOS does not let this terminal control VoiceOver.")
        return ReaderShutError(cause, ALLOW_AUTOMATION)
    return ReaderShutError(later("VoiceOver takes no messages."), ALLOW_APPLESCRIPT)


class Messenger:
    """Makes one call at a time. A call waits for as long as macOS asks its question."""

    def __init__(self) -> None:
        self._worker = Worker()
        self._free = threading.Lock()
        self._permitted = False

    def send(self, call: Callable[[], None]) -> None:
        def run() -> None:
            try:
                call()
                self._permitted = True
            finally:
                self._free.release()

        if self._free.acquire(blocking=False):
            with suppress(TimeoutError):
                return self._worker.call(run, ANSWER_TIMEOUT)
        if self._permitted:
            raise TimeoutError
        raise ReaderShutError(
            later("macOS may be asking whether this terminal may control VoiceOver."),
            later("Allow that in its window, and VoiceOver takes over."),
        )


messenger = cache(Messenger)
"""It outlives each try to reach VoiceOver, so that no calls pile up behind the question."""


class VoiceOver(Reader):
    name, module = "VoiceOver", "voiceover"
    _by_script = False

    def _check(self) -> None:
        super()._check()
        # Without that permission, which is off at first, it may drop text and report success.
        try:
            APPLESCRIPT_ALLOWED.stat()
        except FileNotFoundError:
            raise _shut("") from None
        except OSError:
            pass

    def _say(self, text: str) -> None:
        messenger().send(partial(self._output, text))

    def _output(self, text: str) -> None:
        if not self._by_script:
            try:
                self._reader.speak(text)
            except (AttributeError, RuntimeError):
                # appscript couldn't learn VoiceOver's commands. The system's interpreter can.
                self._by_script = True
            except Exception as error:
                raise _shut(str(getattr(error, "errornumber", ""))) from error
        if self._by_script:
            import subprocess

            # The text is an argument, so it is never run. The space keeps it from being a flag.
            command = ["/usr/bin/osascript", "-e", SCRIPT, text and f" {text}"]
            done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True)
            if done.returncode:
                raise _shut(str(done.stderr))

    def _silence(self) -> None:
        self._say("")
