"""Looks ahead from a seat's view: its own chances, and those of its rivals.

A bot samples its rivals' pushes. Advice for a person is ``careful``: against one rival it tries
every push, so that it knows which plans can't be spoiled.
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cache, lru_cache
from random import Random
from typing import NamedTuple

from ..rules.geometry import FULL, SPARE, Grid, Push, distance, places_in
from ..rules.lanes import Fan, fan, in_lane, spread
from ..rules.state import State
from .solver import Front, Plan, Turn, legal_lanes, shortest_plan

# What things are worth, beside a card that is turned now.
WIN = 100.0
NEXT_TURN = 0.5
SURE = 0.03
SURE_WIN = 0.5
"""Rivals know the goal of one who is about to win, and will spoil any plan that they can."""
RIVALS_CARD = 0.5
RIVALS_WIN = 6.0
SMALL_AND_CROWDED = 0.1
"""In a small maze with several rivals, a block seldom holds, and mostly helps the others."""

FAR_PLAN = 0.01
STEP_NEARER = 0.001

Move = Callable[[Fan, int], int]


class Prospect(NamedTuple):
    """A turn, with what comes of it."""

    turn: Turn
    finds: bool
    chance: float
    """How often the goal is in reach next turn, over the pushes that the rivals might make."""

    blocks: list[int]
    """The rivals whom it keeps from a win that another push would leave open."""

    danger: float
    """What it leaves open for the rivals. The value has had this taken off."""

    value: float


class Threat(NamedTuple):
    """What a rival can expect from the boards that the pushes leave."""

    seat: int
    wins: bool
    weight: float
    shares: dict[int, float]
    """For each push, the share of the rival's possible goals that is one turn away."""


class Stop(NamedTuple):
    """A square to end the walk on."""

    value: float
    square: int
    finds: bool
    chance: float


def gap(square: int, goals: Sequence[int]) -> int:
    """The distance to the nearest goal. One on the spare is further than any square."""
    return min((distance(square, goal) for goal in goals if goal != SPARE), default=SPARE)


@cache
def _undoing(grid: Grid) -> tuple[Push, ...]:
    return tuple((entry.opposite, 0) for entry, _quarters in grid.pushes)


def _within_a_turn(front: Front, places: int, there: Move, back: Move) -> int:
    """What any one push joins to these places, named by where it lies before that push."""
    each = fan(front.maze.grid.pushes, front.maze.lanes)
    starts = there(each, each.copied(places))
    joined = each.allowed(front.maze.fanned(each).reach(starts), each.copied(front.forbidden))
    return each.folded(back(fan(_undoing(front.maze.grid), front.maze.lanes), joined))


def within_a_turn(view: State, seat: int, forbidden: str | None) -> int:
    """The places that one push and a walk can bring a seat to, as their tiles lie now."""
    front = Front.at(view.maze, view.pieces[seat], (), forbidden)
    return _within_a_turn(front, front.pieces, Fan.ride, Fan.carry)


def within_two_turns(view: State) -> int:
    """The places that the seat to act can end its second turn on, as their tiles lie now."""
    first = front_of(view).after().walked()
    back = fan(_undoing(view.grid), 1)
    return back.folded(back.carry(_within_a_turn(first, first.pieces, Fan.ride, Fan.carry)))


def _rounds(grid: Grid, rivals: int, *, exact: bool) -> Iterator[list[Push]]:
    """Pushes that the rivals might make before the next turn. The first takes every entry."""
    if exact:
        yield from ([push] for push in grid.pushes)
        return
    if not rivals:
        yield []
        return
    rng = Random(rivals)
    for first in grid.entries.values():
        entries = [first]
        while len(entries) < rivals:
            entries.append(rng.choice(grid.allowed_entries(entries[-1].opposite.name)))
        yield [(entry, rng.randrange(4)) for entry in entries]


def _chances(front: Front, rivals: int, *, exact: bool = False) -> list[dict[int, float]]:
    """For each lane and square, how often the goal will be in reach from there next turn."""
    lanes = range(front.maze.lanes)
    counts, rounds = [Counter[int]() for _lane in lanes], [0 for _lane in lanes]
    for pushes in _rounds(front.maze.grid, rivals, exact=exact):
        later = front
        for push in pushes:
            later = later.after((push,))
        good = _within_a_turn(later, later.goals, Fan.carry, Fan.ride) & later.pieces
        for entry, _quarters in reversed(pushes):
            good = fan(((entry.opposite, 0),), len(lanes)).ride(good)
        good &= front.pieces
        for lane in lanes:
            rounds[lane] += bool(in_lane(later.pieces, lane))
            counts[lane].update(places_in(in_lane(good, lane)))
    return [{at: count / rounds[lane] for at, count in counts[lane].items()} for lane in lanes]


