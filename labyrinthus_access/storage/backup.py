"""All that the game keeps, as one zip file, and the way back from it."""

import calendar
import json
import os
import re
import time
import zlib
from io import BytesIO
from itertools import count
from lzma import LZMAError
from pathlib import Path
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError

from .files import tidy_text, too_large, write_atomically
from .merging import holds, merged
from .save_format import parse_line

FORMAT = 1
MARKER = "backup.json"
SIZE_LIMIT = 20_000_000
UNPACKED_LIMIT = 100_000_000
MOST_FILES = 20_000

_NAME = r"[^./\\:\0][^/\\:\0]{0,219}"
KEPT = re.compile(
    rf"profile\.json|(profiles/{_NAME}/)?"
    rf"(settings\.toml|(?P<lines>records|progress)\.jsonl|(?P<game>games|saves)/{_NAME}\.jsonl)"
)
"""The files that belong in a backup. No other name is ever written, so none leads elsewhere."""


class _Packed(NamedTuple):
    content: bytes
    changed: int


def is_zip(content: bytes) -> bool:
    return content.startswith(b"PK")


def pack(home: Path) -> bytes:
    """Unzipped, it is a folder that the game can use as its own."""
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        archive.writestr(MARKER, json.dumps({"format": FORMAT}))
        for path in sorted(home.rglob("*")):
            if KEPT.fullmatch(name := path.relative_to(home).as_posix()):
                entry = ZipInfo(name, time.gmtime(path.stat().st_mtime)[:6])
                archive.writestr(entry, path.read_bytes(), ZIP_DEFLATED)
    return packed.getvalue()


def unpack(content: bytes, home: Path) -> int:
    """Add a backup to a folder, and lose nothing but its settings. Returns how many games are new.

    Raises a refusal before it has written anything.
    """
    try:
        files = _read(content)
    except (BadZipFile, zlib.error, LZMAError, EOFError, OSError, RuntimeError, ValueError):
        raise RefusalError(_("The backup is damaged. Nothing has been changed.")) from None
    games = 0
    for name, packed in files.items():
        path, kind = home / name, KEPT.fullmatch(name)
        assert kind is not None
        if kind["game"]:
            games += _add_game(path, packed)
        elif kind["lines"] and path.exists():
            write_atomically(path, merged(path.read_bytes(), packed.content))
        else:
            write_atomically(path, packed.content)
    return games


def _read(content: bytes) -> dict[str, _Packed]:
    with ZipFile(BytesIO(content)) as archive:
        entries = archive.infolist()
        if len(entries) > MOST_FILES:
            raise RefusalError(_("A backup can have at most {count} files.", count=MOST_FILES))
        if sum(entry.file_size for entry in entries) > UNPACKED_LIMIT:
            raise too_large(UNPACKED_LIMIT)
        root, files = _root(archive), {}
        for entry in entries:
            name = entry.filename.removeprefix(root)
            if entry.filename.startswith(root) and KEPT.fullmatch(name):
                data = tidy_text(archive.read(entry)).encode()
                files[name] = _Packed(data, calendar.timegm(entry.date_time))
        return files


def _root(archive: ZipFile) -> str:
    """Some browsers unzip what they download, and zipping it again adds a folder."""
    markers = [name for name in archive.namelist() if name.rpartition("/")[2] == MARKER]
    marker = min(markers, key=len, default=None)
    match marker and parse_line(tidy_text(archive.read(marker))):
        case {"format": int(version)} if marker and version <= FORMAT:
            return marker.removesuffix(MARKER)
        case {"format": int()}:
            raise RefusalError(_("That backup is from a newer release. Reload the page to update."))
    raise RefusalError(_("That file is not a backup of this game."))


def _add_game(path: Path, packed: _Packed) -> bool:
    """Of two moments of one game, the later stays. Another game gets a name of its own."""
    stem = path.stem
    for number in count(2):
        present = path.read_bytes() if path.exists() else b""
        if present and holds(present, packed.content):
            return False
        if not present or holds(packed.content, present):
            break
        path = path.with_stem(f"{stem}-{number}")
    write_atomically(path, packed.content)
    # The lists of games go by this date.
    os.utime(path, (packed.changed, packed.changed))
    return not present
