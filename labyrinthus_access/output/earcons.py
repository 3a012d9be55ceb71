"""Plays earcons by name, from the player's sound pack where it has them."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from labyrinthus_access.assets import asset_folder
from labyrinthus_access.narration.cues import Earcon

from .device import SoundDevice, read_sound
from .mixer import RATE, Samples, Track
from .voice import Preferences

# Each earcon starts as the one before it is dying away.
OVERLAP = 0.75
KINDS = (".wav", ".mp3", ".ogg", ".flac")
FILE_LIMIT = 1_000_000
LONGEST = 3 * RATE


def pack_files(folder: Path) -> dict[str, Path]:
    """The sounds of a pack that are small enough, by name."""
    with suppress(OSError):
        sounds = (path for path in sorted(folder.iterdir()) if path.suffix.lower() in KINDS)
        return {path.stem.lower(): path for path in sounds if path.stat().st_size <= FILE_LIMIT}
    return {}


class EarconPlayer:
    def __init__(self, device: SoundDevice) -> None:
        self._device = device
        self._sounds: dict[tuple[Path | None, str], Samples] = {}
        self._playing: list[Track] = []

    @property
    def remaining(self) -> float:
        """The seconds of the latest earcons that the device has yet to take."""
        tracks = () if self._device.lost else self._playing
        return max((track.remaining for track in tracks), default=0.0)

    def play(self, earcons: Sequence[Earcon], preferences: Preferences) -> None:
        """Start the earcons, one after another."""
        start = 0.0
        self._playing = []
        for name, pan, pitch, sweep in earcons:
            sound, gain = self._sound(preferences.sound_pack, name), preferences.volume
            track = Track(sound, gain=gain, pan=pan, sweep=sweep, pitch=pitch, delay=start)
            start += (track.remaining - start) * OVERLAP
            self._playing.append(track)
            self._device.play(track)

    def _sound(self, pack: Path | None, name: str) -> Samples:
        if (pack, name) not in self._sounds:
            path = pack_files(pack).get(name) if pack else asset_folder("sounds") / f"{name}.wav"
            sound: Samples = ()
            # No earcon carries news alone, so the game does without a damaged one.
            with suppress(Exception):
                sound = read_sound(path)[:LONGEST] if path else ()
            self._sounds[pack, name] = sound or (self._sound(None, name) if pack else ())
        return self._sounds[pack, name]
