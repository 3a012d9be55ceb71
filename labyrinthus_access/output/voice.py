"""What every speech output has in common."""

import time
from dataclasses import dataclass
from pathlib import Path

from labyrinthus_access.narration.cues import joined
from labyrinthus_access.narration.language import _


class OutputFaultError(Exception):
    """An output doesn't work.

    Its messages are marked with ``later``. A fault is kept for a long time, so it is put into
    words only when it is told, in the language of that moment.
    """

    def __init__(self, cause: str, remedy: str = "", **fields: str) -> None:
        super().__init__(cause)
        self._cause, self._remedy, self._fields = cause, remedy, fields

    def __str__(self) -> str:
        return _(self._cause, **self._fields)

    @property
    def remedy(self) -> str:
        return _(self._remedy, **self._fields) if self._remedy else ""

    @property
    def notice(self) -> str:
        """What is said of it during play."""
        return str(self)


class ReaderShutError(OutputFaultError):
    """A screen reader is running, but takes no messages until the player does something."""

    @property
    def notice(self) -> str:
        return joined((str(self), self.remedy))


class ReaderAsleepError(ReaderShutError):
    """It doesn't read the terminal either."""


class BusyError(OutputFaultError):
    """An output works, but another program has been using it for too long."""


@dataclass
class Preferences:
    """The listener's wishes. Outputs read them each time they speak, so changes apply at once."""

    language: str = "en"
    """Of the notices that the outputs give by themselves."""

    rate: int = 200
    """Words a minute."""

    voice: str = ""
    volume: float = 0.7
    """Of earcons, from 0 to 1."""

    speech_volume: float = 1.0
    pitch: float = 0.0
    """From -1 for the lowest to 1 for the highest."""

    device: str = ""
    channels: str = "stereo"
    sound_pack: Path | None = None
    """A folder whose sounds take the place of the game's own."""


class Voice:
    """A speech output. This base says nothing, and estimates how long speech would take.

    Calls come from one thread, and none may wait for the speech to end. Only ``voices`` and
    ``lacks_language`` come from the interface's thread, so they answer without the engine.
    """

    kind = "text"
    name = ""
    has_braille = False

    def __init__(self, preferences: Preferences) -> None:
        self.preferences = preferences
        self._ends = 0.0

    def speak(self, text: str) -> None:
        pauses = sum(text.count(mark) for mark in ".,:!?")
        self._ends = (
            time.monotonic() + (len(text.split()) + pauses / 2) * 60 / self.preferences.rate
        )

    def remaining(self) -> float:
        """Seconds to wait before asking again, or zero once the speech has ended."""
        return max(0.0, self._ends - time.monotonic())

    def braille(self, text: str) -> None:
        """Show a message, where there is a braille display."""

    def braille_route(self) -> str:
        """The name of what shows its braille, or nothing if there is none."""
        return self.name if self.has_braille else ""

    def prove(self) -> None:
        """Raise an error unless it really speaks. This call alone may take a second."""

    def stop(self) -> None:
        self._ends = 0.0

    def voices(self) -> dict[str, str]:
        """The names of the voices that can be chosen, by their identifiers."""
        return {}

    def lacks_language(self) -> bool:
        return False

    def close(self) -> None:
        """Let go of the engine."""
