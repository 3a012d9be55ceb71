"""Whole games between bots and scripted people, for the tests and the benchmarks."""

from collections import Counter

from labyrinthus_access.core.match import Match
from labyrinthus_access.core.rules import all_of
from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.labyrinthus.bots.threats import threats
from labyrinthus_access.games.labyrinthus.rules.events import Bumped
from labyrinthus_access.narration.audience import Audience

ENTER, LAST = "enter", "last"
"""People who always take the first move that they are offered, or the last."""


def steps_of(kit, levels, seed):
    seats = tuple(Seat(level, None if level in (ENTER, LAST) else level) for level in levels)
    match = Match(kit.rules, seats, seed)
    while match.turn is not None:
        if match.bot_to_act or match.draw_due or match.forced():
            yield match.apply(match.bot_action(kit.bots))
            continue
        chooser = kit.chooser(Audience(seats), match.state)
        if levels[match.turn] == LAST:
            chooser.press("end")
        yield match.apply(chooser.confirm())


def games_of(kit, levels, count):
    """Each game's seating and steps. The seats take turns to start, on the same draws."""
    seatings = list(dict.fromkeys((*levels[at:], *levels[:at]) for at in range(len(levels))))
    for number in range(count):
        seed, turn = divmod(number, len(seatings))
        yield seatings[turn], list(steps_of(kit, seatings[turn], seed))


def wins_a_seat(kit, levels, count):
    """For each level, the part of the games that one seat of that level wins."""
    wins = Counter(
        seated[steps[-1].after.places[0]] for seated, steps in games_of(kit, levels, count)
    )
    return {level: wins[level] / levels.count(level) / count for level in levels}


def habits(kit, level, count):
    """What a level does in a game against normal, on average."""
    done = Counter()
    for seated, steps in games_of(kit, [level, "normal"], count):
        seat = seated.index(level)
        done["wins"] += steps[-1].after.places[0] == seat
        for step in steps:
            for bump in all_of(step.events, Bumped):
                done["bumps"] += bump.by == seat != bump.seat
                done["is bumped"] += bump.by != seat == bump.seat
            if step.seat == seat and len(kit.rules.choices(step.before)) > 1:
                done["stays in reach"] += bool(threats(kit.rules.movement, step.after.pieces, seat))
    return {
        habit: done[habit] / count for habit in ("wins", "bumps", "is bumped", "stays in reach")
    }
