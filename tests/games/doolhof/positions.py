"""Boards, positions and whole games for tests and benchmarks."""

from random import Random

from labyrinthus_access.core.match import Match
from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.doolhof.rules.state import Piece
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.audience import Audience
from tests.games.doolhof import plain

# One long path, with the homes at its left end.
LANE = {
    "fields": "a1-z1",
    "homes": ["a1", "b1", "c1"],
    "goal": "x1",
    "dots": {"m1": 1, "r1": 2},
}
# A ring, with a short side over dots, a longer one without, and a dead end at f3.
#
#   a1-b1-c1-d1-e1-f1-g1
#       \          /
#       b2       e2
#         \     /
#         c3-d3-e3-f3
RING = {
    "fields": ["a1-g1", "b2 e2", "c3-f3"],
    "walls": ["b2 c1", "e2 e1", "e2 f3"],
    "homes": ["a1", "b1"],
    "goal": "g1",
    "dots": {"c1": 2, "d1": 1},
}


def kit_for(seats=2, **options):
    return GAMES["doolhof"].set_up(options, seats)


def placed(fields, **changes):
    """The fields of a state in mid-race, from "e1 g1<". The sign marks a piece heading home."""
    pieces = tuple(Piece(name.rstrip("<"), -5, name.endswith("<")) for name in fields.split())
    return {"pieces": pieces, "starter": 0} | changes


def played(kit, levels, seed, opening=()):
    match = Match(kit.rules, [Seat("", level) for level in levels], seed)
    for action in opening:
        match.apply(action)
    while match.turn is not None:
        assert len(match.actions) < 50_000, "the game is stuck"
        match.apply(match.bot_action(kit.bots))
    return match


def random_position(seed, most=6):
    """In the format of the analyse command, on anything from an open field to a tight maze."""
    rng = Random(seed)
    while True:
        columns, lines, share = rng.randint(2, most), rng.randint(2, most), rng.uniform(0.6, 1.1)
        grid = [f"{chr(97 + x)}{y + 1}" for y in range(lines) for x in range(columns)]
        fields = [field for field in grid if rng.random() < share]
        hedged = rng.choice([0, 0.2, 0.45])
        pairs = [[f, g] for f in fields for g in plain.touching(f) if g in fields and f < g]
        board = {"fields": fields, "walls": [pair for pair in pairs if rng.random() < hedged]}
        joined = sorted(plain.joined(board, fields[0])) if fields else []
        if len(joined) >= 4:
            break
    goal, *homes = rng.sample(joined, rng.randint(3, min(7, len(joined))))
    dots = {field: rng.randint(1, 2) for field in fields if rng.random() < 0.1}
    return {
        "board": board | {"goal": goal, "homes": homes, "dots": dots},
        "pieces": rng.choices(fields, k=len(homes)),
        "returning": [rng.random() < 0.5 for _home in homes],
        "turn": rng.randrange(len(homes)),
        "steps": rng.randint(1, 6),
    }


def audience_of(seats, **changes):
    """The first seat is "you"."""
    bots = (Seat(name, "strong") for name in ("Bolt", "Gizmo", "Pixel", "Nova", "Echo"))
    return Audience((Seat(""), *bots)[:seats], **changes)


def said(messages):
    return " ".join(message.text for message in messages)


def played_by_enter(kit, levels, seed):
    """Each seat without a level takes the first choice that its real chooser offers."""
    match = Match(kit.rules, [Seat("", level) for level in levels], seed)
    audience = Audience(match.seats)
    while match.turn is not None:
        assert len(match.actions) < 20_000, "the game is stuck"
        if match.bot_to_act or match.draw_due:
            match.apply(match.bot_action(kit.bots))
        else:
            match.apply(kit.chooser(audience, match.state).confirm())
    return match


def attempt(puzzle, pick):
    """The actions of a solver who picks from each list of the real chooser."""
    kit, state, actions = kit_for(puzzle.seats, **puzzle.options), puzzle.start, []
    while not puzzle.is_over(state):
        offered = kit.chooser(audience_of(puzzle.seats), state).choices
        actions.append(pick([choice.action for choice in offered]))
        state, _events = puzzle.play(kit.rules, state, actions[-1])
    return actions
