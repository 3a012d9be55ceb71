"""Each browser's own settings, saved games and records, in a folder of limited size."""

import errno
import os
from contextlib import suppress
from hashlib import sha256
from pathlib import Path

from labyrinthus_access.storage.profiles import Profile, open_profile
from labyrinthus_access.storage.store import Documents

from .limits import Limits

BLOCK = 4096
"""What a file or a folder takes at the least."""

WRITES_A_CHECK = 50


class Quota:
    """Forbids writing in a folder that is full. Measuring is slow, so it isn't done every time."""

    def __init__(self, folder: Path, limit: int) -> None:
        self._folder = folder
        self._limit = limit
        self._unchecked = 0

    def check(self) -> None:
        if not self._unchecked:
            if self._size() > self._limit:
                raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
            self._unchecked = WRITES_A_CHECK
        self._unchecked -= 1

    def _size(self) -> int:
        size = 0
        for path in self._folder.rglob("*"):
            with suppress(OSError):
                size += max(path.stat().st_size, BLOCK)
        return size


class Browsers:
    def __init__(self, home: Path, limits: Limits) -> None:
        self._root = home / "browsers"
        self._limits = limits

    def _folder(self, token: str) -> Path:
        """Whoever sees the folder's name doesn't learn the token from it."""
        return self._root / sha256(token.encode()).hexdigest()[:32]

    def has_room_for(self, token: str) -> bool:
        """A browser gets its folder with the first thing that it saves."""
        if self._folder(token).exists():
            return True
        return len(list(self._root.glob("*"))) < self._limits.browsers

    def open_store(self, token: str, documents: Documents) -> Profile:
        """The profile that this browser used last."""
        folder = self._folder(token)
        quota = Quota(folder, self._limits.bytes_a_browser)
        return open_profile(folder, None, documents, quota.check)
