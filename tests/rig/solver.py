"""Plays a puzzle's attempt well or badly, by looking behind the interface."""

from functools import partial
from random import Random

from labyrinthus_access.core.match import Match
from labyrinthus_access.table.intents import Move
from labyrinthus_access.table.posed import PosedRules


def _play(player, actions):
    """Moves that play themselves are passed over. Returns all that is said."""
    attempt, player.messages = player.shell.modes.top, []
    match = attempt._sitting.handle._table.match
    while match.turn is not None:
        move = Move(actions[len(match.actions)])
        player.shell.interrupt(partial(attempt._moves.submit, move))
        player.scheduler.drain()
    return player.heard()


def solve(player):
    return _play(player, player.shell.modes.top._puzzle.solution)


def miss(player):
    attempt, rng = player.shell.modes.top, Random(1)
    rules = PosedRules(attempt._sitting.kit.rules, attempt._puzzle)
    while True:
        match = Match(rules, (), 0)
        while match.turn is not None:
            match.apply(rng.choice(rules.choices(match.state)))
        if not attempt._puzzle.is_solved(match.actions):
            return _play(player, match.actions)
