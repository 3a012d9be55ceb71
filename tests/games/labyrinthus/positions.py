"""Positions for tests, written as "e11 waiting / e9 out"."""

from functools import cache

from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.audience import Audience

ANA_AND_BOT = (Seat("Ana"), Seat("Bolt", "normal"))


@cache
def kit_for(seats, pieces, **options):
    named = {name.replace("_", "-"): value for name, value in options.items()}
    return GAMES["labyrinthus"].set_up(named | {"pieces": pieces}, seats)


def position(text, turn=0, **options):
    pieces = tuple(tuple(team.split()) for team in text.split("/"))
    kit = kit_for(len(pieces), len(pieces[0]), **options)
    return kit, kit.rules.start()._replace(pieces=pieces, turn=turn)


def drawn(text, draw, turn=0, **options):
    kit, state = position(text, turn, **options)
    return kit, kit.rules.apply(state, ("draw", draw))[0]


def played(text, draw, move=None, turn=0, **options):
    """The kit, the state and the events after a draw, and the given or only move."""
    kit, state = position(text, turn, **options)
    state, events = kit.rules.apply(state, ("draw", draw))
    if choices := kit.rules.choices(state):
        (action,) = [("move", *move.split())] if move else choices
        state, more = kit.rules.apply(state, action)
        events = [*events, *more]
    return kit, state, events


def written(state):
    return " / ".join(" ".join(team) for team in state.pieces)


def audience(verbosity="normal", seats=ANA_AND_BOT, **more):
    return Audience(seats, verbosity, **more)


def words(messages):
    return " ".join(message.text for message in messages)
