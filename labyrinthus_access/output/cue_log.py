"""Writes every cue as a line of JSON, whether or not a device plays it."""

import json
import time
from contextlib import suppress
from pathlib import Path

from labyrinthus_access.narration.refusal import unwritable


class CueLog:
    def __init__(self, path: Path | None, started: float) -> None:
        self._started = started
        try:
            self._file = path.open("wb", buffering=0) if path else None
        except OSError as error:
            raise unwritable(path, error) from None

    def write(self, kind: str, text: str) -> None:
        if self._file:
            cue = {"t": round(time.monotonic() - self._started, 4), "kind": kind, "text": text}
            # A full disk may cost the log, but never the game.
            with suppress(OSError):
                self._file.write(json.dumps(cue).encode() + b"\n")

    def close(self) -> None:
        if self._file:
            self._file.close()
