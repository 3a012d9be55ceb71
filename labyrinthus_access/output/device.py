"""The sound device. It runs only while there is something to hear, so idling costs nothing."""

import os
import sys
import threading
import time
from array import array
from collections.abc import Callable, Generator, Iterator
from contextlib import contextmanager, suppress
from functools import cache
from pathlib import Path
from typing import Any

from labyrinthus_access.narration.language import later
from labyrinthus_access.narration.refusal import plain

from .mixer import RATE, Mixer, Samples, Track
from .voice import OutputFaultError, Preferences
from .worker import Worker

# PulseAudio buffers only one period. A longer one breaks up less, and answers a key later.
PERIOD_MS = 10
PERIODS = 3
# Wireless headphones swallow the start of a sound when they wake, so short gaps stay awake.
LINGER = 0.75
STALL = 1.5
OPEN_TIMEOUT = 3.0
_STDERR = threading.Lock()


@cache
def _miniaudio() -> Any:
    # miniaudio loads NumPy if it finds it. That delays the first word, and we don't need it.
    hidden = "numpy" not in sys.modules
    if hidden:
        sys.modules["numpy"] = None  # type: ignore[assignment]
    try:
        import miniaudio
    finally:
        if hidden:
            del sys.modules["numpy"]
    return miniaudio


@contextmanager
def _quiet_stderr() -> Iterator[None]:
    """ALSA and JACK print pages of errors from C while they look for a device."""
    # Two threads at once would put each other's stream back, and so lose the real one.
    with _STDERR, Path(os.devnull).open("wb") as nowhere:
        kept = os.dup(2)
        os.dup2(nowhere.fileno(), 2)
        try:
            yield
        finally:
            os.dup2(kept, 2)
            os.close(kept)


def _backends() -> list[Any]:
    return [backend for backend in _miniaudio().Backend if backend.name not in ("NULL", "CUSTOM")]


def _device_ids() -> dict[str, Any]:
    found = _miniaudio().Devices(_backends()).get_playbacks()
    return {plain(device["name"]): device["id"] for device in found}


def read_sound(path: Path) -> Samples:
    decoded = _miniaudio().decode(path.read_bytes(), nchannels=1, sample_rate=RATE)
    return array("h", decoded.samples)


class SoundDevice:
    """Plays tracks through the mixer. Only playing and hushing never wait for the device."""

    def __init__(self, on_lost: Callable[[], None], preferences: Preferences) -> None:
        self._preferences = preferences
        self._stream: Generator[bytes, int, None] | None = None
        self._asked_for = ""
        self.missing = False
        """Whether the default device stands in for the one that was asked for."""

        self._mixer = Mixer()
        self._on_lost = on_lost
        self._wanted = threading.Event()
        self._last_pull = self._last_sound = 0.0
        self._closed = False
        self.lost = False
        self._worker = Worker()
        try:
            with _quiet_stderr():
                self._device = self._worker.call(self._open, OPEN_TIMEOUT)
        except Exception as error:
            self._worker.retire()
            raise OutputFaultError(
                later("No sound device was found."),
                later(
                    "Plug in speakers or headphones, and check that other programs can play sound."
                ),
            ) from error
        self.name: str = self._device.backend
        threading.Thread(target=self._run, daemon=True).start()

    def _open(self) -> Any:
        self._asked_for = name = self._preferences.device
        identifier = _device_ids().get(name) if name else None
        self.missing = bool(name) and identifier is None
        return _miniaudio().PlaybackDevice(
            sample_rate=RATE,
            buffersize_msec=PERIOD_MS,
            callback_periods=PERIODS,
            device_id=identifier,
            backends=_backends(),
            app_name="Labyrinthus",
        )

    def names(self) -> list[str]:
        """The names of the devices that can be chosen."""
        with suppress(Exception), _quiet_stderr():
            return list(self._worker.call(_device_ids, OPEN_TIMEOUT))
        return []

    @property
    def must_move(self) -> bool:
        """Whether another device is preferred than the one that was opened."""
        return self._preferences.device != self._asked_for and not self.lost

    def follow_preferences(self) -> None:
        """Move to the device that is now preferred. If it won't open, stay."""

        def move() -> None:
            old, self._device = self._device, self._open()
            old.close()
            self._flow(self._stream and self._primed())

        if self.must_move:
            try:
                with _quiet_stderr():
                    self._worker.call(move, OPEN_TIMEOUT)
            except Exception:
                self.missing = True

    def _flow(self, stream: Generator[bytes, int, None] | None) -> None:
        self._stream = stream
        if stream:
            self._device.start(stream)
        else:
            self._device.stop()

    def _primed(self) -> Generator[bytes, int, None]:
        blocks = self._blocks()
        next(blocks)
        return blocks

    def play(self, track: Track) -> None:
        if not self.lost:
            self._mixer.channels = self._preferences.channels
            self._mixer.add(track)
            self._wanted.set()

    def hush(self) -> None:
        self._mixer.hush()

    def _blocks(self) -> Generator[bytes, int, None]:
        frames = yield b""
        while True:
            self._last_pull = time.monotonic()
            if self._mixer.busy:
                self._last_sound = self._last_pull
            frames = yield self._mixer.render(frames)

    def _run(self) -> None:
        try:
            while self._wanted.wait() and not self._closed:
                self._play_until_idle()
        except Exception:
            self.lost = True
            self._mixer.clear()
            if not self._closed:
                self._on_lost()

    def _play_until_idle(self) -> None:
        self._last_pull = self._last_sound = time.monotonic()
        self._worker.call(lambda: self._flow(self._primed()), STALL)
        while True:
            self._wanted.clear()
            if self._closed:
                return
            if not self._mixer.busy and time.monotonic() - self._last_sound > LINGER:
                break
            pulled = self._last_pull
            time.sleep(LINGER / 3)
            # The second look allows for a computer that has just woken from sleep.
            if self._last_pull == pulled:
                time.sleep(STALL)
                if self._last_pull == pulled:
                    raise TimeoutError
        self._worker.call(lambda: self._flow(None), STALL)

    def close(self) -> None:
        self._closed = True
        self._wanted.set()
        with suppress(Exception):
            self._worker.call(self._device.close, STALL)
        self._worker.retire()
