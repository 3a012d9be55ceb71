"""What a game hands over to be printed. Every format is made from this."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple

from .order import Order
from .sheet import Point, Shape

Corner = tuple[int, int]
"""A crossing of the grid, from (0, 0) at the top left. It also names the square below and right."""

Wall = tuple[Corner, Corner]


class Look(NamedTuple):
    """How squares are drawn in one format."""

    size: Point
    format: str

    @property
    def braille(self) -> bool:
        return self.format != "large-print"

    @property
    def solid(self) -> bool:
        return self.format == "stl"


class Square(NamedTuple):
    draw: Callable[[Look], list[Shape]]
    """Its content, around (0, 0)."""

    floor: str | None
    """The layer of its rectangle, or None where it draws its own outline."""


class KeyItem(NamedTuple):
    shapes: list[Shape]
    """Around (0, 0)."""

    symbol: str
    meaning: str


class Chapter(NamedTuple):
    title: str
    paragraphs: Sequence[str]


class Cutouts(NamedTuple):
    """Loose parts of one size, such as tiles or cards."""

    part: str
    size: Point
    faces: Sequence[list[Shape]]
    """Each is one part with its cutting line, around (0, 0)."""

    raised: bool = True
    """What has nothing to raise never takes up swell paper."""


class Step(NamedTuple):
    text: str
    part: str | None = None
    """The part without which it is left out."""

    minutes: float = 0
    """An estimate of the work."""

    needs: Sequence[str] = ()
    """Its materials."""


class BrailleFigure(NamedTuple):
    """A picture in braille cells."""

    title: str
    part: str
    pages: Callable[[int, int], Iterable[list[str]]]
    """For so many cells a line and lines a page."""


class Model(NamedTuple):
    """One file for a 3D printer."""

    name: str
    solid: Any
    ground: float | None = None
    """The height above which its walls and symbols stand, where a second colour helps."""


@dataclass(frozen=True)
class PrintSet:
    title: str
    caption: str
    """The heading of the board's sheets."""

    columns: int
    lines: int
    least_size: Point
    """The smallest square in which fingers can still read the content, beside the pieces."""

    squares: Mapping[Corner, Square]
    walls: frozenset[Wall]
    """Each is one square long, and runs right or down."""

    key: Callable[[Look], Sequence[KeyItem]]
    sign_key: Callable[[], Sequence[str]]
    """What the signs of the embossed set mean."""

    rules: Chapter
    reference: Chapter
    """What to look up during play."""

    listing: Chapter
    """The board in words."""

    players: int
    """The most that it takes. Where an order is passed below, its players are filled in."""

    cutouts: Callable[[Order], Iterable[Cutouts]]
    assembly: Callable[[Order], list[Step]]
    """The game's own steps for putting a format together."""

    braille_figures: Callable[[Order], Iterable[BrailleFigure]]
    solids: Callable[["PrintSet", Order], Iterable[Model]]
    """It imports the geometry kernel only when it is called."""

    growth: float = 1.05
    """How far squares may grow to fill the paper. Not at all, where loose parts must fit them."""

    rim: float = 0.0
    """More room round the board, for what its squares draw outside it."""

    overhang: Point = (0.0, 0.0)
    """For hexagons: how far even lines are moved right, and how far corners reach up and down."""

    is_base: bool = False
    """Whether tiles cover the board, so that it isn't worth raising."""

    cutting_list: Callable[["PrintSet", "Tiling"], Chapter] | None = None
    set_up: Chapter | None = None
    """How the parts lie at the start of one game."""

    def chapters(self, order: Order) -> dict[str, Chapter]:
        """What the players read, by the name of its file."""
        chapters = {"rules": self.rules, "reference": self.reference} if order.has("rules") else {}
        return chapters | ({"set-up": self.set_up} if self.set_up and order.has("board") else {})


class Tiling(NamedTuple):
    """How a board is spread over sheets."""

    page: Point
    square: Point
    columns: list[range]
    lines: list[range]

    @property
    def sheets(self) -> int:
        return len(self.columns) * len(self.lines)


def wall_runs(walls: frozenset[Wall]) -> list[Wall]:
    """The walls, joined into straight runs."""
    runs = []
    for start, end in sorted(walls):
        across, down = end[0] - start[0], end[1] - start[1]
        if ((start[0] - across, start[1] - down), start) not in walls:
            while (end, (end[0] + across, end[1] + down)) in walls:
                end = (end[0] + across, end[1] + down)
            runs.append((start, end))
    return runs
