"""Screen readers and their braille displays, through accessible-output2.

Its Auto output sends no braille, can't be silenced, and fails whole when one backend does.
So each backend is built and called by itself.
"""

import importlib
from pathlib import Path
from typing import Any

from labyrinthus_access.narration.language import _

from .pronunciation import speakable
from .voice import OutputFaultError, Preferences, Voice

# VoiceOver Utility makes this file when its box for control by AppleScript is ticked.
APPLESCRIPT_ALLOWED = Path("/private/var/db/Accessibility/.VoiceOverAppleScriptEnabled")
VOICEOVER_SCRIPT = 'on run argv\ntell application "VoiceOver" to output (item 1 of argv)\nend run'
SCRIPT_TIMEOUT = 30.0


class ReaderShutError(OutputFaultError):
    """A screen reader is running, but takes no messages until the player allows it."""


def _backend(name: str) -> Any:
    module: Any = importlib.import_module(f"accessible_output2.outputs.{name}")
    # Backends print their complaints, which a screen reader would read out. Redirecting the
    # stream would take it from the game too, for as long as a backend hangs.
    module.print = lambda *_complaint: None
    return module.output_class()


class Reader(Voice):
    """A screen reader. It can't tell when speech ends, so the game paces itself by estimate."""

    kind = "reader"
    module = ""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._reader = _backend(self.module)
        self._check()

    def _check(self) -> None:
        if not self._reader.is_active():
            raise OutputFaultError(_("{reader} is not running.", reader=self.name))

    def speak(self, text: str) -> None:
        # A reader that has quit accepts text without complaint, so ask each time.
        self._check()
        self._say(speakable(text))
        super().speak(text)

    def _say(self, text: str) -> None:
        self._reader.speak(text)

    def braille(self, text: str) -> None:
        self._reader.braille(text)

    def stop(self) -> None:
        self._silence()
        super().stop()

    def _silence(self) -> None:
        self._reader.silence()


class Nvda(Reader):
    name, module, has_braille = "NVDA", "nvda", True


class Jaws(Reader):
    name, module, has_braille = "JAWS", "jaws", True

    def braille(self, text: str) -> None:
        # The text goes into a JAWS script, where a backslash would escape the closing quote.
        super().braille(text.replace("\\", "/"))

    def _silence(self) -> None:
        self._reader.object.StopSpeech()


class VoiceOver(Reader):
    name, module = "VoiceOver", "voiceover"
    _by_script = False

    @staticmethod
    def remedy() -> str:
        return _("Start VoiceOver, and allow AppleScript to control it in VoiceOver Utility.")

    def _check(self) -> None:
        super()._check()
        # Without that permission, which is off at first, it may drop text and report success.
        try:
            APPLESCRIPT_ALLOWED.stat()
        except FileNotFoundError:
            raise ReaderShutError(self.remedy()) from None
        except OSError:
            pass

    def _say(self, text: str) -> None:
        if not self._by_script:
            try:
                self._reader.speak(text)
            except (AttributeError, RuntimeError):
                # appscript couldn't learn VoiceOver's commands. The system's interpreter can.
                self._by_script = True
        if self._by_script:
            import subprocess

            # The text is an argument, so it is never run. The space keeps it from being a flag.
            command = ["/usr/bin/osascript", "-e", VOICEOVER_SCRIPT, text and f" {text}"]
            done = subprocess.run(
                command, stdin=subprocess.DEVNULL, capture_output=True, timeout=SCRIPT_TIMEOUT
            )
            if done.returncode:
                raise ReaderShutError(self.remedy())

    def _silence(self) -> None:
        self._say("")
