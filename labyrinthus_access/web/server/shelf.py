"""The files that wait to be downloaded. They are in memory, and the oldest make way."""

import secrets
import threading
from typing import NamedTuple

MOST_FILES = 2000


class Shelved(NamedTuple):
    name: str
    content: bytes


class Shelf:
    """Any thread may use it."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._files: dict[str, Shelved] = {}
        self._lock = threading.Lock()

    def put(self, name: str, content: bytes) -> str:
        """Returns the secret that fetches it."""
        secret, files = secrets.token_hex(16), self._files
        with self._lock:
            room = self._limit - len(content)
            while files and (
                len(files) >= MOST_FILES or sum(len(f.content) for f in files.values()) > room
            ):
                del files[next(iter(files))]
            files[secret] = Shelved(name, content)
        return secret

    def get(self, secret: str) -> Shelved | None:
        return self._files.get(secret)
