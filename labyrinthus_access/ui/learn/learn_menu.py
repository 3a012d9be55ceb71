"""The menu for newcomers: tutorials, practice, rules, sounds and keys."""

from functools import partial
from typing import Any

from labyrinthus_access.games.protocol import Game
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.language import _

from ..help.rules_reader import read_rules
from ..help.sound_list import open_sounds
from ..shell.shell import Shell
from ..widgets.menu import Item, Menu
from .tutorial import Tutorial, start_easy_game


def tutorial_item(shell: Shell, game: Game[Any]) -> Item:
    """The menu item that starts this game's tutorial."""
    label = _("Tutorial: {game}", game=_(game.title))
    return Item(label, lambda: shell.start_over(Tutorial(shell, game)))


def open_learn_menu(shell: Shell) -> None:
    """Open it over the present mode."""
    games = GAMES.values()
    items = [
        *(tutorial_item(shell, game) for game in games),
        *(
            Item(
                _("Practise sums with {game}", game=_(game.title)),
                partial(start_easy_game, shell, game, game.practice),
            )
            for game in games
            if game.practice
        ),
        *(Item(_("Rules: {game}", game=_(g.title)), partial(read_rules, shell, g)) for g in games),
        Item(_("Learn the sounds"), partial(open_sounds, shell)),
        Item(_("Key help"), partial(shell.router.run_named, "describe")),
    ]
    shell.modes.open(Menu(shell, _("Learn"), lambda: items))
