"""The spoken set-up of a new game."""

from functools import partial
from typing import Any

from labyrinthus_access.games.options import Option, applying
from labyrinthus_access.games.protocol import Game
from labyrinthus_access.narration.controls import by_enter
from labyrinthus_access.narration.language import _, later, plural, together
from labyrinthus_access.storage.settings import BOT_LEVELS
from labyrinthus_access.table.seating import (
    NAMELESS,
    check_seats,
    fresh_seed,
    new_setup,
    read_names,
    usual_bots,
)

from ..help.rules_reader import read_rules
from ..learn.learn_menu import tutorial_item
from ..shell.shell import Shell
from ..widgets.entry import Entry
from ..widgets.menu import Item, Menu, Value
from ..widgets.selection import stepped

ASK_NAMES = by_enter(
    later("Type the names in playing order, with commas between them, then press Enter."),
    later("The names in playing order, with commas between them."),
    later("The names in playing order, with commas between them."),
)


class SetupMenu:
    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        self._shell = shell
        self._game = game
        self._people: tuple[str, ...] = NAMELESS
        self._bots = usual_bots(len(self._people))
        self._level = shell.settings.bot_level
        self._options = {
            option.name: (shell.controls.scripted and option.earlier) or option.default
            for option in game.options
        }

    def open(self) -> None:
        self._shell.modes.open(Menu(self._shell, _("New game"), self._items))

    def _items(self) -> list[Item | Value]:
        names = [name or _("you") for name in self._people]
        bots = [plural("{count} bot", "{count} bots", self._bots)] if self._bots else []
        return [
            Item(_("Start, with {players}", players=together(names + bots)), self._start),
            Item(_("People: {names}", names=together(names)), self._ask_names),
            Value(_("Bots"), str(self._bots), self._step_bots),
            Value(_("Bot level"), _(BOT_LEVELS[self._level]), self._step_level),
            *self._values(rare=False),
            *(
                [Item(_("More options"), self._open_more)]
                if self._groups_options
                else self._values(rare=True)
            ),
            Item(_("How to play"), partial(read_rules, self._shell, self._game)),
            tutorial_item(self._shell, self._game),
        ]

    @property
    def _groups_options(self) -> bool:
        """A script names any option straight away, and a single one needs no menu of its own."""
        return not self._shell.controls.scripted and len(self._values(rare=True)) > 1

    def _values(self, *, rare: bool) -> list[Value]:
        return [
            Value(_(o.label), o.say(self._options[o.name]), partial(self._step_option, o))
            for o in self._game.options
            if o.rare == rare
            and not o.typed
            and o.name in applying(self._game.options, self._options)
        ]

    def _open_more(self) -> None:
        self._shell.modes.open(
            Menu(self._shell, _("More options"), partial(self._values, rare=True))
        )

    def _start(self) -> None:
        options = applying(self._game.options, self._options)
        setup = new_setup(self._game, options, self._people, self._bots, self._level, fresh_seed())
        self._shell.go_to_game(self._shell.lobby.new_game(setup))

    def _ask_names(self) -> None:
        prompt = self._shell.controls.advise(ASK_NAMES)
        self._shell.modes.open(Entry(self._shell, prompt, self._set_names))

    def _set_names(self, text: str) -> None:
        people = read_names(text) or NAMELESS
        bots = self._bots if len(people) == len(self._people) else usual_bots(len(people))
        check_seats(self._game, len(people) + bots)
        self._people, self._bots = people, bots
        self._shell.modes.top.arrive()

    def _step_bots(self, step: int) -> None:
        people = len(self._people)
        counts = [seats - people for seats in self._game.seats if seats >= people]
        self._bots = stepped(counts, self._bots, step)

    def _step_level(self, step: int) -> None:
        self._level = stepped(list(BOT_LEVELS), self._level, step)

    def _step_option(self, option: Option, step: int) -> None:
        self._options[option.name] = stepped(option.all_values(), self._options[option.name], step)
