"""Answers one position for the ``analyse`` command."""

from collections.abc import Mapping
from typing import Any

from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.language import _, either
from labyrinthus_access.narration.refusal import RefusalError, folded, one_of, quoted, whole_number

from .bots.solver import Front, shortest_plan
from .options import SEATS
from .rules.actions import ShiftingRules
from .rules.geometry import ENTRIES, NAMES, PLACES, SIZE, SPARE, Entry, Tile, carried, turnings
from .rules.maze import Maze
from .rules.state import State
from .speech.typed_moves import check_walk, read_letters
from .speech.words import Words


def analyse(position: Mapping[str, Any]) -> dict[str, Any]:
    state, push = _state(position), position.get("push")
    goal = None
    if push is None or position.get("goal") is not None:
        goal = _place(position.get("goal"), "goal", spare=True)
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
    entry, spare = _entry(fields.get("at"), "at"), _tile(fields.get("spare", state.spare), "push")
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
        check_walk(after, _place(fields["to"], "to"), Words(Audience(())))
    tiles = list(map(after.maze.tile, range(SPARE)))
    return {
        "tiles": [tiles[start : start + SIZE] for start in range(0, SPARE, SIZE)],
        "spare": after.spare,
        "pieces": [NAMES[piece] for piece in after.pieces],
        "forbidden": after.forbidden,
        "goal": None if goal is None else NAMES[carried(goal, entry)],
        "reachable": sorted(NAMES[square] for square in after.region(after.turn)),
    }


def _state(position: Mapping[str, Any]) -> State:
    lines, pieces, forbidden = (position.get(key) for key in ("tiles", "pieces", "forbidden"))
    if not (_has(lines, range(SIZE, SIZE + 1)) and all(_has(line, [SIZE]) for line in lines or ())):
        raise RefusalError(_("tiles must be seven lines of seven tiles."))
    if not _has(pieces, SEATS):
        raise RefusalError(_("pieces must list one to four squares."))
    given = [*(tile for line in lines or () for tile in line), position.get("spare")]
    squares = tuple(_place(piece, "pieces") for piece in pieces or ())
    turn = position.get("turn")
    return (
        ShiftingRules(len(squares), 0, children=False)
        .start()
        ._replace(
            maze=Maze.of([_tile(tile, name) for tile, name in zip(given, NAMES, strict=True)]),
            pieces=squares,
            turn=0 if turn is None else whole_number(turn, range(len(squares)), "turn"),
            forbidden=None if forbidden is None else _entry(forbidden, "forbidden").name,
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


def _place(value: object, what: str, *, spare: bool = False) -> int:
    place = PLACES.get(folded(str(value)))
    if place is None or (place == SPARE and not spare):
        text = _(
            "{what} can't be {value}. Name a square from a1 to g7.", what=what, value=_shown(value)
        )
        raise RefusalError(text)
    return place


def _entry(value: object, what: str) -> Entry:
    return ENTRIES[one_of(_shown(value), ENTRIES, what)]
