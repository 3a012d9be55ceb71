"""Reads a board file, and finds the line of whatever is wrong with it."""

import tomllib
from functools import cache
from pathlib import Path
from typing import Any

from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError, cause_of, folded

from .board_data import BoardFaultError, Place, read_board

MARKER = "the fault is here"


def shipped_board_text() -> str:
    return Path(__file__).with_name("board.toml").read_text("utf-8-sig")


@cache
def shipped_board_data() -> dict[str, Any]:
    return _load(shipped_board_text())


def _load(text: str) -> dict[str, Any]:
    try:
        data: dict[str, Any] = _tidied(tomllib.loads(text))
    except (ValueError, RecursionError) as error:
        raise RefusalError(_("The board can't be read: {cause}.", cause=cause_of(error))) from None
    return data


def _tidied(value: Any) -> Any:
    """The value without capitals, and with only what JSON can hold, since it goes into saves."""
    if isinstance(value, dict):
        return {folded(key): _tidied(part) for key, part in value.items()}
    if isinstance(value, list):
        return [_tidied(part) for part in value]
    return value if isinstance(value, int) else folded(str(value))


def parse_board(text: str) -> dict[str, Any]:
    data = _load(text)
    try:
        read_board(data)
    except BoardFaultError as fault:
        if line := _line_of(text, fault.place):
            raise RefusalError(_("Line {n}: {fault}", n=line, fault=fault)) from None
        raise
    return data


def _line_of(text: str, place: Place) -> int | None:
    """Parsers keep no positions. So mark the value, write the file out again, and find the mark."""
    import tomlkit

    if not place:
        return None
    document = tomlkit.parse(text)
    parent: Any = None
    key: str | int = ""
    node: Any = document
    for step in place:
        parent = node
        key = step if isinstance(step, int) else next(k for k in node if folded(k) == step)
        node = node[key]
    while isinstance(node, dict | list) and node:
        parent, key = node, next(iter(node)) if isinstance(node, dict) else 0
        node = node[key]
    parent[key] = MARKER
    return tomlkit.dumps(document).partition(MARKER)[0].count("\n") + 1
