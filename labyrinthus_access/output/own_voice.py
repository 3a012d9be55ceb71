"""The game's own voice, from pyttsx3.

pyttsx3 can't stop eSpeak in mid-word, and its SAPI driver loses track of speech after a stop.
So both render to samples, which play through the earcons' mixer and stop within one block.
"""

import ctypes
import importlib
import sys
import tempfile
import time
from array import array
from collections.abc import Callable
from pathlib import Path
from typing import Any

from labyrinthus_access.narration.language import current_language, later

from .device import SoundDevice, read_sound
from .mixer import RATE, Samples, Track
from .pronunciation import for_espeak, speakable
from .system_voices import Installed, SystemEngine, mac_voices, sapi_voices
from .voice import OutputFaultError, Preferences, Voice

SPEECH_GAIN = 0.95
QUIET = 100
POLL = 0.02
ESPEAK_DEFAULTS = {"en": "en-us", "pt": "pt-br"}
ESPEAK_DONT_EXIT = 0x8000
MAC_BEGIN_TIMEOUT = 1.0


def open_own_voice(preferences: Preferences, device: Callable[[], SoundDevice]) -> Voice:
    if sys.platform == "darwin":
        return MacVoice(preferences)
    if sys.platform == "win32":
        return SapiVoice(preferences, device())
    return EspeakVoice(preferences, device())


