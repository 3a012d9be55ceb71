"""Kills, random keys, damaged input and very long games. It stops at the first failure."""

import gc
import sys
import tempfile
import tracemalloc
from contextlib import contextmanager
from pathlib import Path
from random import Random
from statistics import median

import pytest

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.controls import LINES
from labyrinthus_access.narration.language import use_language
from labyrinthus_access.storage.profiles import Profile
from labyrinthus_access.table.intents import Draw, Move
from tests.rig import fuzz
from tests.rig.monkey import kill_at_random, press_at_random
from tests.rig.player import Player
from tests.rig.seclusion import seclude
from tests.rig.tables import load_table
from tests.rig.terminal import Terminal

from . import timed

KILLS = 200
KEYS = 100_000
INPUTS = 2_000
USUAL = {"labyrinthus": 300, "shifting": 100, "doolhof": 100}
"""About as many actions as a game of two has."""


@contextmanager
def secluded():
    with tempfile.TemporaryDirectory() as folder, pytest.MonkeyPatch.context() as patch:
        yield seclude(Path(folder), patch)
    use_language("en")


def kills():
    rng, announced = Random(1), 0
    for number in range(KILLS):
        with secluded() as home:

            def launch(arguments, folder=home.parent):
                return Terminal(arguments.split(), folder).ready()

            count, lost = kill_at_random(launch, home, list(GAMES)[number % len(GAMES)], rng)
        assert not lost, lost
        announced += count
    print(f"{KILLS} kills: {announced} announced events, none lost")


def keys():
    for game in GAMES.values():
        reached = set()
        for seed in range(20):
            with secluded() as home:
                player = Player(Profile(home))
                reached |= press_at_random(player, game, seed, KEYS // 20)
        print(f"{game.name}: {KEYS} keys answered, in {', '.join(sorted(reached))}", flush=True)


def parsers():
    for reader in fuzz.READERS:
        with secluded() as home:
            accepted = fuzz.fuzz(reader, home, Random(2), INPUTS)
        print(
            f"{reader}: {INPUTS} damaged inputs, {accepted} read and the rest refused", flush=True
        )
    for game in GAMES.values():
        with secluded() as home:
            fuzz.type_at_random(Player(Profile(home), LINES), game, Random(2), INPUTS)
        print(f"{game.name}: {INPUTS} typed lines answered", flush=True)


def dawdle(table, rng):
    """An action after which the game is not over."""
    rules, state = table.kit.rules, table.match.state
    actions = list(rules.outcomes(state) or rules.choices(state))
    rng.shuffle(actions)
    for action in actions:
        events = rules.apply(state, action)[1]
        if not any(nears_the_end(event, table) for event in events):
            return action
    return actions[0]


def nears_the_end(event, table):
    exits = getattr(table.kit.rules, "movement", None)
    return (
        type(event).__name__ == "Found"
        or getattr(event, "returning", False)
        or (exits is not None and getattr(event, "number", 0) == 1 and table.match.actions[30:31])
    )


def long_games():
    for name, usual in USUAL.items():
        with secluded() as home:
            player, rng = Player(Profile(home)), Random(1)
            player.start(name, ("Ana", "Bo"), 0)
            table, moves = player.table, player.shell.modes.top._moves
            for times in (1, 10):
                costs = []
                while len(table.match.actions) < times * usual:
                    action = dawdle(table, rng)
                    intent = Move(action)
                    if table.match.draw_due:
                        player.will_draw(action[1])
                        intent = Draw()
                    costs.append(timed(lambda: moves.submit(intent)))  # noqa: B023
                    player.heard()
                path, saves = player.shell.store.saves.find(None), player.shell.store.saves
                resume = median(timed(lambda: load_table(path, saves)) for _ in range(5))  # noqa: B023
                gc.collect()
                tracemalloc.start()
                loaded = load_table(path, saves)
                size = tracemalloc.get_traced_memory()[0]
                tracemalloc.stop()
                print(
                    f"{name}, {len(loaded.match.actions)} actions: resume {1000 * resume:.1f} ms, "
                    f"move {1000 * median(costs[-usual // 2 :]):.2f} ms, game {size / 1e6:.2f} MB"
                )


PARTS = {part.__name__: part for part in (kills, keys, parsers, long_games)}

if __name__ == "__main__":
    for chosen in sys.argv[1:] or PARTS:
        PARTS[chosen]()
