"""Labyrinthus: the time for a puzzle and a review, what hints say, and the journey's games."""

import sys
from collections import Counter
from itertools import cycle

from labyrinthus_access.core.seats import STYLES
from labyrinthus_access.games.labyrinthus.analysis import judge_for
from labyrinthus_access.games.labyrinthus.bots.reasons import Comparison
from labyrinthus_access.games.labyrinthus.challenges.best_move import rulebook_bots
from labyrinthus_access.games.labyrinthus.kit import shared_judge
from labyrinthus_access.games.registry import GAMES
from tests.games.labyrinthus.tables import games_of, steps_of

from . import cold_puzzle_time, cpu_time, report

GAME = GAMES["labyrinthus"]
CHALLENGES = GAME.challenges()


def puzzles(seeds=200):
    """Each level's slowest seed is made once more in a new process, imports and tables included."""
    for level in range(1, 11):
        rulebook_bots.cache_clear()
        judge_for.cache_clear()
        rulebook_bots().judge.trios()
        times = [cpu_time(CHALLENGES.puzzle, level, seed) for seed in range(seeds)]
        report(f"level {level}, with the tables ready", times)
        cold = cold_puzzle_time("labyrinthus", level, times.index(max(times)))
        print(f"level {level}, the slowest from cold: {1000 * cold:.0f} ms", flush=True)


def reviews():
    times = []
    for _seated, steps in games_of(GAME.set_up({"pieces": 3}, 6), ["easy"] * 6, 60):
        shared_judge.cache_clear()
        times.append(cpu_time(CHALLENGES.review, GAME.set_up({"pieces": 3}, 6), steps, 0))
    report("a review from cold, six players with three pieces", times)


def hints():
    kit, kinds = GAME.set_up({"pieces": 3}, 2), Counter()
    for _seated, steps in games_of(kit, ["normal", "strong"], 60):
        for state in (step.before for step in steps if len(kit.rules.choices(step.before)) > 1):
            kinds[Comparison(kit.bots.judge, state, *kit.bots.ranked(state)[:2]).reason.kind] += 1
    shares = (f"{kind} {100 * count / kinds.total():.1f}" for kind, count in kinds.most_common())
    print(f"reasons in 100 hints: {', '.join(shares)}, over {kinds.total()}")


def journey(games=100):
    for stage, rival in zip(CHALLENGES.stages[1::2], ("easy", *STYLES, "strong"), strict=True):
        draws = choices = wins = 0
        kits = [GAME.set_up({**stage.options, "seed": seed}, 2) for seed in range(10)]
        for seed, kit in zip(range(games), cycle(kits), strict=False):
            steps = list(steps_of(kit, ["strong", rival], seed))
            draws += sum(steps[-1].after.draws)
            wins += steps[-1].after.places[0] == 0
            choices += sum(s.seat == 0 and len(kit.rules.choices(s.before)) > 1 for s in steps)
        print(
            f"{stage.title}: {draws / games:.0f} draws, {choices / games:.0f} choices of the "
            f"player's, and strong in that seat wins {wins} of {games}",
            flush=True,
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (puzzles, reviews, hints, journey)}
    for name in sys.argv[1:] or parts:
        parts[name]()