def tightened(samples: Samples, rate: int) -> Samples:
    """Speech without silence at its ends, and with no pause longer than half a word."""
    loud = (at for at, sample in enumerate(samples) if abs(sample) > QUIET)
    start = next(loud, len(samples))
    end = next((at for at in range(len(samples), start, -1) if abs(samples[at - 1]) > QUIET), start)
    pause = bytes(2 * (RATE * 30 // rate))
    first, *later = array("h", samples[start:end]).tobytes().split(pause)
    # Zero bytes go in pairs, so that the samples stay aligned.
    trimmed = (part[(len(part) - len(part.lstrip(b"\0"))) & ~1 :] for part in later if part)
    return array("h", pause.join((first, *trimmed)))


class RenderedVoice(Voice):
    kind = "voice"

    def __init__(self, preferences: Preferences, device: SoundDevice) -> None:
        super().__init__(preferences)
        self._device = device
        self._track = Track(())

    def render(self, text: str) -> Samples:
        raise NotImplementedError

    def speak(self, text: str) -> None:
        samples = tightened(self.render(speakable(text)), self.preferences.rate)
        self._track = Track(samples, gain=SPEECH_GAIN * self.preferences.speech_volume)
        self._device.play(self._track)

    def remaining(self) -> float:
        if self._device.lost:
            raise OutputFaultError(later("The game's own voice needs the sound device."))
        left = self._track.remaining
        return left and max(left, POLL)

    def stop(self) -> None:
        self._track.cut = True


class EspeakVoice(RenderedVoice):
    name = "eSpeak NG"

    def __init__(self, preferences: Preferences, device: SoundDevice) -> None:
        super().__init__(preferences, device)
        self._espeak, data = self._load()
        rate = self._espeak.Initialize(
            self._espeak.AUDIO_OUTPUT_SYNCHRONOUS, 1000, data, ESPEAK_DONT_EXIT
        )
        if rate != RATE:
            raise self._missing()
        self._chunks: list[bytes] = []
        self._espeak.SetSynthCallback(self._collect)
        self._installed = [
            # The first byte of the list of languages is a priority.
            Installed(
                voice.identifier.decode(), voice.name.decode(), [voice.languages[1:].decode()]
            )
            for voice in self._espeak.ListVoices()
        ]
        self._voice: tuple[str, str] | None = None
        self._choose_voice()

    @classmethod
    def _load(cls) -> tuple[Any, bytes | None]:
        """pyttsx3's binding to the system's eSpeak NG, or else to the packaged one."""
        binding = "pyttsx3.drivers._espeak"
        try:
            return importlib.import_module(binding), None
        except (RuntimeError, AttributeError):
            pass
        try:
            import espeakng_loader

            # Once it is loaded, the binding finds it by its ordinary name.
            ctypes.CDLL(espeakng_loader.get_library_path())
            return importlib.import_module(binding), espeakng_loader.get_data_path().encode()
        except (ImportError, OSError, RuntimeError) as error:
            raise cls._missing() from error

    @staticmethod
    def _missing() -> OutputFaultError:
        return OutputFaultError(
            later("No speech engine was found."), later("Install your system's espeak-ng package.")
        )

    def _collect(self, samples: Any, count: int, _events: Any) -> int:
        if count > 0:
            self._chunks.append(ctypes.string_at(samples, 2 * count))
        return 0

    def _choose_voice(self) -> None:
        wanted, language = self.preferences.voice, current_language()
        if (wanted, language) == self._voice:
            return
        name = wanted if wanted and wanted in self.voices() else None
        if self._espeak.SetVoiceByName((name or ESPEAK_DEFAULTS.get(language, language)).encode()):
            raise self._missing()
        self._voice = (wanted, language)

    def speak(self, text: str) -> None:
        super().speak(for_espeak(text))

    def render(self, text: str) -> Samples:
        self._choose_voice()
        self._espeak.SetParameter(self._espeak.RATE, self.preferences.rate, 0)
        self._espeak.SetParameter(self._espeak.PITCH, round(50 + 49 * self.preferences.pitch), 0)
        self._chunks.clear()
        if self._espeak.Synth(text.encode(), flags=self._espeak.CHARS_UTF8):
            raise OutputFaultError(later("The speech engine failed."))
        return array("h", b"".join(self._chunks))

    def voices(self) -> dict[str, str]:
        return {
            voice.id: voice.name
            for voice in self._installed
            if voice.languages[0].split("-")[0] == current_language()
        }


def start_com() -> None:
    importlib.import_module("pythoncom").CoInitialize()


class SapiVoice(RenderedVoice):
    name = "SAPI 5"

    def __init__(self, preferences: Preferences, device: SoundDevice) -> None:
        super().__init__(preferences, device)
        start_com()
        self._system = SystemEngine("sapi5", preferences, sapi_voices)
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)

    def render(self, text: str) -> Samples:
        path, engine = Path(self._folder.name, "speech.wav"), self._system.engine
        if pitch := round(10 * self.preferences.pitch):
            text = f'<pitch absmiddle="{pitch}"/>{text.replace("&", "&amp;")}'
        self._system.run(lambda: engine.save_to_file(text, str(path)))
        engine.iterate()
        return read_sound(path)

    def voices(self) -> dict[str, str]:
        return self._system.voices

    def lacks_language(self) -> bool:
        return self._system.lacks_language

    def close(self) -> None:
        self._folder.cleanup()


class MacVoice(Voice):
    """Speaks directly. Its end-of-speech event needs the main thread, so it is polled instead."""

    kind = "voice"
    name = "macOS"

    def __init__(self, preferences: Preferences) -> None:
        super().__init__(preferences)
        self._system = SystemEngine("nsss", preferences, mac_voices)
        self._engine = self._system.engine
        self._begins_by = 0.0

    def speak(self, text: str) -> None:
        self._engine.proxy.setBusy(False)
        self._engine.setProperty("volume", self.preferences.speech_volume)
        pitch, words = self.preferences.pitch, speakable(text)
        lead = f"[[pbas {45 + 15 * pitch:.0f}]]" if pitch else ""
        self._system.run(lambda: self._engine.say(lead + words))
        self._begins_by = time.monotonic() + MAC_BEGIN_TIMEOUT if words.strip() else 0.0

    def remaining(self) -> float:
        if self._engine.proxy._driver._tts.isSpeaking():
            self._begins_by = 0.0
            return POLL
        # It also answers no until the speech has begun, and the next message would cut this one.
        return POLL if time.monotonic() < self._begins_by else 0.0

    def stop(self) -> None:
        self._begins_by = 0.0
        self._engine.stop()

    def voices(self) -> dict[str, str]:
        return self._system.voices

    def lacks_language(self) -> bool:
        return self._system.lacks_language
