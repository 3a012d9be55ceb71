"""Doolhof: destinations, bots at mixed tables, styles, random boards, fairness, keys and words."""

import sys
import tempfile
from functools import partial
from itertools import product
from pathlib import Path
from statistics import mean

from labyrinthus_access.core.match import Match
from labyrinthus_access.core.seats import STYLES, Seat
from labyrinthus_access.games.doolhof.boards.generator import random_board
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.storage.profiles import Profile
from tests.games.doolhof.listener import play_first_offers
from tests.games.doolhof.positions import kit_for, played
from tests.games.doolhof.test_bots import against_strong, wins_a_seat
from tests.rig.player import Player

from . import report, simulate, timed

FAIR_GAMES = 6000
# The hardest board that a file may hold: the most fields, and no hedge between them.
OPEN = {"fields": [f"a{n}-x{n}" for n in range(1, 26)], "homes": "a1-f1", "goal": "x25"}


def speed(name, board, games, **race):
    seats, ends, lists, turns, tables = [Seat("Bolt", "strong")] * 6, [], [], {}, []
    for seed in range(games):
        kit = kit_for(6, board=board, assist="guide", **race)
        tables.append(timed(kit.bots.prepare))
        match = Match(kit.rules, seats, seed)
        while match.turn is not None:
            if (state := match.state).steps:
                ends.append(timed(partial(kit.rules.choices, state)))
                lists.append(timed(partial(kit.chooser, Audience(seats), state)))
            seconds = timed(partial(step, match, kit))
            turns[seed, state.turns] = turns.get((seed, state.turns), 0) + seconds
    report(f"{name}, the destinations", ends)
    report(f"{name}, the destinations ranked and worded", lists)
    report(f"{name}, a strong bot's turn", turns.values())
    report(f"{name}, the tables at the start", tables)


def step(match, kit):
    match.apply(match.bot_action(kit.bots))


def fairness(board, level, race):
    """Each seat starts equally often. A shared win counts in equal parts."""
    kit, wins, turns = kit_for(6, board=board, race=race), [0] * 6, 0
    for seed in range(FAIR_GAMES):
        opening = [("throw", 6 if seat == seed % 6 else 1) for seat in range(6)]
        state = played(kit, [level] * 6, seed, opening).state
        turns += state.turns
        for seat in state.home_seats:
            wins[seat] += 100 / FAIR_GAMES / len(state.home_seats)
    worst, shares = max(abs(won - 100 / 6) for won in wins), [round(won, 1) for won in wins]
    rounds = turns / 6 / FAIR_GAMES
    print(
        f"{board}, {race}, {level}: {shares}, off by {worst:.1f}, {rounds:.0f} rounds", flush=True
    )


def mixed_tables(race, games):
    """Strong against normal, with one of either and with half of each, on three boards.

    A table at which strong is behind is played on, to tell a weakness from bad luck.
    """
    behind, tables = [], 0
    for seats in range(2, 7):
        results, each = [], -(-games // seats**2) * seats**2
        for board in ("small", "full", "random"):
            kit = kit_for(seats, board=board, seed=1, **race)
            for strong in sorted({1, seats // 2, seats - 1}):
                levels = ["strong"] * strong + ["normal"] * (seats - strong)
                results.append(wins := wins_a_seat(kit, levels, each))
                if wins["strong"] < wins["normal"]:
                    wins = wins_a_seat(kit, levels, 8 * each)
                    table = f"{board}, {strong} strong of {seats}"
                    behind.append(f"{table}: {wins['strong']:.0f} to {wins['normal']:.0f}")
        tables += len(results)
        strong, normal = (mean(wins[level] for wins in results) for level in ("strong", "normal"))
        print(f"{race}, {seats} seats: {strong:.0f} to {normal:.0f} wins a seat in 100", flush=True)
    print(f"{race}: strong is behind at {len(behind)} of {tables} tables")
    for table in behind:
        print(f"  with eight times the games, {table}", flush=True)


def bots():
    for level in (*STYLES, "normal"):
        print(f"{level} against strong, a game: {against_strong(level, 400)}", flush=True)
    mixed_tables({"race": "luck"}, 200)
    for steps in range(1, 7):
        mixed_tables({"steps": steps}, 32)


def by_ear(player):
    for verbosity, race in product(("brief", "normal"), ("luck", "relay")):
        player.shell.settings.verbosity = verbosity
        options = {"race": race, "assist": "guide"}
        games = [play_first_offers(player, ("Ana",), 3, seed, **options) for seed in range(40)]
        keys = [count for game in games for count in game[0]]
        words = [len(text.split()) for game in games for text in game[1]]
        print(
            f"{verbosity}, {race}: {mean(keys):.2f} keys, at most {max(keys)}; "
            f"a bot's turn {mean(words):.1f} words, at most {max(words)}"
        )


def play():
    speed("full", "full", 40)
    speed("full, relay", "full", 10, steps=3)
    speed("600 open fields", OPEN, 3)
    report("a random board", [timed(partial(random_board, seed)) for seed in range(500)])
    with tempfile.TemporaryDirectory() as home:
        by_ear(Player(Profile(Path(home))))
    for pairing in ("strong,random", "strong,normal", "normal,easy", "easy,random"):
        simulate(f"doolhof --seats {pairing} --games 1000")
    simulate("doolhof --seats strong,normal --race relay --games 1000")
    # Strong bots take too long over so many relay races. A test shows that they mind no home.
    for board in ("full", "small"):
        for level, race in (("normal", "luck"), ("normal", "relay"), ("strong", "luck")):
            fairness(board, level, race)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (play, bots)}
    for name in sys.argv[1:] or parts:
        parts[name]()
