"""The ``puzzle`` command: which puzzle its flags mean, and that puzzle as JSON."""

import argparse
import datetime
import json

from labyrinthus_access.games.daily import daily_level, daily_seed
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.storage.profiles import Profile
from labyrinthus_access.table.seating import fresh_seed
from labyrinthus_access.table.standing import Standing

from .streams import write


def daily_date(arguments: argparse.Namespace) -> datetime.date | None:
    """None unless the daily puzzle is meant. Raises a refusal if the flags don't go together."""
    if not arguments.daily:
        if arguments.date:
            raise RefusalError(_("A date is for the daily puzzle. Add --daily, or leave it out."))
        return None
    if arguments.level is not None or arguments.seed is not None:
        raise RefusalError(
            _("The daily puzzle is the same for everyone, so it takes no --level or --seed.")
        )
    date: datetime.date = arguments.date or datetime.date.today()
    return date


def print_puzzle(arguments: argparse.Namespace, profile: Profile) -> None:
    game = arguments.game
    if date := daily_date(arguments):
        level, seed = daily_level(date), daily_seed(date)
    else:
        level = arguments.level or Standing(profile.progress).level(game.name)
        seed = fresh_seed() if arguments.seed is None else arguments.seed
    puzzle = game.challenges().puzzle(level, seed)
    # Through JSON and back, so that the answer is what analyse makes of the printed line.
    position = json.loads(json.dumps(puzzle.position()))
    more = {"answer": game.analyse(position), "solution": puzzle.solution, "level": level}
    write(json.dumps(position | more | {"seed": seed}) + "\n")
