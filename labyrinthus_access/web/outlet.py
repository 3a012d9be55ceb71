"""Numbers a shell's cues for its page, and keeps the last ones for a page that has missed them."""

from collections import deque
from collections.abc import Callable

from labyrinthus_access.core.scheduler import Task
from labyrinthus_access.narration.cues import Earcon, Message
from labyrinthus_access.narration.language import _
from labyrinthus_access.output.pronunciation import speakable
from labyrinthus_access.storage.settings import Settings
from labyrinthus_access.ui.shell.outlet import Display

from .protocol import Json

KEPT = 200


class PageDevices:
    """The page follows the settings by itself, since each view holds them."""

    sounding = True

    def __init__(self, settings: Settings) -> None:
        self._settings = settings
        self.voice_names: list[str] = []

    @property
    def speech(self) -> str:
        return self._settings.speech

    def voices(self) -> dict[str, str]:
        return {name: name for name in self.voice_names}

    def sound_devices(self) -> list[str]:
        return []

    def look_for_sound_devices(self) -> None:
        """A browser chooses its own."""

    def follow(self, settings: Settings) -> None:
        self._settings = settings

    def use_output(self, speech: str, done: Callable[[str], None]) -> None:
        done("")


class PageOutlet:
    display: Display = "screen"

    def __init__(self, settings: Settings) -> None:
        self.devices = PageDevices(settings)
        self.count = 0
        """The number of the last cue."""

        self.wipes = 0
        self._cues: deque[Json] = deque(maxlen=KEPT)
        self._waiting: dict[int, Task] = {}
        self._on_notice: Callable[[str, bool], None] = lambda _text, _spoken: None

    @property
    def kind(self) -> str:
        """Until the player has chosen, it is the screen reader, which disturbs nobody."""
        return "reader" if self.devices.speech == "auto" else self.devices.speech

    def connect(
        self, on_notice: Callable[[str, bool], None], on_mended: Callable[[str], None]
    ) -> None:
        self._on_notice = on_notice

    def voice_failed(self) -> None:
        self._on_notice(
            _("The browser's voice doesn't work. A screen reader can speak instead."), False
        )

    def add(self, kind: str, **fields: object) -> None:
        self.count += 1
        self._cues.append({"n": self.count, "kind": kind, **fields})

    def cues_after(self, number: int) -> list[Json]:
        return [cue for cue in self._cues if cue["n"] > number]

    def say(self, cue: Message) -> None:
        spoken = {"spoken": speakable(cue.text)} if self.kind == "voice" else {}
        earcons = [earcon._asdict() for earcon in cue.earcons]
        self.add(
            "say", text=cue.text, braille=cue.braille, earcons=earcons, pause=cue.pause, **spoken
        )

    def stop(self) -> None:
        self._waiting.clear()
        self.add("stop")

    def when_quiet(self, task: Task, delay: float) -> None:
        self.add("wait", seconds=delay)
        self._waiting[self.count] = task

    def became_quiet(self, number: int) -> None:
        """The page has reached this cue. A stop may have crossed its report."""
        if task := self._waiting.pop(number, None):
            task()

    def wipe(self) -> None:
        self._cues.clear()
        self.wipes += 1
        self.add("wipe")

    def pass_over(self, earcons: tuple[Earcon, ...]) -> None:
        """A page keeps no log."""

    def show(self, text: str) -> None:
        """The display is never text."""

    def show_typing(self, text: str, at: int) -> None:
        """The display is never text."""

    def end_typing(self) -> None:
        """The display is never text."""

    def refresh(self) -> None:
        """The page is brought up to date after every task."""
