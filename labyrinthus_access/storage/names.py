"""The names that people give to saved games and profiles, as the names of files, and back."""

import sys
from collections.abc import Container, Iterable
from itertools import count
from pathlib import Path
from urllib.parse import unquote

from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError, plain

from .save_format import NAME_LIMIT


def _escaped(char: str) -> str:
    # In a locale such as C, a file's name can't hold every letter.
    if (char.isalnum() or char == "-") and char.encode(sys.getfilesystemencoding(), "ignore"):
        return char
    return "".join(f"%{byte:02x}" for byte in char.encode())


def file_stem(name: str) -> str:
    """A name that a person has typed, as part of a file's name. It may raise a refusal."""
    if not name:
        raise RefusalError(_("The name is empty."))
    stem = "".join(map(_escaped, name[: NAME_LIMIT + 1]))
    if len(name) > NAME_LIMIT or len(stem.encode()) > 200:
        raise RefusalError(_("A name can have at most {count} letters.", count=NAME_LIMIT))
    return stem


def numbered(name: str, taken: Container[str]) -> str:
    """The name with the first free number after it, cut short if it would be too long."""
    names = (f"{name[: NAME_LIMIT - len(f' {n}')].rstrip()} {n}" for n in count(2))
    return next(name for name in names if name not in taken)


def by_name(paths: Iterable[Path], prefix: str, suffix: str = "") -> dict[str, Path]:
    """Each under a name of its own, also if a person or another system has renamed it."""
    named: dict[str, Path] = {}
    for path in paths:
        stem = path.name.removesuffix(suffix)
        bare = stem[len(prefix) :] if stem.lower().startswith(prefix) else stem
        name = plain(unquote(bare)) or plain(stem) or "0"
        named[numbered(name, named) if name in named else name] = path
    return named
