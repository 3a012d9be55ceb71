"""Where a session of ``puzzle``, ``review`` or ``journey`` starts."""

import argparse
from collections.abc import Callable
from functools import partial

from labyrinthus_access.storage.profiles import Profile
from labyrinthus_access.ui.challenges.daily import Daily
from labyrinthus_access.ui.challenges.journey_menu import journey_menu
from labyrinthus_access.ui.challenges.puzzles import PuzzleSeries
from labyrinthus_access.ui.challenges.review import check_reviewable, review_mode
from labyrinthus_access.ui.shell.modes import Mode
from labyrinthus_access.ui.shell.shell import Shell

from .puzzles import daily_date
from .records import game_to_replay


def first_challenge(arguments: argparse.Namespace, profile: Profile) -> Callable[[Shell], Mode]:
    if arguments.command == "journey":
        return journey_menu
    if arguments.command == "review":
        handle = game_to_replay(arguments, profile)
        check_reviewable(handle)
        return partial(review_mode, handle=handle)
    if date := daily_date(arguments):
        return lambda shell: Daily(shell, arguments.game, date).first()
    return lambda shell: PuzzleSeries(
        shell, arguments.game, arguments.level, arguments.seed
    ).first()
