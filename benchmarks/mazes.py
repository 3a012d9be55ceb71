"""Random Labyrinthus mazes: how soon they are made and solved, and how they play."""

from collections import Counter
from statistics import mean, median

from labyrinthus_access.core.match import Match
from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.registry import GAMES
from tests.games.labyrinthus.test_random_mazes import fork, plan

from . import cpu_time, report

MAZES = 1000
PLAYED = 20
GAMES_EACH = 30


def kit_for(seed, pieces=1):
    board = {"board": "rulebook"} if seed is None else {"board": "random", "seed": seed}
    return GAMES["labyrinthus"].set_up(board | {"pieces": pieces}, 2)


def variety():
    kits = []

    def make(seed):
        kits.append(kit_for(seed))

    report("a maze, made and checked", [cpu_time(make, seed) for seed in range(MAZES)])
    boards = [kit.rules.movement.board for kit in kits]
    layouts, plans = {board.openings for board in boards}, set(map(plan, boards))
    print(f"{len(layouts)} layouts and {len(plans)} plans in {MAZES} mazes")
    alone = [kit.bots.judge.draws_left(("waiting",)) for kit in kits]
    print(f"draws alone: mean {mean(alone):.0f}, from {min(alone):.0f} to {max(alone):.0f}")
    print("mazes by the level that forks:", sorted(Counter(map(fork, boards)).items()))


def play(kit, seeds):
    """The draws a game, and the percentages of draws with a choice and of strong's wins."""
    draws = choices = wins = 0
    for number in seeds:
        strong = number % 2
        seats = [Seat("", "strong" if seat == strong else "normal") for seat in range(2)]
        match = Match(kit.rules, seats, number)
        while match.turn is not None:
            choices += len(kit.rules.choices(match.state)) > 1
            match.apply(match.bot_action(kit.bots))
        draws += kit.rules.turns_taken(match.state)
        wins += strong in kit.rules.winners(match.state)
    return draws / len(seeds), 100 * choices / draws, 100 * wins / len(seeds)


def compare(pieces):
    rulebook, *kits = (kit_for(seed, pieces) for seed in (None, *range(PLAYED)))
    report(f"{pieces} each, the rulebook's tables", [cpu_time(rulebook.bots.prepare)])
    report(f"{pieces} each, a maze's tables", [cpu_time(kit.bots.prepare) for kit in kits])
    seeds = range(PLAYED * GAMES_EACH)
    usual = play(rulebook, seeds)
    parts = (seeds[start : start + GAMES_EACH] for start in seeds[::GAMES_EACH])
    random = zip(*(play(kit, part) for kit, part in zip(kits, parts, strict=True)), strict=True)
    names = ("draws a game", "percent with a choice", "percent won by strong against normal")
    for name, figure, figures in zip(names, usual, random, strict=True):
        print(
            f"{pieces} each, {name}: rulebook {figure:.0f}; random mean {mean(figures):.0f}, "
            f"median {median(figures):.0f}, from {min(figures):.0f} to {max(figures):.0f}",
            flush=True,
        )


if __name__ == "__main__":
    variety()
    for count in (1, 2, 3):
        compare(count)
