"""A file of JSON Lines, in which damage to one line spoils no other."""

import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from labyrinthus_access.narration.refusal import RefusalError, unreadable

from .files import as_text, read_bytes, read_text, write_atomically
from .save_format import parse_line

SIZE_LIMIT = 20_000_000


def read_lines(path: Path) -> dict[int, Any]:
    """The value on each line that isn't blank, or None where it is no JSON. May raise a refusal."""
    try:
        text = read_text(path, SIZE_LIMIT)
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, RefusalError) as error:
        raise unreadable(path, error) from None
    return {n: parse_line(line) for n, line in enumerate(text.split("\n"), 1) if line.strip()}


def append_line(path: Path, value: Mapping[str, Any]) -> None:
    """Raises OSError if it can't be kept."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with suppress(FileNotFoundError, RefusalError):
        # An editor may have left it in an encoding that the new line would not be in.
        if (in_utf8 := as_text(data := read_bytes(path, SIZE_LIMIT)).encode()) != data:
            write_atomically(path, in_utf8)
    with path.open("a+b") as file:
        # A write that was cut short must not spoil the next.
        file.seek(max(file.tell() - 1, 0))
        lead = b"" if file.read() in (b"", b"\n") else b"\n"
        file.write(lead + json.dumps(value).encode() + b"\n")


def remove_lines(path: Path, unwanted: Callable[[Any], bool]) -> None:
    """All other lines stay as they are, damaged ones too. Raises OSError if that fails."""
    with suppress(FileNotFoundError, RefusalError):
        lines = read_text(path, SIZE_LIMIT).split("\n")
        if (kept := [line for line in lines if not unwanted(parse_line(line))]) != lines:
            write_atomically(path, "\n".join(kept).encode())
