"""A file of JSON Lines that is only ever appended, so that damage to one line spoils no other."""

import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from labyrinthus_access.narration.refusal import RefusalError, unreadable

from .files import encoding_of, read_text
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
    """It keeps to the encoding that an editor may have given the file."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a+b") as file:
        size = file.tell()
        file.seek(0)
        encoding = _encoding_after(file.read(2))
        line_end = "\n".encode(encoding)
        # A write that was cut short must not spoil the next.
        file.seek(max(size - len(line_end), 0))
        lead = b"" if file.read() in (b"", line_end) else line_end
        file.write(lead + json.dumps(value).encode(encoding) + line_end)


def _encoding_after(start: bytes) -> str:
    if encoding_of(start) != "utf-16":
        return "utf-8"
    return "utf-16-le" if start == b"\xff\xfe" else "utf-16-be"
