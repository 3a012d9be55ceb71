"""How many turns a piece needs from each field, alone on the board and choosing well."""

from functools import cache

from ..rules.walks import THROWS, Walks

# What a token is worth in turns. It is little, since the winner gets it back.
TURNS_A_DOT = 0.15
PRECISION = 0.01


class Pace:
    """Its tables are solved on first use."""

    def __init__(self, walks: Walks) -> None:
        self._board = walks.board
        self._ends = cache(walks.ends_by_throw)
        self.table = cache(self._solve)

    def turns(self, field: str | None, home: str, *, returning: bool, steps: int | None) -> float:
        """To get home, with a throw each turn or with the steps of a relay race."""
        if field is None:
            return 0.0
        homeward, goal = self.table(home, steps), self._board.goal
        return homeward[field] if returning else self.table(goal, steps)[field] + homeward[goal]

    def _solve(self, end: str, steps: int | None) -> dict[str, float]:
        board, throws = self._board, [steps] if steps else THROWS
        # A move can stop on its target with any throw that is enough to get there.
        within = board.routes(end, {*board.dots, board.goal})
        fields = list(board.distances[end])[1:]
        open_throws = {
            field: [n for n in throws if field not in within or len(within[field]) - 1 > n]
            for field in fields
        }
        tolls = {field: TURNS_A_DOT * board.dots.get(field, 0) for field in fields}
        turns = {end: 0.0} | {field: 3.0 * board.distances[end][field] for field in fields}
        landing = turns | {field: turns[field] + tolls[field] for field in fields}
        # Nearest first, so that a sweep or two settles nearly everything.
        change = PRECISION
        while change >= PRECISION:
            change = 0
            for field in fields:
                ends = self._ends(field)
                best = (min(map(landing.__getitem__, ends[n - 1])) for n in open_throws[field])
                value = 1 + sum(best) / len(throws)
                change = max(change, abs(value - turns[field]))
                turns[field], landing[field] = value, value + tolls[field]
        return turns
