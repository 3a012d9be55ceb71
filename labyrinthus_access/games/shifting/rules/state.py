"""A position of the Shifting Maze."""

from collections.abc import Sequence
from typing import NamedTuple

from labyrinthus_access.core.rules import Event, all_of

from .events import Pushed, Walked
from .geometry import SPARE, Entry, Grid, Tile, carried, ridden
from .layout import TREASURES, BoxTile, homes
from .maze import Maze

HIDDEN = "?"
"""Stands in a seat's view for a card that it may not see."""

Cards = tuple[tuple[str, ...], ...]


class State(NamedTuple):
    maze: Maze
    tiles: tuple[BoxTile, ...]
    """Which tile of the box lies on each place."""

    pieces: tuple[int, ...]
    cards: Cards
    """Each seat's cards that are still face down, the top one first."""

    found: Cards
    children: bool = False
    turn: int = 0
    turns: int = 0
    """How many have been played, by all seats together."""

    last_find: int = 0
    """How many turns had been played when a card was last turned."""

    forbidden: str | None = None
    walking: bool = False
    """Whether the push of this turn has been made."""

    aim: str | None = None
    """In the children's variant, the card that the player has chosen for this turn."""

    posed: bool = False
    """Whether this is a puzzle, in which nothing follows the goal."""

    winner: int | None = None
    recent: tuple[tuple[Event, ...], ...] = ()
    """The public events of the last round, turn by turn."""

    @property
    def spare(self) -> Tile:
        return self.maze.tile(SPARE)

    @property
    def grid(self) -> Grid:
        return self.maze.grid

    @property
    def treasures(self) -> list[str]:
        """Those that are in this maze."""
        held = {tile.treasure for tile in self.tiles}
        return [treasure for treasure in TREASURES if treasure in held]

    def home(self, seat: int) -> int:
        return homes(self.grid, len(self.pieces))[seat]

    def place_of(self, treasure: str) -> int:
        return next(place for place, tile in enumerate(self.tiles) if tile.treasure == treasure)

    def seen_cards(self, seat: int) -> tuple[str, ...]:
        """The cards that their owner may look at."""
        return self.cards[seat] if self.children else self.cards[seat][:1]

    def goals(self, seat: int) -> list[int]:
        """The places that a seat is making for, as far as this view shows."""
        if not self.cards[seat]:
            return [] if self.children else [self.home(seat)]
        wanted = (self.aim,) if self.aim and seat == self.turn else self.seen_cards(seat)
        return [self.place_of(card) for card in wanted if card != HIDDEN]

    def region(self, seat: int) -> list[int]:
        return self.maze.region(self.pieces[seat])

    def pushed(self, entry: Entry, spare: Tile) -> "State":
        """The board after a push, whether or not the rules allow it."""
        tiles = list(self.tiles)
        for place in (*entry.squares, SPARE):
            tiles[carried(place, entry)] = self.tiles[place]
        return self._replace(
            maze=self.maze.pushed(entry, spare),
            tiles=tuple(tiles),
            pieces=tuple(ridden(piece, entry) for piece in self.pieces),
            forbidden=entry.opposite.name,
            walking=True,
        )

    def before(self, pushes: Sequence[Pushed]) -> "State":
        """The board as it was before these pushes, which were the last ones."""
        state = self
        for pushed in reversed(pushes):
            # The spare may have been turned after it came out, so it goes back as it then lay.
            state = state.pushed(self.grid.entries[pushed.at].opposite, pushed.out)
        return state

    def turns_since_walk(self, seat: int) -> tuple[tuple[Event, ...], ...]:
        """The recent turns that came after a seat's last walk."""
        walks = [
            at
            for at, turn in enumerate(self.recent)
            if any(walked.seat == seat for walked in all_of(turn, Walked))
        ]
        return self.recent[walks[-1] + 1 if walks else 0 :]

    def walked(self, square: int) -> "State":
        """The board with the piece of the seat to act on this square."""
        turn = self.turn
        return self._replace(pieces=(*self.pieces[:turn], square, *self.pieces[turn + 1 :]))
