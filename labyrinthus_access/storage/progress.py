"""A profile's progress in the puzzles and the journey, a line for each thing that was achieved."""

import datetime
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any

from labyrinthus_access.core.levels import PUZZLE_LEVELS, STARS
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError

from .files import no_limit
from .line_file import append_line, read_lines
from .store import OUTCOMES, Achievement, DailyResult, Effort, PuzzleResult, StageResult

FORMAT = 1
COUNTS = range(1_000_000)


class ProgressFile:
    def __init__(self, home: Path, check_room: Callable[[], None] = no_limit) -> None:
        self._check_room = check_room
        self._path = home / "progress.jsonl"

    def read(self) -> tuple[list[Achievement], list[str]]:
        """Oldest first, and what the player should know about lines that couldn't be read."""
        try:
            lines = read_lines(self._path)
        except RefusalError as refusal:
            return [], [str(refusal)]
        found = {number: _achievement(line) for number, line in lines.items()}
        unread = [number for number, achievement in found.items() if achievement is None][:1]
        return list(filter(None, found.values())), [_fault(n, lines[n]) for n in unread]

    def add(self, achievement: Achievement) -> None:
        self._check_room()
        append_line(self._path, {"format": FORMAT, **_written(achievement)})


def _fault(number: int, line: Any) -> str:
    match line:
        case {"format": int(version)} if version > FORMAT:
            return _(
                "A newer release wrote line {n} of the progress file. Update to count it.", n=number
            )
    return _("Line {n} of the progress file can't be read. The other lines still count.", n=number)


def _written(achievement: Achievement) -> dict[str, Any]:
    match achievement:
        case PuzzleResult(game, level, effort, reached):
            return {"puzzle": game, "level": level, **effort._asdict(), "reached": reached}
        case DailyResult(game, date, effort):
            return {"daily": game, "date": date.isoformat(), **effort._asdict()}
        case StageResult():
            return achievement._asdict()


def _achievement(line: Any) -> Achievement | None:
    match line:
        case {"format": 1, "stage": str(stage), "stars": int(stars)} if stars in STARS:
            return StageResult(stage, stars)
        case {"format": 1, "puzzle": str(game), "level": int(level), "reached": int(reached)}:
            if (effort := _effort(line)) and level in PUZZLE_LEVELS and reached in PUZZLE_LEVELS:
                return PuzzleResult(game, level, effort, reached)
        case {"format": 1, "daily": str(game), "date": str(date)} if effort := _effort(line):
            with suppress(ValueError):
                return DailyResult(game, datetime.date.fromisoformat(date), effort)
    return None


def _effort(line: Any) -> Effort | None:
    match line:
        case {"misses": int(misses), "hints": int(hints), "outcome": str(outcome)}:
            if misses in COUNTS and hints in COUNTS and outcome in OUTCOMES:
                return Effort(misses, hints, outcome)
    return None
