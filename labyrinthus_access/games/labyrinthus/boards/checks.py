"""Checks that a board's draws and its walls tell the same story, and that every game can end."""

from collections.abc import Collection, Iterator
from functools import cache

from labyrinthus_access.core.grid import routes_from
from labyrinthus_access.narration.language import _

from ..rules.board import DRAWS, Board


def faults(board: Board) -> Iterator[tuple[str, str]]:
    """Each fault: the square that it is about, or two from ``between``, and the cause."""
    yield from _by_draws(board)
    yield from _by_hand(board)
    yield from _gaps(board)


def between(squares: Collection[str]) -> str:
    return " ".join(sorted(squares))


def _gaps(board: Board) -> Iterator[tuple[str, str]]:
    """Where no draw takes a piece from one part of the maze to another, there must be a wall."""

    def part(square: str) -> object:
        return board.area_at.get(square, square)

    linked = {
        frozenset((part(square), part(target)))
        for square in board.stands
        for draw in DRAWS
        for target in board.targets(square, draw)
    }
    for one, other in sorted(map(sorted, board.openings)):
        parts = frozenset((part(one), part(other)))
        meant = all(square in board.pips or square in board.area_at for square in (one, other))
        if meant and len(parts) > 1 and parts not in linked:
            cause = _(
                "The wall between {one} and {other} is broken: no draw leads through there.",
                one=one,
                other=other,
            )
            yield between((one, other)), cause


def _name(board: Board, square: str) -> str:
    level = board.level_at.get(square)
    return _("level {level}", level=level.number) if level else square


def _by_draws(board: Board) -> Iterator[tuple[str, str]]:
    @cache
    def onward(square: str) -> list[str]:
        if square in board.exits:
            return []
        return [target for draw in DRAWS for target in board.targets(square, draw)]

    reached = routes_from(board.entrance, onward)
    squares = dict.fromkeys((*board.level_at, *board.pips))
    for square in squares:
        if square not in reached:
            yield square, _("No draw can reach {place}.", place=_name(board, square))
    for square in reversed(reached):
        if not any(end in board.exits for end in routes_from(square, onward)):
            yield square, _("No way leads out from {place}.", place=_name(board, square))


def _by_hand(board: Board) -> Iterator[tuple[str, str]]:
    """Wherever a draw takes a piece, a finger must be able to follow without crossing a wall."""

    def cut_off(start: str, squares: Collection[str]) -> Iterator[tuple[str, str]]:
        reached = routes_from(start, lambda at: (n for n in board.neighbours(at) if n in squares))
        for square in squares:
            if square not in reached and square != start:
                ends = {"one": _name(board, square), "other": _name(board, start)}
                yield square, _("A wall cuts {one} off from {other}. Check the corridors.", **ends)

    for area in board.areas:
        yield from cut_off(board.levels[area.six].square, (*area.numbers, *area.plain))
    for level in board.levels.values():
        for square in level.opens:
            opened = board.area_at.get(square)
            yield from cut_off(
                level.square, (*opened.numbers, *opened.plain) if opened else (square,)
            )
    for square in board.pips.keys() - routes_from(board.entrance, board.neighbours).keys():
        yield from cut_off(board.entrance, (square,))
