"""What all screen readers have in common. They are reached through accessible-output2.

Its Auto output sends no braille, can't be silenced, and fails whole when one backend does.
So each backend is built and called by itself.
"""

import importlib
from typing import Any

from labyrinthus_access.narration.language import later

from .pronunciation import speakable
from .voice import OutputFaultError, Preferences, Voice

UNSPOKEN = ","
"""A text for proving an output. An empty one may be dropped, or be read as "blank"."""


def backend(name: str) -> Any:
    module: Any = importlib.import_module(f"accessible_output2.outputs.{name}")
    # Backends print their complaints, which a screen reader would read out. Redirecting the
    # stream would take it from the game too, for as long as a backend hangs.
    module.print = lambda *_complaint: None
    return module.output_class()


class Reader(Voice):
    """Unless it can tell when its speech ends, the game paces itself by estimate."""

    kind = "reader"
    module = ""

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._reader = backend(self.module)
        self._check()

    def _check(self) -> None:
        if not self._reader.is_active():
            raise OutputFaultError(later("{reader} is not running."), reader=self.name)

    def speak(self, text: str) -> None:
        # A reader that has quit may accept text without complaint, so ask each time.
        self._check()
        self._say(speakable(text).strip() or UNSPOKEN)
        super().speak(text)

    def _say(self, text: str) -> None:
        raise NotImplementedError

    def prove(self) -> None:
        self._say(UNSPOKEN)

    def stop(self) -> None:
        self._silence()
        super().stop()

    def _silence(self) -> None:
        self._reader.silence()
