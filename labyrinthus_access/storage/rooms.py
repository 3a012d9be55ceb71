"""What a server keeps of each table: a folder with who is there, and their saved games."""

import shutil
import time
from contextlib import suppress
from pathlib import Path

import msgspec

from labyrinthus_access.narration.refusal import RefusalError

from .files import read_text, write_atomically
from .room_format import FORMAT, RoomState
from .save_format import Record
from .saves import Saves

SIZE_LIMIT = 1_000_000


class RoomFiles:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._path = folder / "table.json"

    @property
    def exists(self) -> bool:
        return self._path.is_file()

    def read(self) -> RoomState | None:
        """None if it is gone or damaged, or a newer release wrote it."""
        with suppress(OSError, RefusalError, msgspec.DecodeError, RecursionError):
            state = msgspec.json.decode(read_text(self._path, SIZE_LIMIT), type=RoomState)
            return state if state.format == FORMAT else None
        return None

    def write(self, state: RoomState) -> None:
        write_atomically(self._path, msgspec.json.encode(state) + b"\n")

    def games(self, number: int) -> Saves:
        return Saves(self._game_folder(number))

    def _game_folder(self, number: int) -> Path:
        return self.folder / f"round-{number}"

    def read_game(self, number: int) -> tuple[Record, Path]:
        saves = self.games(number)
        key = saves.find(None)
        return saves.read(key), key

    def drop_game(self, number: int) -> None:
        shutil.rmtree(self._game_folder(number), ignore_errors=True)

    def touch(self) -> None:
        with suppress(OSError):
            if self.exists:
                self._path.touch()

    @property
    def age(self) -> float:
        """The seconds since anyone was there."""
        with suppress(OSError):
            return time.time() - (self._path if self.exists else self.folder).stat().st_mtime
        return 0

    def delete(self) -> None:
        shutil.rmtree(self.folder, ignore_errors=True)
