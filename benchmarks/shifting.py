"""The Shifting Maze: the solver beside a plain set-based search, the bots, and the words."""

import tempfile
import time
from collections import defaultdict
from contextlib import redirect_stdout
from functools import partial
from io import StringIO
from pathlib import Path
from statistics import mean

from labyrinthus_access.core.match import Match
from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.shifting.bots.solver import one_turn_plans, shortest_plan
from labyrinthus_access.games.shifting.print.full_size import ENTRIES
from labyrinthus_access.games.shifting.rules.geometry import FULL, NAMES
from labyrinthus_access.games.shifting.rules.maze import Maze
from labyrinthus_access.games.shifting.speech.previews import preview
from labyrinthus_access.games.shifting.speech.words import Words
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.storage.profiles import Profile
from tests.games.shifting import plain
from tests.games.shifting.listener import play_by_ear, play_guided
from tests.games.shifting.positions import as_position, dealt, front_of, kit_for, random_position
from tests.rig.player import Player

from . import report, simulate, timed

POSITIONS = 10_000
COMPARED = 200


def compare(name, cases, ours, theirs):
    """Each case is timed once, with the two searches taking turns."""
    fast, slow = zip(*((timed(ours(c)), timed(theirs(c))) for c in cases[:COMPARED]), strict=True)
    report(name, fast)
    report(f"{name}, plain search", slow)
    print(f"{name}: {sum(slow) / sum(fast):.1f} times the plain search", flush=True)


def searches():
    by_length = defaultdict(list)
    for position in map(random_position, range(POSITIONS)):
        plan = shortest_plan(front_of(position))
        by_length[plan and len(plan.turns)].append(position)
    print("positions by their turns:", {turns: len(found) for turns, found in by_length.items()})
    compare(
        "all one-turn plans",
        by_length[1],
        lambda position: partial(one_turn_plans, front_of(position)),
        lambda position: partial(plain.one_turn_pushes, position),
    )
    for turns in (2, 3):
        compare(
            f"a plan of {turns} turns",
            by_length[turns],
            lambda position: partial(shortest_plan, front_of(position)),
            lambda position: partial(plain.fewest_turns, position, 3),
        )
    hopeless = front_of(as_position(Maze.of(["N"] * 50), ["a1"], "g7"))
    assert shortest_plan(hopeless) is None
    report("no plan in four turns", [timed(partial(shortest_plan, hopeless)) for _ in range(5)])


def previews():
    words, seconds = Words(Audience((Seat("Ana"), Seat("Bolt", "easy")), confidant=0), FULL), []
    for seed in range(COMPARED):
        rules, state = dealt(seed)
        view = rules.view(state._replace(pieces=(seed % (len(NAMES) - 1), 0)), 0)
        seconds += [timed(partial(preview, words, view, e, view.spare)) for e in ENTRIES.values()]
    report("a preview, with its words", seconds)


def bots():
    for seats in (2, 4):
        kit, seconds = kit_for(seats), []
        for seed in range(20):
            match = Match(kit.rules, [Seat("", "strong")] * seats, seed)
            match.deal()
            while match.turn is not None:
                start = time.perf_counter()
                for _half in ("push", "walk"):
                    match.apply(match.bot_action(kit.bots))
                seconds.append(time.perf_counter() - start)
        report(f"a strong bot's turn, {seats} players", seconds)
    for pairing in ("strong,random", "strong,normal", "normal,easy", "easy,random"):
        simulate(f"shifting --seats {pairing} --games 500")


def by_ear(player):
    for level in ("easy", "normal", "strong"):
        games = [
            play_by_ear(player.press, player.start("shifting", seed=seed, level=level))
            for seed in range(100)
        ]
        wins = sum(result == "Ana wins!" for result, _turns in games)
        print(f"by words alone, against {level}: {wins} wins in {len(games)} finished games")
    for verbosity in ("brief", "normal"):
        player.shell.settings.verbosity = verbosity
        for people in (("Ana",), ("Ana", "Bo")):
            with redirect_stdout(StringIO()):
                games = [play_guided(player, people, seed) for seed in range(40)]
            keys, words, turns = (sum(game[at] for game in games) for at in range(3))
            print(
                f"guide, {verbosity}, {people}: {keys / turns:.2f} keys, {words / turns:.1f} words"
            )
            if others := [len(turn.split()) for game in games for turn in game[3]]:
                print(f"a bot's turn, {verbosity}: {mean(others):.1f} words, at most {max(others)}")


if __name__ == "__main__":
    searches()
    previews()
    with tempfile.TemporaryDirectory() as home:
        by_ear(Player(Profile(Path(home))))
    bots()
