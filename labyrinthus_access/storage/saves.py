"""Saved games on disk: one that follows each game by itself, and copies under a name."""

import os
import time
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from labyrinthus_access.core.rules import Action
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import (
    RefusalError,
    cause_of,
    did_you_mean,
    folded,
    plain,
    quoted,
)

from .files import no_limit, read_text, write_atomically
from .names import by_name, file_stem, numbered
from .save_format import Record, Setup, decode, encode, encode_action

SIZE_LIMIT = 4_000_000
SUFFIX = ".jsonl"
# The prefix keeps a name such as "con" from meaning a device on Windows.
PREFIX = "save-"


def _newest_first(paths: Iterable[Path]) -> list[Path]:
    dated = []
    with suppress(OSError):
        for path in paths:
            with suppress(OSError):
                dated.append((path.stat().st_mtime_ns, path.name, path))
    return [path for _time, _name, path in sorted(dated, reverse=True)]


class Saves:
    def __init__(self, home: Path, check_room: Callable[[], None] = no_limit) -> None:
        self.check_room = check_room
        self._automatic = home / "games"
        self._named = home / "saves"

    def recent(self) -> list[Path]:
        """The games that saved themselves, the last one played first."""
        return _newest_first(self._automatic.glob(f"*{SUFFIX}"))

    def named(self) -> dict[str, Path]:
        return by_name(_newest_first(self._named.glob(f"*{SUFFIX}")), PREFIX, SUFFIX)

    @property
    def empty(self) -> bool:
        with suppress(OSError):
            return not any(any(f.glob(f"*{SUFFIX}")) for f in (self._automatic, self._named))
        return True

    def find(self, name: str | None) -> Path:
        """The game saved under this name, or the file at this path. With no name, the last game."""
        if name is None:
            if recent := self.recent():
                return recent[0]
            raise RefusalError(_("There is no game to resume yet."))
        named = self.named()
        loosely = {folded(known): path for known, path in named.items()}
        exact = named.get(plain(name)) or named.get(plain(name).lower())
        if path := exact or loosely.get(folded(plain(name))):
            return path
        if name.strip('"').lower().endswith(SUFFIX):
            # Windows puts quotes around a path that is copied.
            return Path(os.path.expanduser(name.strip('"')))  # noqa: PTH111 - it never raises
        fault = _("No game is saved as {name}.", name=quoted(name))
        raise RefusalError(did_you_mean(fault, name, loosely))

    def read(self, key: Path) -> Record:
        try:
            return decode(read_text(key, SIZE_LIMIT))
        except OSError as error:
            raise RefusalError(
                _("The saved game can't be read: {cause}.", cause=cause_of(error))
            ) from None

    def age(self, key: Path) -> float:
        with suppress(OSError):
            return time.time() - key.stat().st_mtime
        return 0

    def journal(self, setup: Setup, actions: Sequence[Action], key: Path | None) -> "JournalFile":
        return JournalFile(self, setup, actions, key)

    def is_automatic(self, path: Path) -> bool:
        return path.parent == self._automatic

    def new_path(self) -> Path:
        return self._automatic / f"{time.strftime('%Y%m%d-%H%M%S')}-{os.urandom(4).hex()}{SUFFIX}"

    def save_as(self, name: str, content: bytes) -> str:
        """Keep a copy under a name. Returns the new name of any game that had to make way."""
        self.check_room()
        named = self._by_lower_name()
        path, new_name = named.get(name.lower()) or self._path_for(name), ""
        if path.exists() and not self._leads_to(path, decode(content.decode())):
            new_name = numbered(name.lower(), named)
            kept, dated = self._path_for(new_name), path.stat()
            write_atomically(kept, path.read_bytes())
            os.utime(kept, ns=(dated.st_atime_ns, dated.st_mtime_ns - 10**9))
        write_atomically(path, content)
        return new_name

    def _by_lower_name(self) -> dict[str, Path]:
        return {name.lower(): path for name, path in reversed(self.named().items())}

    def _path_for(self, name: str) -> Path:
        return self._named / f"{PREFIX}{file_stem(name.lower())}{SUFFIX}"

    def _leads_to(self, path: Path, later: Record) -> bool:
        """Whether the file holds an earlier moment of the same game."""
        try:
            earlier = self.read(path)
        except RefusalError:
            return False
        old, new = ([action for _line, action in game.actions] for game in (earlier, later))
        same = replace(earlier.setup, aids=()) == replace(later.setup, aids=())
        return same and new[: len(old)] == old

    def check_name(self, key: Path, name: str) -> None:
        self._free_path(key, name)

    def rename(self, key: Path, name: str) -> None:
        path = self._free_path(key, name)
        self._named.mkdir(exist_ok=True)
        key.rename(path)

    def _free_path(self, key: Path, name: str) -> Path:
        path = self._by_lower_name().get(name.lower()) or self._path_for(name)
        if path != key and path.exists():
            raise RefusalError(_("A game is saved as {name} already.", name=name))
        return path

    def delete(self, key: Path) -> None:
        key.unlink(missing_ok=True)


class JournalFile:
    """Keeps one game's file up to date.

    An action is one short append, which a killed process either made whole or not at all. It costs
    the same however long the game is. Every method raises OSError when the disk fails, and a later
    call then writes the whole game afresh.
    """

    def __init__(
        self, saves: Saves, setup: Setup, actions: Sequence[Action], path: Path | None
    ) -> None:
        self._saves = saves
        self._lines = encode(setup, actions)
        self._path = path if path and saves.is_automatic(path) else None
        self._behind = False
        """Whether a write has failed, so that the file lacks more than the next action."""

        self._size, self._date = len(self.content), self._found()[1]

    def _found(self) -> tuple[int, int]:
        """The file's size and date."""
        with suppress(OSError):
            if self._path:
                found = self._path.stat()
                return found.st_size, found.st_mtime_ns
        return -1, -1

    @property
    def name(self) -> str | None:
        """Of its file, once it has one."""
        return self._path.stem if self._path else None

    @property
    def content(self) -> bytes:
        return b"".join(self._lines)

    def append(self, actions: Iterable[Action]) -> None:
        lines = list(map(encode_action, actions))
        self._change(len(self._lines), lines)

    def keep(self, count: int) -> None:
        """Drop all but the first actions."""
        self._change(1 + count, [])

    def set_up(self, setup: Setup) -> None:
        """Replace the first line."""
        self._lines[:1] = encode(setup, ())
        self._behind = True
        self.append(())

    def _change(self, kept: int, added: list[bytes]) -> None:
        start = self._size - sum(map(len, self._lines[kept:]))
        self._lines[kept:] = added
        # Another size or date means damage, or a second run of the game. That file is left alone.
        if self._path is None or self._found() != (self._size, self._date):
            self._path, self._behind = self._saves.new_path(), True
        behind, self._behind = self._behind, True
        try:
            self._saves.check_room()
            if behind:
                write_atomically(self._path, self.content)
            else:
                _replace_end(self._path, start, b"".join(added))
            self._behind = False
        finally:
            self._size, self._date = self._found()


def _replace_end(path: Path, start: int, data: bytes) -> None:
    with path.open("r+b", buffering=0) as file:
        file.truncate(start)
        file.seek(start)
        try:
            while data:
                data = data[file.write(data) :]
        except OSError:
            # Half a line would look like damage.
            file.truncate(start)
            raise
