"""The menu of all challenges, and the progress in them as the records tell it."""

import datetime
from functools import partial

from labyrinthus_access.games.journey import stops
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.language import _, plural
from labyrinthus_access.storage.store import ProgressBook
from labyrinthus_access.table.standing import Standing

from ..shell.shell import Shell
from ..widgets.menu import Item, Menu
from .daily import open_dailies, streak_in_words
from .journey_menu import journey_menu, stars_among
from .puzzles import open_puzzles


def open_challenges(shell: Shell) -> None:
    items = [
        Item(
            _("The journey"),
            lambda: shell.modes.open(journey_menu(shell)),
            _("A story in stages, from your first move to beating the strong bot."),
        ),
        Item(
            _("Daily puzzles"),
            partial(open_dailies, shell),
            _("One for each game, the same for everyone. They get harder from Monday to Sunday."),
        ),
        Item(
            _("Puzzles"),
            partial(open_puzzles, shell),
            _("As many as you like, at ten levels."),
        ),
    ]
    shell.modes.open(Menu(shell, _("Journey and puzzles"), lambda: items))


def tell_progress(progress: ProgressBook, today: datetime.date) -> list[str]:
    """One sentence for each thing that has been begun, after any that tell of damage."""
    standing = Standing(progress)
    told = list(standing.faults)
    if standing.has_stars:
        told.append(_("The journey: {stars}.", stars=stars_among(standing, stops())))
    for name, game in GAMES.items():
        if solved := standing.solved(name):
            told.append(
                plural(
                    "{game} puzzles: level {level}, with {count} puzzle solved.",
                    "{game} puzzles: level {level}, with {count} puzzles solved.",
                    solved,
                    game=_(game.title),
                    level=standing.level(name),
                )
            )
        if days := standing.streak(name, today):
            streak = streak_in_words(days)
            told.append(_("Daily {game} puzzle: {streak}.", game=_(game.title), streak=streak))
    return told
