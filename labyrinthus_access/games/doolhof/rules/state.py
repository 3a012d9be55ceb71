"""A position of Doolhof."""

from typing import NamedTuple


class Piece(NamedTuple):
    field: str | None
    """None once it is home."""

    tokens: int
    """Its player's balance over the series."""

    returning: bool = False
    to_miss: int = 0
    may_pay: bool = False
    """Whether its first turn after landing on dots is still to come."""


class State(NamedTuple):
    pieces: tuple[Piece, ...]
    cashbox: int
    arrivals: tuple[int, ...]
    """The seats in the order that they last moved. On one field, a later piece lies on top."""

    throwers: tuple[int, ...]
    """The seats that are throwing for the start."""

    throws: tuple[int, ...] = ()
    starter: int | None = None
    relay_steps: int | None = None
    turn: int = 0
    turns: int = 0
    steps: int | None = None
    """Those of the move that is due."""

    paid: bool = False
    over: bool = False
    trail: tuple[tuple[int, str], ...] = ()
    """Each seat with each field that it has moved to, once, and the latest last."""

    @property
    def piece(self) -> Piece:
        return self.pieces[self.turn]

    @property
    def home_seats(self) -> tuple[int, ...]:
        return tuple(seat for seat, piece in enumerate(self.pieces) if piece.field is None)

    def stack(self, field: str | None) -> list[int]:
        """The seats on a field, from the bottom up."""
        return [seat for seat in self.arrivals if field and self.pieces[seat].field == field]

    def above(self, seat: int) -> list[int]:
        """The seats that lie on top of this one, from the bottom up."""
        stack = self.stack(self.pieces[seat].field)
        return stack[stack.index(seat) + 1 :] if stack else []

    def pinned_by(self, seat: int) -> int | None:
        return next(iter(self.above(seat)), None)

    def with_piece(self, piece: Piece) -> "State":
        """With another piece for the seat to act."""
        turn = self.turn
        return self._replace(pieces=(*self.pieces[:turn], piece, *self.pieces[turn + 1 :]))
