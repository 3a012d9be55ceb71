"""Where the game keeps its files, and how it reads and writes them safely."""

import os
import re
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError


def home_folder() -> Path:
    if chosen := os.environ.get("LABYRINTHUS_HOME"):
        return Path(chosen).expanduser()
    from platformdirs import user_data_path

    return user_data_path("labyrinthus-access", appauthor=False)


def no_limit() -> None:
    """The check for room in a folder that may grow as far as the disk allows."""


def too_large(limit: int) -> RefusalError:
    return RefusalError(_("The file is larger than {size} kilobytes.", size=limit // 1000))


def read_bytes(path: Path, limit: int) -> bytes:
    with path.open("rb") as file:
        data = file.read(limit + 1)
    if len(data) > limit:
        raise too_large(limit)
    return data


def as_text(data: bytes) -> str:
    """Bytes in any encoding that editors write. Raises a refusal if they are damaged UTF-16."""
    from ftfy import guess_bytes

    try:
        return guess_bytes(data)[0].removeprefix("\ufeff")
    except UnicodeError:
        raise RefusalError(_("The file is damaged, or is not text.")) from None


def read_text(path: Path, limit: int) -> str:
    return tidy_text(read_bytes(path, limit))


def tidy_text(data: bytes) -> str:
    """A text file as people save it, with any line ends and any of the usual encodings."""
    # Word processors and chat programs bring spaces that parsers don't count as spaces.
    text = re.sub("[\u00a0\u200b\ufeff]", " ", as_text(data))
    return text.replace("\r\n", "\n").replace("\r", "\n")


def behind_links(path: Path) -> Path:
    """The file that must be replaced, so that a link to it stays a link."""
    return Path(os.path.realpath(path))


def replace_file(new: Path, path: Path) -> None:
    """Windows refuses while another program, such as a virus scanner, has either file open."""
    for wait in (0.01, 0.05, 0.2) if sys.platform == "win32" else ():
        with suppress(PermissionError):
            new.replace(path)
            return
        time.sleep(wait)
    new.replace(path)


def write_atomically(path: Path, data: bytes) -> None:
    """Replace a file so that a crash leaves either the old content or the new."""
    path = behind_links(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    found = path.stat() if path.is_file() else None
    if found and found.st_nlink > 1:
        # A new file would part it from its other names.
        path.write_bytes(data)
        return
    partial = path.with_name(f".{os.getpid()}-{threading.get_ident()}.partial")
    try:
        with partial.open("wb") as file:
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        if found:
            with suppress(OSError):
                partial.chmod(found.st_mode)
        replace_file(partial, path)
    finally:
        with suppress(OSError):
            partial.unlink()
