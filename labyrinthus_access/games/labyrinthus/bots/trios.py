"""The exact draws for three pieces on the rulebook's board, which are too slow to solve in play.

They are kept in a file, in thousandths. Its first line is a checksum of the moves that they were
solved for, so no other board or variant gets them.
"""

from collections.abc import Iterator
from itertools import combinations_with_replacement
from pathlib import Path
from textwrap import fill
from zlib import crc32

from ..rules.actions import Movement, Team
from .solver import solve_alone

FILE = Path(__file__).with_name("trios.txt")
UNIT = 1000


def _checksum(movement: Movement) -> str:
    facts = sorted(movement.targets.items()), sorted(movement.board.bumped_to.items())
    return str(crc32(repr((facts, tuple(movement.variant))).encode()))


def _teams(movement: Movement) -> Iterator[Team]:
    return combinations_with_replacement(sorted(movement.targets), 3)


def solved_trios(movement: Movement) -> dict[Team, float]:
    """The mean draws that each sorted team needs, or nothing if the file is for other moves."""
    checksum, _newline, values = FILE.read_text("ascii").partition("\n")
    if checksum != _checksum(movement):
        return {}
    return {team: int(n) / UNIT for team, n in zip(_teams(movement), values.split(), strict=True)}


def trios_text(movement: Movement) -> str:
    """What the file should hold. A team that can't occur gets a 0."""
    left = solve_alone(movement, 3)
    values = " ".join(str(round(UNIT * left.get(team, 0.0))) for team in _teams(movement))
    return f"{_checksum(movement)}\n{fill(values, 100)}\n"
