"""Answers one position for the ``analyse`` command."""

from collections.abc import Mapping
from typing import Any

from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.language import _, either
from labyrinthus_access.narration.refusal import RefusalError, folded, one_of, quoted, whole_number

from .bots.solver import Front, shortest_plan
from .options import SEATS
from .rules.actions import ShiftingRules
from .rules.geometry import GRIDS, NAMES, PLACES, Entry, Grid, Tile, carried, turnings
from .rules.maze import Maze
from .rules.state import State
from .speech.typed_moves import check_walk, read_letters
from .speech.words import Words


def analyse(position: Mapping[str, Any]) -> dict[str, Any]:
    state, push = _state(position), position.get("push")
    goal = None
    if push is None or position.get("goal") is not None:
        goal = _place(state.grid, position.get("goal"), "goal", spare=True)
    if push is not None:
        return _after(state, goal, push)
    assert goal is not None
    plan = shortest_plan(Front.at(state.maze, state.pieces[state.turn], [goal], state.forbidden))
    if plan is None:
        return {"turns": None, "plan": None}
    turns = [{"at": entry.name, "spare": spare, "to": NAMES[to]} for entry, spare, to in plan.turns]
    return {"turns": len(turns), "plan": turns}


def _after(state: State, goal: int | None, push: object) -> dict[str, Any]:
    if not isinstance(push, dict):
        raise RefusalError(_("push must be an object with at and spare."))
    fields = {folded(key): value for key, value in push.items() if value is not None}
    entry = _entry(state.grid, fields.get("at"), "at")
    spare = _tile(fields.get("spare", state.spare), "push")
    if entry.name == state.forbidden:
        text = _("The push at {at} is forbidden: it would take back the last push.", at=entry.name)
        raise RefusalError(text)
    if spare not in turnings(state.spare):
        ways = either(turnings(state.spare))
        raise RefusalError(
            _("The spare can't lie as {text}. It can be {shapes}.", text=spare, shapes=ways)
        )
    after = state.pushed(entry, spare)
    if "to" in fields:
        check_walk(after, _place(state.grid, fields["to"], "to"), Words(Audience(()), state.grid))
    return {
        "tiles": _lines(after),
        "spare": after.spare,
        "pieces": [NAMES[piece] for piece in after.pieces],
        "forbidden": after.forbidden,
        "goal": None if goal is None else NAMES[carried(goal, entry)],
        "reachable": sorted(NAMES[square] for square in after.region(after.turn)),
    }


def written(state: State, goal: int) -> dict[str, Any]:
    """A position as ``analyse`` reads it."""
    return {
        "tiles": _lines(state),
        "spare": state.spare,
        "pieces": [NAMES[piece] for piece in state.pieces],
        "turn": state.turn,
        "forbidden": state.forbidden,
        "goal": NAMES[goal],
    }


def _lines(state: State) -> list[list[Tile]]:
    return [list(map(state.maze.tile, line)) for line in state.grid.lines]


def _state(position: Mapping[str, Any]) -> State:
    lines, pieces, forbidden = (position.get(key) for key in ("tiles", "pieces", "forbidden"))
    grid = GRIDS.get(len(lines)) if isinstance(lines, list) else None
    if grid is None or not all(_has(line, [grid.size]) for line in lines or ()):
        raise RefusalError(_("tiles must be 3, 5 or 7 lines, with as many tiles in each."))
    if not _has(pieces, SEATS):
        raise RefusalError(_("pieces must list one to four squares."))
    given = [*(tile for line in lines or () for tile in line), position.get("spare")]
    squares = tuple(_place(grid, piece, "pieces") for piece in pieces or ())
    turn = position.get("turn")
    return (
        ShiftingRules(len(squares), 0, grid.size, children=False)
        .start()
        ._replace(
            maze=Maze.of(
                [_tile(tile, NAMES[at]) for tile, at in zip(given, grid.places, strict=True)]
            ),
            pieces=squares,
            turn=0 if turn is None else whole_number(turn, range(len(squares)), "turn"),
            forbidden=None if forbidden is None else _entry(grid, forbidden, "forbidden").name,
        )
    )


def _has(value: object, lengths: range | list[int]) -> bool:
    return isinstance(value, list) and len(value) in lengths


def _shown(value: object) -> str:
    return quoted("" if value is None else value)


def _tile(value: object, what: str) -> Tile:
    if isinstance(value, str) and (tile := read_letters(value)):
        return tile
    text = _(
        "{what} can't be {value}. Name a tile by its open sides, with the letters N, E, S and W.",
        what=what,
        value=_shown(value),
    )
    raise RefusalError(text)


def _place(grid: Grid, value: object, what: str, *, spare: bool = False) -> int:
    place = PLACES.get(folded(str(value)))
    if place is None or place not in (grid.places if spare else grid.squares):
        text = _(
            "{what} can't be {value}. Name a square from a1 to {last}.",
            what=what,
            value=_shown(value),
            last=NAMES[grid.squares[-1]],
        )
        raise RefusalError(text)
    return place


def _entry(grid: Grid, value: object, what: str) -> Entry:
    return grid.entries[one_of(_shown(value), grid.entries, what)]
