"""Reads a board file of any game, and finds the line of whatever is wrong with it."""

import json
import re
import tomllib
from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any, TypeVar

from labyrinthus_access.narration.language import _, later
from labyrinthus_access.narration.nesting import shallow
from labyrinthus_access.narration.quotes import straightened
from labyrinthus_access.narration.refusal import (
    RefusalError,
    did_you_mean,
    folded,
    quoted,
    whole_number,
)

MARKER = "the fault is here"

# By how the parser's complaint begins.
_MISTAKES = {
    "Cannot|Duplicate": later("a name in line {n} has been given before"),
    "Unclosed": later("a comma or a closing bracket is missing in line {n} or just before it"),
    "Illegal character|Unterminated": later("the quotes in line {n} are not closed"),
    "Invalid value": later("line {n} lacks a value, or the quotes around a word"),
    "": later("there is a mistake in line {n}"),
}

T = TypeVar("T")
Place = tuple[str | int, ...]
"""The keys and indexes that lead to a value."""


class BoardFaultError(RefusalError):
    def __init__(self, cause: str, place: Place) -> None:
        super().__init__(cause)
        self.place = place


class Node:
    """A value of the data, which knows where it stands."""

    def __init__(self, value: Any, place: Place = ()) -> None:
        self.value = value
        self.place = place

    def fault(self, cause: str) -> BoardFaultError:
        return BoardFaultError(cause, self.place)

    @property
    def name(self) -> str:
        return quoted(next((key for key in reversed(self.place) if isinstance(key, str)), "board"))

    def typed(self, kind: type[T]) -> T:
        if not isinstance(self.value, kind):
            raise self.fault(_("{name} has a value of the wrong kind.", name=self.name))
        return self.value

    def items(self) -> list["Node"]:
        return [Node(item, (*self.place, at)) for at, item in enumerate(self.typed(list))]

    def entries(self) -> dict[str, "Node"]:
        return {key: Node(item, (*self.place, key)) for key, item in self.typed(dict).items()}

    def table(self, needed: Iterable[str], optional: Iterable[str] = ()) -> dict[str, "Node"]:
        entries, known = self.entries(), [*needed, *optional]
        if not self.place:
            self._check_above_headings(known)
        for key, node in entries.items():
            if key not in known:
                fault = _("There is no key {key}.", key=quoted(key))
                raise node.fault(did_you_mean(fault, key, known))
        for key in needed:
            if key not in entries:
                raise self.fault(_("{key} is missing.", key=key))
        return entries

    def _check_above_headings(self, keys: list[str]) -> None:
        """In TOML, all that follows a heading belongs to it, which people don't expect."""
        for heading, node in self.entries().items():
            for part in node.items() if isinstance(node.value, list) else [node]:
                below = part.entries() if isinstance(part.value, dict) else {}
                if key := next((key for key in keys if key in below), None):
                    cause = _(
                        "{key} stands below the heading {heading}, and so counts as part of it. "
                        "Move it above the first heading in square brackets.",
                        key=key,
                        heading=quoted(heading),
                    )
                    raise below[key].fault(cause)

    def read(self, reader: Callable[[Any, Any, str], T], allowed: object) -> T:
        try:
            return reader(self.value, allowed, self.name)
        except RefusalError as refusal:
            raise self.fault(str(refusal)) from None

    def check_format(self, newest: int) -> None:
        version = self.entries().get("format")
        if version and version.read(whole_number, range(1, 1000)) > newest:
            raise version.fault(_("This board is for a newer release. Update to open it."))


def read_once(read_board: Callable[[Any], T]) -> Callable[[Any], T]:
    """The same reader, for saved games. Each holds its board, and most hold the same one."""
    remembered = lru_cache(maxsize=8)(lambda text: read_board(json.loads(text)))
    return lambda data: remembered(json.dumps(data))


def load_board(text: str) -> dict[str, Any]:
    try:
        data: dict[str, Any] = tidied(tomllib.loads(shallow(text)))
    except (ValueError, RecursionError) as error:
        cause = _mistake(str(error), text)
        raise RefusalError(_("The board can't be read: {cause}.", cause=cause)) from None
    return data


def _mistake(complaint: str, text: str) -> str:
    place = re.search(r"\(at line (\d+),", complaint)
    line = place[1] if place else text.rstrip().count("\n") + 1
    return next(
        _(words, n=line) for start, words in _MISTAKES.items() if re.match(start, complaint)
    )


def tidied(value: Any) -> Any:
    """The value without capitals, and with only what JSON can hold, since it goes into saves."""
    if isinstance(value, dict):
        return {folded(key): tidied(part) for key, part in value.items()}
    if isinstance(value, list):
        return [tidied(part) for part in value]
    return value if isinstance(value, int) else folded(str(value))


def parse_board(text: str, read_board: Callable[[dict[str, Any]], object]) -> dict[str, Any]:
    """The data of a file that the game's reader accepts."""
    data = load_board(text := straightened(text))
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
