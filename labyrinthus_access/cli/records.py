"""The ``records`` command, and finding a game for ``replay`` or ``review``."""

import argparse

from labyrinthus_access.core.scheduler import InlineScheduler
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.storage.profiles import Profile
from labyrinthus_access.table.handle import SeatHandle
from labyrinthus_access.table.lobby import Lobby
from labyrinthus_access.ui.play.replay import history_text

from .reporting import advising_force, report


def game_to_replay(arguments: argparse.Namespace, profile: Profile) -> SeatHandle:
    """The one saved under the given name, or else the last that was finished."""
    lobby = Lobby(profile.saves, InlineScheduler())
    if name := " ".join(arguments.name):
        return lobby.saved_game(profile.saves.find(name))
    for _key, handle in lobby.recent_games(over=True):
        return handle
    raise RefusalError(_("No game has been finished yet."))


def print_history(arguments: argparse.Namespace, profile: Profile) -> None:
    content = history_text(game_to_replay(arguments, profile))
    with advising_force():
        text = profile.documents.write(arguments.output, content, replace=arguments.force)
    report([text], spoken=1, profile=profile)


def print_records(profile: Profile) -> None:
    from labyrinthus_access.ui.menus.records import tell_records

    lines = tell_records(profile)
    report(lines, spoken=len(lines), profile=profile)
