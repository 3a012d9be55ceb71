"""Opens tables, new or saved, and hands out every person's seat at them."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from labyrinthus_access.core.scheduler import Scheduler
from labyrinthus_access.games.challenges import Puzzle
from labyrinthus_access.games.options import as_before
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.storage.save_format import Record, Setup
from labyrinthus_access.storage.store import SavedGames, SaveKey

from .handle import SeatHandle
from .seating import game_of
from .table import Table

SEARCHED = 100
"""Each game has to be played through to see whether it is over, which takes time."""


class Lobby:
    def __init__(self, saves: SavedGames, scheduler: Scheduler) -> None:
        self._saves = saves
        self._scheduler = scheduler

    def new_game(self, setup: Setup) -> SeatHandle:
        """A game that saves itself."""
        return SeatHandle(Table(Record(setup, []), self._saves, self._scheduler))

    def scripted_game(self, setup: Setup, draws: Sequence[int]) -> SeatHandle:
        """A game whose first draws are given. It isn't saved, and counts for no record."""
        return SeatHandle(Table(Record(setup, []), None, self._scheduler, script=draws))

    def posed_game(self, setup: Setup, puzzle: Puzzle[Any]) -> SeatHandle:
        """One attempt at a puzzle. It isn't saved, and counts for no record."""
        return SeatHandle(Table(Record(setup, []), None, self._scheduler, puzzle=puzzle))

    def saved_game(self, key: SaveKey) -> SeatHandle:
        """Raises a refusal if it can't be opened. Merely opening it changes nothing."""
        return SeatHandle(Table(self._saves.read(key), self._saves, self._scheduler, key=key))

    def brought_game(self, record: Record) -> SeatHandle:
        """One that was saved elsewhere. Raises a refusal if it can't be opened."""
        options = as_before(game_of(record.setup).options, record.setup.options)
        record = replace(record, setup=replace(record.setup, options=options))
        return SeatHandle(Table(record, self._saves, self._scheduler))

    def recent_games(
        self, *, over: bool, among: int = SEARCHED
    ) -> Iterator[tuple[SaveKey, SeatHandle]]:
        """Among the last games, those that are finished, or those that can be played on."""
        for key in self._saves.recent()[:among]:
            with suppress(RefusalError, OSError):
                handle = self.saved_game(key)
                if (handle.position.turn is None) == over:
                    yield key, handle

    def unfinished_stage(self, stage: str) -> SeatHandle | None:
        """The last game for this stage of the journey, if it can be played on."""
        for key in self._saves.recent()[:SEARCHED]:
            with suppress(RefusalError, OSError):
                if self._saves.read(key).setup.stage == stage:
                    handle = self.saved_game(key)
                    return None if handle.position.turn is None else handle
        return None
