"""What a front end hands a shell, for its words and sounds to go out through."""

from collections.abc import Callable
from typing import Literal, Protocol

from labyrinthus_access.core.scheduler import Task
from labyrinthus_access.narration.cues import Earcon, Message
from labyrinthus_access.storage.settings import Settings

Display = Literal["screen", "text", "nothing"]
"""What the player can read: a screen with the board, appended text, or nothing."""


class Devices(Protocol):
    """What the settings need. Each call returns at once, whatever the devices are doing."""

    @property
    def speech(self) -> str:
        """The choice of output in force. A flag may have overruled the setting."""

    @property
    def sounding(self) -> bool:
        """Whether earcons can be heard."""

    def voices(self) -> dict[str, str]:
        """The names of the voices for the language in use, by their identifiers."""

    def sound_devices(self) -> list[str]:
        """The names of those that were last found."""

    def look_for_sound_devices(self) -> None: ...

    def follow(self, settings: Settings) -> None:
        """Use the language in use and these settings, except for the output and the device."""

    def use_output(self, speech: str, done: Callable[[str], None]) -> None:
        """Move to this output, and to the sound device of the settings.

        ``done`` is called now or later, with any wish that couldn't be met.
        """


class Outlet(Protocol):
    """No call waits for a device."""

    @property
    def kind(self) -> str:
        """What speaks now: "reader", "voice", or "text" for nothing."""

    @property
    def display(self) -> Display: ...

    @property
    def devices(self) -> Devices: ...

    def connect(
        self, on_notice: Callable[[str, bool], None], on_mended: Callable[[str], None]
    ) -> None:
        """Whom to tell when an output fails, with whether that was spoken, and when it is back."""

    def say(self, cue: Message) -> None:
        """Play a cue after those before it. Its braille is a single page."""

    def stop(self) -> None:
        """Drop what is being said, and all that waits."""

    def when_quiet(self, task: Task, delay: float) -> None:
        """Run the task this many seconds after all has been said, unless a stop comes first."""

    def pass_over(self, earcons: tuple[Earcon, ...]) -> None:
        """The earcons of a turn that is skipped. They are for a log, and are not played."""

    def show(self, text: str) -> None:
        """Append a line, where the display is text."""

    def show_typing(self, text: str, at: int) -> None:
        """Show the line that is being typed and its cursor, where the display is text."""

    def end_typing(self) -> None: ...

    def wipe(self) -> None:
        """Take all that was shown out of sight, because it holds a secret."""

    def refresh(self) -> None:
        """The panel, the board or the latest words may have changed."""
