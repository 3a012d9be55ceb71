"""Makes a fair board from a seed.

The six homes join in pairs, and the three pairs at one gate, by paths of the same length. No home
then differs from another, whatever the race and whatever lies beyond the gate.
"""

from itertools import pairwise
from random import Random

from labyrinthus_access.core.chance import below, pick, shuffled
from labyrinthus_access.core.grid import locate, routes_from, square_at

from ..rules.board import DIRECTIONS, Board, beside, in_reading_order

_TO_THE_GATE = ("a1 a2 b3 b4 c4", "b1 a2", "c1 c2 c3 d3 c4", "d1 c2", "e1 e2 e3 d4 c4", "f1 e2")
# Seats take the pairs in turn, so that none always moves just after the other half of its pair.
_HOMES = "a1 c1 e1 b1 d1 f1"
_GATE = "c4"
_WIDTH = 6
HEDGE_SHARE = 0.12
LEAST_LOOP = 6
COLUMNS, LINES = 8, 12
# From a home to the goal.
DISTANCE = range(17, 22)
LOOPS = 6
DOTS = (2, 2, 1, 1, 2, 1, 1, 1)
# How many steps longer than the shortest route the fastest must be.
LEAST_DETOUR = 2

Links = dict[str, list[str]]


def random_board(seed: int) -> Board:
    rng = Random(f"{seed} board")
    while (board := _attempt(rng)) is None:
        pass
    return board


def _attempt(rng: Random) -> Board | None:
    shift = below(COLUMNS - _WIDTH + 1, rng)

    def placed(text: str) -> list[str]:
        return [square_at(column + shift, line) for column, line in map(locate, text.split())]

    (gate,), homes = placed(_GATE), placed(_HOMES)
    lines = range(locate(gate)[1] + 1, LINES + 1)
    ground = [square_at(column + 1, line) for line in lines for column in range(COLUMNS)]
    links = _maze(gate, [field for field in ground if rng.random() > HEDGE_SHARE], rng)
    _add_loops(links, LOOPS, rng)
    for path in _TO_THE_GATE:
        for one, other in pairwise(placed(path)):
            _link(links, one, other)
    routes = routes_from(homes[0], links.__getitem__)
    far = [f for f in routes if locate(f)[1] == LINES and len(routes[f]) - 1 in DISTANCE]
    if not far:
        return None
    goal = pick(far, rng)
    # Half of the dots lie on the shortest route, so that a longer one can pay.
    free = [field for field in in_reading_order(links) if field in ground and field != goal]
    direct = shuffled((field for field in free if field in routes[goal]), rng)
    spots = direct[: (len(DOTS) + 1) // 2] + shuffled((f for f in free if f not in direct), rng)
    walls = [
        (field, there)
        for field in links
        for way in DIRECTIONS
        if (there := beside(field, way)) in links and there not in links[field]
    ]
    board = Board(links, walls, dict(zip(spots, DOTS, strict=False)), goal, homes)
    fastest = board.fastest(homes[0], goal)
    assert fastest is not None
    roomy = len(free) >= len(ground) * (1 - 2 * HEDGE_SHARE)
    pays = len(fastest) - len(routes[goal]) >= LEAST_DETOUR
    return board if roomy and pays and board.dots_on(fastest) else None


def _link(links: Links, one: str, other: str) -> None:
    links.setdefault(one, []).append(other)
    links.setdefault(other, []).append(one)


def _maze(gate: str, ground: list[str], rng: Random) -> Links:
    """Crooked paths without loops. Most grow on from the newest field, and some branch off."""
    links: Links = {gate: []}
    growing = [gate]
    while growing:
        here = growing[-1 if rng.random() < 0.8 else below(len(growing), rng)]
        onward = [f for way in DIRECTIONS if (f := beside(here, way)) in ground and f not in links]
        if onward:
            growing.append(pick(onward, rng))
            _link(links, here, growing[-1])
        else:
            growing.remove(here)
    return links


def _add_loops(links: Links, count: int, rng: Random) -> None:
    """Dead ends are opened first, so that most paths lead somewhere."""
    for field in sorted(shuffled(links, rng), key=lambda field: len(links[field])):
        routes = routes_from(field, links.__getitem__)
        touching = (there for way in DIRECTIONS if (there := beside(field, way)) in links)
        far = [there for there in touching if len(routes[there]) >= LEAST_LOOP]
        if far:
            _link(links, field, pick(far, rng))
            count -= 1
            if not count:
                return
