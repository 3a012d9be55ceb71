"""The computer's voices and sound devices, as the settings see them. No call waits for one."""

import threading
from collections.abc import Callable
from pathlib import Path

from labyrinthus_access.narration.language import current_language
from labyrinthus_access.narration.refusal import folded
from labyrinthus_access.output.output import Output
from labyrinthus_access.output.voice import Preferences
from labyrinthus_access.storage.profiles import sound_packs
from labyrinthus_access.storage.settings import Settings


def preferred(settings: Settings, sounds_folder: Path, preferences: Preferences) -> Preferences:
    """Bring the outputs' preferences in line with the settings and the language in use."""
    preferences.language = current_language()
    preferences.rate, preferences.voice = settings.rate, settings.voice
    preferences.volume = 0 if settings.earcons == "off" else settings.volume / 100
    preferences.speech_volume = settings.speech_volume / 100
    preferences.pitch = settings.pitch / 50 - 1
    preferences.device, preferences.channels = settings.device, settings.channels
    name = folded(settings.sound_pack)
    packs = sound_packs(sounds_folder) if name else {}
    preferences.sound_pack = next((packs[known] for known in packs if folded(known) == name), None)
    return preferences


class TerminalDevices:
    def __init__(self, output: Output, settings: Settings, sounds_folder: Path) -> None:
        self._output = output
        self.settings = settings
        self._sounds_folder = sounds_folder
        self._found: list[str] | None = None
        self._looking: threading.Thread | None = None
        self.wait_for: Callable[[threading.Event], None] = lambda _finished: None
        """Is given the end of each piece of work on a device. Only a script's loop waits for it."""

    @property
    def speech(self) -> str:
        return self._output.speech

    @property
    def sounding(self) -> bool:
        return self._output.sounding

    def voices(self) -> dict[str, str]:
        return self._output.voices()

    def sound_devices(self) -> list[str]:
        if self._found is not None:
            return self._found
        device, chosen = self._output.sound.device, self.settings.device
        return [chosen] if chosen and device and not device.missing else []

    def look_for_sound_devices(self) -> None:
        device, finished = self._output.sound.device, threading.Event()
        if device is None or (self._looking and self._looking.is_alive()):
            return

        def look() -> None:
            self._found = device.names()
            finished.set()

        self._looking = threading.Thread(target=look, daemon=True)
        self._looking.start()
        self.wait_for(finished)

    def follow(self, settings: Settings) -> None:
        self.settings = settings
        preferred(settings, self._sounds_folder, self._output.preferences)

    def use_output(self, speech: str, done: Callable[[str], None]) -> None:
        if self._output.must_reopen(speech):
            self.wait_for(self._output.reopen(speech, done))
        else:
            done(self._output.unmet())
