"""Brings together two copies of a file, which may each have gone their own way."""

import json
from collections import Counter
from collections.abc import Sequence
from typing import Any

from .save_format import parse_line
from .store import SOLVED, TOLD


def holds(later: bytes, earlier: bytes) -> bool:
    """Whether one saved game is the other, or a later moment of it."""
    (head, *actions), (old_head, *old) = (
        [_plain(line) for line in _lines(content)] or [b""] for content in (later, earlier)
    )
    facts, old_facts = _fields(head), _fields(old_head)
    # Play changes the first line: it notes aids, and options such as the assistance.
    same = facts and all(facts.get(key) == old_facts.get(key) for key in ("game", "seed", "seats"))
    if not (same or head == old_head) or actions[: len(old)] != old:
        return False
    return len(actions) > len(old) or len(head) >= len(old_head)


def merged(present: bytes, packed: bytes) -> bytes:
    """The lines of records or progress that are here, and then those that only a backup has."""
    here, there = _lines(present), _lines(packed)
    added = _beyond(there, here)
    lines = [*here, *added]
    # The last line about a puzzle counts. Where both copies have played, the better must be last.
    theirs = _last_lines(added)
    for subject, (worth, line) in _last_lines(_beyond(here, there)).items():
        if subject in theirs and worth > theirs[subject][0]:
            lines.remove(line)
            lines.append(line)
    return b"".join(line + b"\n" for line in lines)


def _beyond(lines: Sequence[bytes], others: Sequence[bytes]) -> list[bytes]:
    """A line may rightly occur twice, so each of the others matches only one."""
    unmatched, found = Counter(map(_plain, others)), []
    for line in lines:
        unmatched[plain := _plain(line)] -= 1
        if unmatched[plain] < 0:
            found.append(line)
    return found


def _last_lines(lines: Sequence[bytes]) -> dict[tuple[str, ...], tuple[int, bytes]]:
    """For each game's level and each daily puzzle, how good its last line is, and that line."""
    found: dict[tuple[str, ...], tuple[int, bytes]] = {}
    for line in lines:
        match _fields(line):
            case {"puzzle": str(game), "reached": int(level)}:
                found[(game,)] = (level, line)
            case {"daily": str(game), "date": str(date), "outcome": str(outcome)}:
                found[game, date] = ({TOLD: 1, SOLVED: 2}.get(outcome, 0), line)
    return found


def _lines(content: bytes) -> list[bytes]:
    return [line for line in content.splitlines() if line.strip()]


def _plain(line: bytes) -> bytes:
    """The same for two lines that differ only in their spaces, escapes or order of keys."""
    found = parse_line(line.decode(errors="replace"))
    return line if found is None else json.dumps(found, sort_keys=True).encode()


def _fields(line: bytes) -> dict[str, Any]:
    found = parse_line(line.decode(errors="replace"))
    return found if isinstance(found, dict) else {}