def rival_goals(view: State, rival: int) -> list[int]:
    """The places that may be a rival's goal, for all that this view shows."""
    if not view.cards[rival]:
        return view.goals(rival)
    known = {card for cards in (*view.cards, *view.found) for card in cards}
    return [view.place_of(card) for card in view.treasures if card not in known]


def about_to_win(view: State, seat: int) -> bool:
    return len(view.cards[seat]) == (1 if view.children else 0)


def threats(view: State, lanes: Iterable[int]) -> list[Threat]:
    found, seats = [], len(view.pieces)
    care = SMALL_AND_CROWDED if seats > 2 and view.grid is not FULL else 1
    for wait in range(1, seats):
        rival = (view.turn + wait) % seats
        goals, wins = rival_goals(view, rival), about_to_win(view, rival)
        front = Front.at(view.maze, view.pieces[rival], goals, view.forbidden).after()
        within = _within_a_turn(front, front.pieces, Fan.ride, Fan.carry) & front.goals
        shares = {lane: in_lane(within, lane).bit_count() / len(goals) for lane in lanes}
        # Others push before a later rival does, so this push matters less to that one.
        weight = care * (RIVALS_WIN if wins else RIVALS_CARD) / wait
        found.append(Threat(rival, wins, weight, shares))
    return found


def stops_by_lane(view: State, front: Front, *, careful: bool = False) -> list[list[Stop]]:
    """For each lane, the squares that the piece can reach, the best first."""
    seat, rivals, front = view.turn, len(view.pieces) - 1, front.walked()
    exact = careful and rivals == 1
    chances, stops = _chances(front, rivals, exact=exact), []
    homeward = None
    if len(view.cards[seat]) == 1 and not view.children:
        home = spread(1 << view.home(seat), front.maze.lanes)
        homeward = _chances(front._replace(goals=home), rivals)
    reward, sure = (WIN, SURE_WIN) if about_to_win(view, seat) else (1.0, SURE)
    for lane, chance in enumerate(chances):
        goals, here = list(places_in(in_lane(front.goals, lane))), []
        for square in places_in(in_lane(front.pieces, lane)):
            if square in goals:
                onward = NEXT_TURN * homeward[lane].get(square, 0) if homeward else 0
                here.append(Stop(reward + onward, square, True, 0))
            else:
                hope = chance.get(square, 0)
                value = NEXT_TURN * hope - STEP_NEARER * gap(square, goals)
                value += sure if exact and hope == 1 else 0
                here.append(Stop(value, square, False, hope))
        stops.append(sorted(here, reverse=True))
    return stops


def front_of(view: State) -> Front:
    return Front.at(view.maze, view.pieces[view.turn], view.goals(view.turn), view.forbidden)


@lru_cache(maxsize=2)
def plan_for(view: State) -> Plan | None:
    """The shortest plan of the seat to act. After its push, it starts from any square in reach."""
    return shortest_plan(front_of(view).walked() if view.walking else front_of(view))


@lru_cache(maxsize=2)
def prospects(view: State, *, careful: bool = False) -> list[Prospect]:
    """Every push with its best walk, the best first."""
    pushes = legal_lanes(view.maze, view.forbidden)
    ranked = stops_by_lane(view, front_of(view).after(), careful=careful)
    bests = {lane: ranked[lane][0] for lane in pushes}
    far = None if any(best.finds or best.chance for best in bests.values()) else plan_for(view)
    rivals, found = threats(view, pushes), []
    for lane, best in bests.items():
        danger = sum(threat.weight * threat.shares[lane] for threat in rivals)
        blocks = [
            t.seat for t in rivals if t.wins and any(t.shares.values()) and not t.shares[lane]
        ]
        turn, value = Turn(*pushes[lane], best.square), best.value - danger
        if far and far.turns[0][:2] == turn[:2]:
            turn, value = far.turns[0], FAR_PLAN - danger
        found.append(Prospect(turn, best.finds, best.chance, blocks, danger, value))
    return sorted(found, key=lambda prospect: -prospect.value)


@lru_cache(maxsize=2)
def stops(view: State, *, careful: bool = False) -> list[Stop]:
    """Where the walk can end, the best first."""
    (ranked,) = stops_by_lane(view, front_of(view), careful=careful)
    if not (ranked[0].finds or ranked[0].chance) and (far := plan_for(view)):
        ranked.sort(key=lambda stop: stop.square != far.origin)
    return ranked
