"""Where a move can end."""

from collections.abc import Collection, Iterable

from .board import Board, Route

THROWS = range(1, 7)


class Walks:
    """A set of fields is an integer here, with a bit for each in reading order."""

    def __init__(self, board: Board) -> None:
        self.board = board
        self._index = {field: at for at, field in enumerate(board.fields)}
        self._near = [self._bits(board.ways[field].values()) for field in board.fields]
        self._onward = [
            [(self._index[there], 1 << self._index[there]) for there in board.ways[field].values()]
            for field in board.fields
        ]
        self._fixed_stops = self._bits((board.goal, *board.dots))

    def _bits(self, fields: Iterable[str]) -> int:
        return sum({1 << self._index[field] for field in fields})

    def _fields(self, bits: int) -> list[str]:
        fields = []
        while bits:
            lowest = bits & -bits
            fields.append(self.board.fields[lowest.bit_length() - 1])
            bits ^= lowest
        return fields

    def ends(self, start: str, steps: int, stops: Iterable[str] = ()) -> list[str]:
        """The goal and the dots always stop a move. ``stops`` are the other fields that do."""
        return self._fields(self._ends(start, steps, self._bits(stops))[-1])

    def ends_by_throw(self, start: str, stops: Iterable[str] = ()) -> list[list[str]]:
        """Without ``stops``, for a piece that is alone on the board."""
        return list(map(self._fields, self._ends(start, THROWS[-1], self._bits(stops))))

    def routes(self, start: str, steps: int, stops: Collection[str]) -> dict[str, Route]:
        """A walk to each end of a move, and to the fields on the way. ``stops`` are all of them."""
        found: dict[str, Route] = {}
        walks: list[Route] = [(start,)]
        for _step in range(steps):
            walks = [
                (*walk, there)
                for walk in walks
                if walk[-1] == start or walk[-1] not in stops
                for there in self.board.ways[walk[-1]].values()
                if there not in walk
            ]
            found |= {w[-1]: w for w in reversed(walks) if not (w[-1] in stops and w[-1] in found)}
        return found

    def _ends(self, start: str, most: int, stops: int) -> list[int]:
        """For each number of steps. Walks over the same fields to the same end are kept once."""
        stops |= self._fixed_stops
        walks = {(self._index[start], 1 << self._index[start])}
        stopped, longest, found = 0, 0, []
        for step in range(1, most + 1):
            reached = 0
            for at, entered in walks:
                reached |= self._near[at] & ~entered
            stopped |= reached & stops
            longest = reached or longest
            found.append(stopped | reached or longest)
            if step < most:
                walks = {
                    (there, entered | bit)
                    for at, entered in walks
                    for there, bit in self._onward[at]
                    if not bit & entered and not bit & stops
                }
        return found
