"""Doolhof: what Enter alone achieves, the puzzles and the review, in processor time."""

import time
from math import log
from statistics import correlation, mean, stdev

from labyrinthus_access.games.doolhof.challenges import puzzle, review
from tests.games.doolhof import plain
from tests.games.doolhof.positions import kit_for, played, played_by_enter

from . import cold_puzzle_time, cpu_time, report

GAMES = 200
SEEDS = 200


def spent(work, *arguments):
    start = time.process_time()
    return work(*arguments), time.process_time() - start


def enter_alone():
    for board in ("full", "small"):
        for race in ("luck", "relay"):
            kit = kit_for(board=board, race=race, assist="preview")
            games = [played_by_enter(kit, [None, "strong"], seed) for seed in range(GAMES)]
            won = sum(0 in match.state.home_seats for match in games)
            turns = [played_by_enter(kit, [None, None], seed).state.turns for seed in range(30)]
            print(
                f"{board}, {race}: Enter alone wins or shares {won} of {GAMES} against strong; "
                f"two such players take {mean(turns):.0f} turns, at most {max(turns)}, over 30",
                flush=True,
            )


def puzzles():
    cold = cold_puzzle_time("doolhof", 1, 1)
    print(f"loading, with a first puzzle of level 1: {1000 * cold:.0f} ms")
    for level in range(1, 11):
        made = [spent(puzzle, level, seed) for seed in range(SEEDS)]
        positions = [one.position() for one, _seconds in made[:20]]
        tries = mean(-log(plain.odds_of_puzzle(one, one["par"]), 10) for one in positions)
        report(f"level {level}, {10**tries:.0f} random tries", [seconds for _one, seconds in made])


def reviews():
    for name, levels, options in (
        ("six easy bots", ["easy"] * 6, {}),
        ("six easy bots, one step a move", ["easy"] * 6, {"steps": "1"}),
        ("six people who only press Enter", [None] * 6, {}),
        ("six easy bots in a relay race", ["easy"] * 6, {"race": "relay"}),
        ("six who only press Enter, in a relay race", [None] * 6, {"race": "relay"}),
    ):
        seconds = []
        for seed in range(10):
            steps = played_by_enter(kit_for(6, **options), levels, seed).replay()
            seconds.append(cpu_time(review, kit_for(6, **options), steps, 0))
        report(f"a review of {name}", seconds)


def luck():
    kit = kit_for()
    games = [played(kit, ["strong"] * 2, seed) for seed in range(GAMES)]
    found = [review(kit, match.replay(), 0).luck for match in games]
    results = [(0 in game.state.home_seats) - (1 in game.state.home_seats) for game in games]
    print(
        f"luck between strong bots: mean {mean(found):.2f} turns, deviation {stdev(found):.2f}, "
        f"correlation with the result {correlation(found, results):.2f}, over {GAMES}"
    )


if __name__ == "__main__":
    enter_alone()
    puzzles()
    reviews()
    luck()
