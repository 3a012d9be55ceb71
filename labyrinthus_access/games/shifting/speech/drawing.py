"""The board on the screen, in characters. Colour only repeats what they already show."""

from labyrinthus_access.games.protocol import Drawing
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.language import _

from ..rules.geometry import NAMES, SPARE, STRIDE
from ..rules.state import State
from .treasures import name_of

WALL = "█"
INSIDE = 3
WIDTH = INSIDE + 2
MARGIN = 2
ARROWS = {"down": "v", "up": "^", "right": ">", "left": "<"}
Runs = list[tuple[str, str]]


def draw_board(audience: Audience, view: State, seat: int, cursor: int) -> Drawing:
    letters, region, goals = audience.letters(), view.region(seat), view.goals(seat)

    def tile(place: int) -> list[Runs]:
        marks = [("exit", "*")] if place in goals else []
        marks += [(f"piece-{s + 1}", letters[s]) for s, at in enumerate(view.pieces) if at == place]
        if not marks and view.tiles[place].treasure:
            marks = [("", "+")]
        return _tile(view.maze.tile(place), marks, "." if place in region else " ")

    def arrow(square: int, *ways: str) -> str:
        entry = view.grid.entries.get(NAMES[square])
        if entry is None or entry.direction not in ways:
            return " "
        return "x" if entry.name == view.forbidden else ARROWS[entry.direction]

    heading = "".join(f"  {NAMES[at][0]}{arrow(at, 'down')} " for at in view.grid.lines[0])
    rows: list[Runs] = [[("", " " * MARGIN + heading)]]
    for line in view.grid.lines:
        top, middle, bottom = zip(*map(tile, line), strict=True)
        left = NAMES[line[0]][1] + arrow(line[0], "right")
        for lead, runs, tail in (
            ("  ", top, " "),
            (left, middle, arrow(line[-1], "left")),
            ("  ", bottom, " "),
        ):
            rows.append([("", lead), *(run for part in runs for run in part), ("", tail)])
    feet = "".join(arrow(at, "up").center(WIDTH) for at in view.grid.lines[-1])
    rows.append([("", " " * MARGIN + feet)])
    for row, runs_of_spare in zip(rows[1:], tile(SPARE), strict=False):
        row += [("", " "), *runs_of_spare]
    position = (MARGIN + cursor % STRIDE * WIDTH + WIDTH // 2, 2 + cursor // STRIDE * 3)
    return Drawing(rows, position, _legend(audience, view, seat))


def _tile(shape: str, marks: Runs, floor: str) -> list[Runs]:
    def edge(side: str) -> Runs:
        return [("wall", WALL + (" " if side in shape else WALL) * INSIDE + WALL)]

    if len(marks) > INSIDE:
        marks = [*marks[: INSIDE - 1], ("", "&")]
    free = INSIDE - len(marks)
    inside = [("passage", floor * (free // 2)), *marks, ("passage", floor * (free - free // 2))]
    left, right = (("wall", " " if side in shape else WALL) for side in "WE")
    return [edge("N"), [left, *inside, right], edge("S")]


def standings(audience: Audience, view: State) -> list[str]:
    """A short line for each player."""
    return [
        _("{name}: {count} to go", name=audience.name(seat), count=len(cards))
        for seat, cards in enumerate(view.cards)
    ]


def _legend(audience: Audience, view: State, seat: int) -> list[str]:
    players = map(" ".join, zip(audience.letters(), standings(audience, view), strict=True))
    goals = [name_of(view.tiles[place].treasure) for place in view.goals(seat)]
    goal = goals[0] if len(goals) == 1 else _("goal")
    return [*players, _("* {goal}, + treasure, . reach", goal=goal), _("The spare is top right.")]
