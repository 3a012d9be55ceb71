"""Where a player stands, by all that they have achieved: their levels, streaks and stars."""

import datetime
from collections.abc import Collection, Sequence

from labyrinthus_access.core.levels import PUZZLE_LEVELS, STARS
from labyrinthus_access.games.assistance import HINT, UNDO, most_of
from labyrinthus_access.games.journey import Stop, stops
from labyrinthus_access.storage.store import (
    SOLVED,
    TOLD,
    DailyResult,
    Effort,
    ProgressBook,
    PuzzleResult,
    StageResult,
)

STRUGGLE = 3
"""This many misses and hints together show that a puzzle is too hard for now."""


class Standing:
    def __init__(self, progress: ProgressBook) -> None:
        achieved, self.faults = progress.read()
        self._puzzles = [one for one in achieved if isinstance(one, PuzzleResult)]
        self._dailies = {(d.game, d.date): d.effort for d in achieved if isinstance(d, DailyResult)}
        stages = sorted(one for one in achieved if isinstance(one, StageResult))
        self._stars = dict(stages)

    def level(self, game: str) -> int:
        reached = (one.reached for one in reversed(self._puzzles) if one.game == game)
        return next(reached, PUZZLE_LEVELS[0])

    def solved(self, game: str) -> int:
        """How many puzzles, apart from the daily ones."""
        return sum(one.game == game and one.effort.outcome == SOLVED for one in self._puzzles)

    def daily(self, game: str, date: datetime.date) -> Effort:
        return self._dailies.get((game, date), Effort())

    def streak(self, game: str, date: datetime.date) -> int:
        """The days in a row that are solved, up to this one. While it is open, up to its eve."""
        outcome, last = self.daily(game, date).outcome, date.toordinal()
        days = {
            day.toordinal()
            for (name, day), effort in self._dailies.items()
            if name == game and effort.outcome == SOLVED
        }
        first = last = last if outcome in (SOLVED, TOLD) else last - 1
        while first in days:
            first -= 1
        return last - first

    def stars(self, stop: Stop) -> int:
        """The most that it has ever earned."""
        return self._stars.get(stop.id, 0)

    @property
    def has_stars(self) -> bool:
        return bool(self._stars)

    def next_stop(self) -> Stop | None:
        """The first without a star, or None at the journey's end."""
        return next((stop for stop in stops() if not self.stars(stop)), None)

    def is_open(self, stop: Stop) -> bool:
        """Whatever has been reached stays open, and the final games can be played in any order."""
        reached = max((other.number for other in stops() if self.stars(other)), default=0)
        return all(other.is_final for other in stops()[reached : stop.number - 1])


def level_after(level: int, played: int, effort: Effort) -> int:
    """The player's level after a puzzle. One of another level can only raise it."""
    if played != level:
        return max(level, played) if effort.flawless else level
    if effort.flawless:
        return min(level + 1, PUZZLE_LEVELS[-1])
    struggled = effort.outcome == TOLD or effort.misses + effort.hints >= STRUGGLE
    return max(level - struggled, PUZZLE_LEVELS[0])


def stars_for_puzzles(efforts: Sequence[Effort]) -> int:
    """One for getting through, one for solving all, and one for needing no second try or hint."""
    return 1 + all(e.outcome == SOLVED for e in efforts) + all(e.flawless for e in efforts)


def stars_for_game(stop: Stop, *, won: bool, aids: Collection[str], assist: str) -> int:
    """One for finishing, one for winning, and one for no more help than the stage's own."""
    unaided = most_of((*aids, assist)) == assist and not {HINT, UNDO} & set(aids)
    if won and unaided:
        return STARS[-1]
    return 0 if stop.is_final else 1 + won
