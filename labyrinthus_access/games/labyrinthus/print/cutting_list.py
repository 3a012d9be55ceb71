"""The lengths of string for the walls of a craft set."""

from labyrinthus_access.core.grid import square_at
from labyrinthus_access.narration.language import _
from labyrinthus_access.tactile.model import Chapter, PrintSet, Tiling, Wall, wall_runs


def cutting_list(printed: PrintSet, tiling: Tiling) -> Chapter:
    runs = wall_runs(printed.walls)
    runs.sort(key=lambda run: (1, run[0]) if run[0][0] == run[1][0] else (0, run[0][::-1]))
    lengths = [
        round((x2 - x1) * tiling.square[0] + (y2 - y1) * tiling.square[1])
        for (x1, y1), (x2, y2) in runs
    ]
    total = _(
        "The walls take {count} lengths, {total} mm in all.", count=len(runs), total=sum(lengths)
    )
    lines = (
        _("{length} mm: {place}.", length=length, place=_place(run))
        for length, run in zip(lengths, runs, strict=True)
    )
    return Chapter(_("Cutting list"), [total, *lines])


def _place(run: Wall) -> str:
    (x1, y1), (x2, y2) = run
    if y1 == y2:
        first, last = square_at(x1 + 1, y1 or 1), square_at(x2, y1 or 1)
    else:
        first, last = square_at(x1 or 1, y1 + 1), square_at(x1 or 1, y2)
    squares = first if first == last else _("{first} to {last}", first=first, last=last)
    if y1 == y2:
        return (
            _("below {squares}", squares=squares) if y1 else _("above {squares}", squares=squares)
        )
    return (
        _("right of {squares}", squares=squares) if x1 else _("left of {squares}", squares=squares)
    )
