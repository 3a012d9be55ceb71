"""The static site's print menu. It fetches a set only when that is asked for."""

from collections.abc import Mapping
from functools import partial

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.cues import Message, joined, sounded
from labyrinthus_access.narration.language import _, translated
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.storage.store import Location
from labyrinthus_access.tactile.order import FORMATS, GRADES, PAPER_NAMES, Order
from labyrinthus_access.ui.help.tour import Tour
from labyrinthus_access.ui.shell.shell import Shell
from labyrinthus_access.ui.widgets.menu import Item, Menu, Value, value_among

from .browser import Browser
from .ready_sets import ReadySet, has_both_grades, ready_papers


class ReadyMenu:
    def __init__(self, shell: Shell, browser: Browser) -> None:
        self._shell = shell
        self._browser = browser
        self._choices: dict[str, str] = {}
        self._fetching = False

    def menu(self) -> Menu:
        return Menu(self._shell, _("Print"), self._items)

    def _items(self) -> list[Item | Value]:
        items: list[Item | Value] = [
            self._value(_("For"), "format", translated(FORMATS)),
            self._value(_("Game"), "game", {name: _(game.title) for name, game in GAMES.items()}),
        ]
        form = self._choices["format"]
        if papers := {name: _(PAPER_NAMES[name]) for name in ready_papers(form)}:
            items.append(self._value(_("Paper"), "paper", papers))
        if has_both_grades(form):
            items.append(self._value(_("Braille"), "braille", translated(GRADES)))
        return [
            *items,
            Item(_("Download the set"), self._fetch),
            Item(_("A tour of the printed board"), self._tour),
        ]

    def _value(self, label: str, name: str, values: Mapping[str, str]) -> Value:
        if self._choices.get(name) not in values:
            self._choices[name] = next(iter(values))
        return value_among(label, values, self._choices, name)

    def _tour(self) -> None:
        game = GAMES[self._choices["game"]]
        self._shell.modes.open(Tour(self._shell, game.set_up({}, game.seats[0])))

    def _fetch(self) -> None:
        if self._fetching:
            raise RefusalError(_("Still working."))
        shell, form = self._shell, self._choices["format"]
        paper = self._choices["paper"] if ready_papers(form) else None
        contracted = has_both_grades(form) and self._choices["braille"] == "contracted"
        wanted = ReadySet(self._choices["game"], Order(form, paper, contracted=contracted))
        name = wanted.name

        def done(files: list[bytes] | None) -> None:
            self._fetching = False
            shell.scheduler.soon(partial(shell.perform, partial(self._hand_over, name, files)))

        self._fetching = True
        shell.announcer.say(Message(_("Fetching the set.")), keep=False)
        self._browser.fetch([wanted.path, wanted.steps_path], done)

    def _hand_over(self, name: str, files: list[bytes] | None) -> None:
        if files is None:
            raise RefusalError(_("The set can't be fetched. That needs a connection to this site."))
        content, text = files
        summary, *steps = text.decode("utf-8-sig").splitlines()
        told = self._shell.store.documents.write(Location(name), content, replace=False)
        self._shell.announcer.say(sounded(joined((told, summary)), "saved"), *map(Message, steps))
