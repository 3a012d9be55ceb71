"""Labyrinthus bots: how long strong takes to choose, and how levels, styles and Enter alone do.

Name the parts to run, such as ``python -m benchmarks.bots styles enter``, or none for all.
"""

import sys
import time
from itertools import product

from labyrinthus_access.core.match import Match
from labyrinthus_access.core.seats import STYLES, Seat
from labyrinthus_access.games.labyrinthus.kit import shared_judge
from labyrinthus_access.games.registry import GAMES
from tests.games.labyrinthus.tables import ENTER, LAST, habits, wins_a_seat

from . import report, simulate

VARIANTS = (
    {},
    {"bump": "everyone"},
    {"express": "wins"},
    {"first-six": "entrance"},
    {"board": "random", "seed": 1},
)
TABLES = ("sn", "ssn", "snn", "snsnsn")
# With one piece there is little to choose, so a difference needs many games to show.
GAMES_BY_PIECES = {1: 1200, 2: 300, 3: 180}


def choices(seats, pieces, games):
    """Each game starts with empty caches, as the first one after a launch does."""
    preparing, choosing = [], []
    for seed in range(games):
        shared_judge.cache_clear()
        kit = GAMES["labyrinthus"].set_up({"pieces": pieces}, seats)
        start = time.perf_counter()
        kit.bots.prepare()
        preparing.append(time.perf_counter() - start)
        match = Match(kit.rules, [Seat("", "strong")] * seats, seed)
        while match.turn is not None:
            real_choice = len(kit.rules.choices(match.state)) > 1
            start = time.perf_counter()
            action = match.bot_action(kit.bots)
            if real_choice:
                choosing.append(time.perf_counter() - start)
            match.apply(action)
    report(f"{seats} players, {pieces} each, tables at the start", preparing)
    report(f"{seats} players, {pieces} each, a choice", choosing)


def speed():
    for table in ((2, 1, 20), (2, 3, 20), (6, 3, 5)):
        choices(*table)


def levels():
    for pairing in ("strong,random", "strong,strong"):
        simulate(f"labyrinthus --pieces 3 --seats {pairing} --games 200")
    for pairing in ("strong,random", "strong,normal", "normal,random", "easy,random"):
        simulate(f"labyrinthus --pieces 3 --seats {pairing} --games 2000")


def sweep():
    """Strong beside normal, with each option and number of pieces, at even and uneven tables."""
    for (pieces, games), options, table in product(GAMES_BY_PIECES.items(), VARIANTS, TABLES):
        kit = GAMES["labyrinthus"].set_up(options | {"pieces": pieces}, len(table))
        seats = [{"s": "strong", "n": "normal"}[letter] for letter in table]
        wins = wins_a_seat(kit, seats, games)
        shares = ", ".join(f"{level} {100 * share:.1f}" for level, share in wins.items())
        print(
            f"{pieces} each, {options}, {table}: a seat wins {shares} in 100, over {games}",
            flush=True,
        )


def styles():
    kit = GAMES["labyrinthus"].set_up({"pieces": 3}, 2)
    for style in (*STYLES, "strong"):
        done = ", ".join(f"{habit} {mean:.2f}" for habit, mean in habits(kit, style, 400).items())
        print(f"{style} against normal, a game: {done}, over 400", flush=True)
    for style in STYLES:
        wins = wins_a_seat(kit, [style, "strong"], 400)[style]
        print(f"{style} against strong: wins {100 * wins:.1f} in 100, over 400", flush=True)


def enter():
    for assist, person, games in (
        ("preview", ENTER, 1000),
        ("preview", LAST, 400),
        ("guide", ENTER, 400),
    ):
        kit = GAMES["labyrinthus"].set_up({"pieces": 3, "assist": assist}, 2)
        wins = wins_a_seat(kit, [person, "strong"], games)[person]
        print(
            f"{assist}, {person}: beats strong in {100 * wins:.1f} of 100, over {games}", flush=True
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (speed, levels, sweep, styles, enter)}
    for name in sys.argv[1:] or parts:
        parts[name]()
