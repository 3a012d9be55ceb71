"""Moving through a list, and picking from it by number."""

from collections.abc import Sequence
from typing import TypeVar

T = TypeVar("T")


def stepped(values: Sequence[T], value: T, step: int) -> T:
    """The next or the previous value, wrapping round."""
    return values[(values.index(value) + step) % len(values)] if value in values else values[0]


def moved_in_list(key: str, index: int, count: int) -> int | None:
    """Where a key moves the selection in a list that wraps, or None if it isn't such a key."""
    moves = {"up": index - 1, "down": index + 1, "home": 0, "end": -1}
    return moves[key] % count if key in moves else None


def starting_at(items: Sequence[T], index: int) -> list[T]:
    """All of them, going round from this one."""
    return [*items[index:], *items[:index]]


def as_number(text: str) -> int | None:
    """The number that a key or a line spells, if it is one."""
    return int(text) if text.isdecimal() and len(text) < 10 else None
