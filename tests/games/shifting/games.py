"""Whole games between bots, and what can be counted in them, for tests and benchmarks."""

from collections import Counter
from random import Random

from labyrinthus_access.core.match import Match
from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.shifting.bots.advice import (
    advised_pushes,
    advised_stops,
    spoiled_push,
)
from labyrinthus_access.games.shifting.rules.actions import push_action, walk_action
from labyrinthus_access.games.shifting.rules.events import Found, Pushed, Walked
from tests.games.shifting.positions import kit_for

GUIDED = "guided"
"""In place of a bot's level: a person who takes all that the guide offers."""

SLIPPING = "slipping"
"""A good player, who plays as strong does, but one turn in four only as normal."""


def _guided(view):
    if view.walking:
        return walk_action(advised_stops(view)[0].square)
    return push_action(*advised_pushes(view)[0].turn[:2])


def play(levels, seed, most_turns=2000, **options):
    """Returns the kit and every step."""
    kit = kit_for(len(levels), **options)
    match, steps = Match(kit.rules, [Seat("", level) for level in levels], seed), []
    match.deal()
    while match.turn is not None and match.state.turns < most_turns:
        if levels[match.turn] == GUIDED:
            steps.append(match.apply(_guided(kit.rules.view(match.state, match.turn))))
        elif levels[match.turn] == SLIPPING:
            rng = Random(f"{seed} {match.state.turns}")
            level = "normal" if rng.random() < 0.25 else "strong"
            view = kit.rules.view(match.state, match.turn)
            steps.append(match.apply(kit.bots.choose(view, level, rng)))
        else:
            steps.append(match.apply(match.bot_action(kit.bots)))
    return kit, steps


def wins_a_seat(levels, games, **options):
    """For each level, its wins divided by its seats. The starting seat rotates."""
    wins = Counter(dict.fromkeys(levels, 0))
    for seed in range(games):
        turned = [levels[(seed + at) % len(levels)] for at in range(len(levels))]
        wins[turned[play(turned, seed, **options)[1][-1].after.winner]] += 1
    return {level: count / levels.count(level) for level, count in wins.items()}


def habits(level, games, **options):
    """Against normal: how often it slides its rival, stops on a fixed tile, and finds a card."""
    seen = Counter()
    for seed in range(games):
        for step in play((level, "normal"), seed, **options)[1]:
            for event in step.events if step.seat == 0 else ():
                seen[type(event)] += 1
                if isinstance(event, Pushed):
                    seen["slides"] += 1 in dict(event.riders)
                elif isinstance(event, Walked) and len(step.events) == 1:
                    seen["waits"] += 1
                    seen["fixed"] += not step.after.grid.entries_through(event.target)
    return {
        "slides": seen["slides"] / seen[Pushed],
        "fixed": seen["fixed"] / seen["waits"],
        "finds": seen[Found] / seen[Walked],
    }


def setbacks(kit, steps):
    """For each turn of the first seat, its last push if the rivals have spoiled that."""
    pushes = (step for step in steps if step.seat == 0 and step.action[0] == "push")
    return [spoiled_push(kit.rules.view(step.before, 0)) for step in pushes]
