"""Opens tables, for tests that look behind the seat handles."""

from labyrinthus_access.core.scheduler import InlineScheduler
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.storage.save_format import Record
from labyrinthus_access.table.seating import new_setup
from labyrinthus_access.table.table import Table

from .memory import MemorySaves


def load_table(path, saves):
    return Table(saves.read(path), saves, InlineScheduler(), key=path)


def new_table(game, people=("Ana", "Bo"), bots=0, seed=1, scheduler=None, **options):
    """It saves itself in memory. Changes to its state must come before its first handle."""
    setup = new_setup(GAMES[game], options, people, bots, "normal", seed)
    return Table(Record(setup, []), MemorySaves(), scheduler or InlineScheduler())
