"""The Shifting Maze's puzzles, review, guide and rivals. Times are those of the processor."""

import sys
from itertools import groupby, product
from random import Random
from statistics import correlation, mean, stdev

from labyrinthus_access.core.levels import PUZZLE_LEVELS
from labyrinthus_access.core.seats import STYLES
from labyrinthus_access.games.shifting.bots.advice import advised_pushes
from labyrinthus_access.games.shifting.challenges import STAGES, puzzle, review
from labyrinthus_access.games.shifting.challenges.luck import luck
from labyrinthus_access.games.shifting.challenges.past import past_turns
from tests.games.shifting import plain
from tests.games.shifting.games import GUIDED, SLIPPING, habits, play, setbacks, wins_a_seat
from tests.games.shifting.positions import dealt

from . import cold_puzzle_time, cpu_time, report

TABLES = (
    "strong normal",
    "strong strong normal",
    "strong normal normal",
    "strong normal normal normal",
)


def puzzles():
    for level in PUZZLE_LEVELS:
        seconds = [cpu_time(puzzle, level, seed) for seed in range(300)]
        report(f"a puzzle of level {level}", seconds)
        cold = cold_puzzle_time("shifting", level, seconds.index(max(seconds)))
        tried = mean(plain.pushes_tried(puzzle(level, s).position(), Random(s)) for s in range(100))
        print(
            f"the slowest from cold: {1000 * cold:.0f} ms. A plain search tries {tried:.0f} pushes"
        )


def reviews():
    for table in ("easy", "easy easy", "easy easy easy easy"):
        games = [play(table.split(), seed) for seed in range(5)]
        longest = max(steps[-1].after.turns for _kit, steps in games)
        seconds = [cpu_time(review, *game, 0) for game in games]
        report(f"a review of {table}, up to {longest} turns", seconds)
    for children in ("no", "yes"):
        games = [play(["normal"] * 2, seed, cards=4, children=children) for seed in range(500)]
        lucks = [luck(past_turns(*game, 0), 0) for game in games]
        tie = correlation(lucks, [int(steps[-1].after.winner == 0) for _kit, steps in games])
        error = stdev(lucks) / len(lucks) ** 0.5
        print(f"luck, children {children}: {mean(lucks):.2f} ± {error:.2f}, correlation {tie:.2f}")


def guide():
    views = [rules.view(state, 0) for rules, state in map(dealt, range(100))]
    report("the guide's ranking", [cpu_time(advised_pushes, view) for view in views])
    for rivals in (1, 2):
        games = (play([GUIDED, *["strong"] * rivals], seed, cards=4) for seed in range(40))
        spoiled = (groupby(map(bool, setbacks(*game))) for game in games)
        runs = [len(list(run)) for game in spoiled for is_spoiled, run in game if is_spoiled]
        print(f"guided against {rivals} strong: spoiled at most {max(runs)} turns running")


def rivals():
    for level in (*STYLES, "normal", "strong"):
        shares = {name: round(share, 2) for name, share in habits(level, 60, cards=4).items()}
        print(level, shares, flush=True)
    for style, level in product(STYLES, ("normal", "strong")):
        print(wins_a_seat([style, level], 100, cards=4), flush=True)
    for level in ("strong", SLIPPING, "racer"):
        games = (play([level, "strong"], seed, **STAGES[-1].options) for seed in range(200))
        wins = sum(steps[-1].after.winner == 0 for _kit, steps in games)
        print(f"the journey's last game, as {level}: {wins} wins in 200", flush=True)


def sweep():
    for size, children, cards, table in product("57", ("no", "yes"), (1, "all"), TABLES):
        # A game of one card is mostly luck, so it takes many more to tell the levels apart.
        games = 600 if cards == 1 else 36
        wins = wins_a_seat(table.split(), games, size=size, children=children, cards=cards)
        print(f"size {size}, children {children}, cards {cards}, {table}: {wins}", flush=True)


if __name__ == "__main__":
    for part in (puzzles, reviews, guide, rivals, sweep):
        if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
            part()
