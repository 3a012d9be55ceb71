"""Opens saved games as tables, for tests that look behind the seat handles."""

from labyrinthus_access.core.scheduler import InlineScheduler
from labyrinthus_access.table.table import Table


def load_table(path, saves):
    return Table(saves.read(path), saves, InlineScheduler(), key=path)
