"""The ``simulate`` command: bots against each other."""

import argparse
import json
import sys

from labyrinthus_access.core.match import Match
from labyrinthus_access.core.seats import Seat
from labyrinthus_access.narration.language import _
from labyrinthus_access.table.seating import check_seats, fresh_seed

from .streams import write

PROGRESS_STEPS = 10


def simulate(arguments: argparse.Namespace) -> None:
    levels, games = arguments.seats, arguments.games
    check_seats(arguments.game, len(levels))
    seed = fresh_seed() if arguments.seed is None else arguments.seed
    kit = arguments.game.set_up({**arguments.options, "seed": seed}, len(levels))
    wins, turns = [0] * len(levels), 0
    for number in range(games):
        entries = [(number + seat) % len(levels) for seat in range(len(levels))]
        match = Match(
            kit.rules, [Seat("", levels[entry]) for entry in entries], seed * games + number
        )
        match.deal()
        while match.turn is not None:
            match.apply(match.bot_action(kit.bots))
        for seat in kit.rules.winners(match.state):
            wins[entries[seat]] += 1
        turns += kit.rules.turns_taken(match.state)
        if (number + 1) * PROGRESS_STEPS // games > number * PROGRESS_STEPS // games:
            print(_("Played {done} of {count}.", done=number + 1, count=games), file=sys.stderr)
    write(json.dumps({"games": games, "wins": wins, "mean_turns": round(turns / games, 2)}) + "\n")
