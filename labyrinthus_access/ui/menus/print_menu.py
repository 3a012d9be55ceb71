"""Printing from the spoken menu."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from labyrinthus_access.core.scheduler import Outcome
from labyrinthus_access.games.options import SWITCH, Option
from labyrinthus_access.games.protocol import Game
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.controls import by_enter
from labyrinthus_access.narration.cues import Message, sounded
from labyrinthus_access.narration.language import _, later, together, translated
from labyrinthus_access.narration.refusal import RefusalError, plain
from labyrinthus_access.storage.store import Location
from labyrinthus_access.tactile import order as orders
from labyrinthus_access.tactile.order import EMBOSSED, FORMATS, GRADES, PAPER_NAMES, PARTS, Order

from ..help.tour import Tour
from ..shell.shell import Shell
from ..widgets.entry import Entry
from ..widgets.menu import Item, Menu, Value, value_among
from ..widgets.selection import stepped
from .print_job import usual_name, write_set

ASK_FOLDER = by_enter(later("Type the folder, then press Enter."), later("Which folder?"))
MOST = "most"


class PrintMenu:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._choices = {
            "game": next(iter(GAMES)),
            "format": "craft",
            "paper": "a4",
            "ink": "colour",
            "braille": "uncontracted",
            "players": MOST,
        }
        self._parts: set[str] | None = None
        """None until one is changed, so that each format starts with its usual ones."""

        self._folder = Location()
        self._working = False

    def open(self) -> None:
        self._folder = self._shell.store.documents.usual_folder()
        self._shell.modes.open(Menu(self._shell, _("Print"), self._items))

    @property
    def _order(self) -> Order:
        form, players, parts = self._choices["format"], self._players, self._chosen_parts
        paper = self._choices["paper"]
        return Order(
            form,
            paper if paper in orders.possible_papers(form) else None,
            in_colour=self._choices["ink"] == "colour",
            contracted=self._choices["braille"] == "contracted" and orders.can_contract(),
            parts=() if parts == orders.usual_parts(form) else parts,
            players=int(players),
        )

    @property
    def _players(self) -> str:
        """The number that was chosen, as far as this game takes it."""
        seats, wanted = self._game.seats, self._choices["players"]
        return str(seats[-1] if wanted == MOST else min(max(int(wanted), seats[0]), seats[-1]))

    @property
    def _chosen_parts(self) -> list[str]:
        form = self._choices["format"]
        chosen = [part for part in orders.possible_parts(form) if part in (self._parts or ())]
        return chosen or orders.usual_parts(form)

    @property
    def _game(self) -> Game[Any]:
        return GAMES[self._choices["game"]]

    @property
    def _offered(self) -> list[Option]:
        """The game's own options, except those that take a number."""
        return [option for option in self._game.print_options if not option.numbers]

    @property
    def _options(self) -> dict[str, str]:
        return {option.name: self._choices[option.name] for option in self._offered}

    def _items(self) -> list[Item | Value]:
        form = self._choices["format"]
        papers = {name: _(PAPER_NAMES[name]) for name in orders.possible_papers(form)}
        if form != "stl" and self._choices["paper"] not in papers:
            self._choices["paper"] = "11x11.5"
        items: list[Item | Value] = [
            self._value(_("For"), "format", translated(FORMATS)),
            self._value(_("Game"), "game", {name: _(game.title) for name, game in GAMES.items()}),
        ]
        if form != "stl":
            items.append(self._value(_("Paper"), "paper", papers))
        if form not in ("stl", *EMBOSSED):
            inks = {"colour": _("colour"), "black": _("black and white")}
            items.append(self._value(_("Ink"), "ink", inks))
        for option in self._offered:
            # Two games can give one name to options with other values.
            if self._choices.get(option.name) not in option.values:
                self._choices[option.name] = option.default
            items.append(self._value(_(option.label), option.name, translated(option.values)))
        folder = Item(_("Folder: {folder}", folder=plain(str(self._folder))), self._ask_folder)
        actions = [
            *([] if self._shell.store.documents.are_downloads else [folder]),
            Item(_("Write the set"), self._write),
            Item(_("A tour of the printed board"), self._tour),
        ]
        # A script picks items by number, so for it the further ones come last.
        if self._shell.controls.scripted:
            return [*items, *actions, *self._further()]
        return [*items, *self._further(), *actions]

    def _further(self) -> list[Item | Value]:
        grade = self._value(_("Braille"), "braille", translated(GRADES))
        parts = together(_(PARTS[part]) for part in self._chosen_parts)
        return [
            *([grade] if orders.can_contract() else []),
            Value(_("Players"), self._players, self._step_players),
            Item(_("Parts: {parts}", parts=parts), self._choose_parts),
        ]

    def _value(self, label: str, name: str, values: Mapping[str, str]) -> Value:
        return value_among(label, values, self._choices, name)

    def _step_players(self, by: int) -> None:
        self._choices["players"] = stepped(list(map(str, self._game.seats)), self._players, by)

    def _choose_parts(self) -> None:
        def items() -> list[Value]:
            return [
                Value(
                    _(PARTS[part]).capitalize(),
                    _(SWITCH["yes" if part in self._chosen_parts else "no"]),
                    partial(self._toggle, part),
                )
                for part in orders.possible_parts(self._choices["format"])
            ]

        self._shell.modes.open(Menu(self._shell, _("Parts"), items))

    def _toggle(self, part: str, _by: int) -> None:
        parts = set(self._chosen_parts) ^ {part}
        if not parts:
            raise RefusalError(_("A set needs at least one part."))
        self._parts = parts

    def _tour(self) -> None:
        self._shell.modes.open(
            Tour(self._shell, self._game.set_up(self._options, self._game.seats[0]))
        )

    def _ask_folder(self) -> None:
        self._shell.modes.open(
            Entry(self._shell, self._shell.controls.advise(ASK_FOLDER), self._set_folder)
        )

    def _set_folder(self, text: str) -> None:
        folder = self._shell.store.documents.find_folder(text or str(self._folder))
        if folder is None:
            raise RefusalError(_("There is no folder {folder}.", folder=text))
        self._folder = folder
        self._shell.modes.top.arrive()

    def _write(self) -> None:
        shell = self._shell
        if self._working:
            raise RefusalError(_("Still working."))
        orders.check(self._order, self._game.seats[-1])
        usual = self._folder / usual_name(self._game, self._order)
        if (free := shell.store.documents.free_name(usual)) == usual:
            self._start(usual, replace=False)
            return

        def answer(location: Location) -> None:
            shell.modes.pop()
            self._start(location, replace=location == usual)

        items = [
            Item(_("Keep both"), partial(answer, free)),
            Item(_("Replace it"), partial(answer, usual)),
            Item(_("Cancel"), shell.modes.close),
        ]
        shell.modes.open(Menu(shell, _("{name} exists already", name=usual.name), lambda: items))

    def _start(self, location: Location, *, replace: bool) -> None:
        shell = self._shell

        def tell_progress(text: str) -> None:
            shell.scheduler.soon(
                partial(shell.perform, lambda: shell.announcer.echo(Message(text)))
            )

        self._working = True
        shell.announcer.say(Message(_("Making the set.")), keep=False)
        documents = shell.store.documents
        write = partial(documents.write, location, replace=replace)
        make = partial(write_set, self._game, self._options, self._order, write, tell_progress)
        work = partial(documents.in_turn, make)
        shell.scheduler.run(work, lambda outcome: shell.perform(partial(self._report, outcome)))

    def _report(self, outcome: Outcome[list[str]]) -> None:
        self._working = False
        try:
            first, *steps = outcome()
            told = [sounded(first, "saved"), *map(Message, steps)]
        except RefusalError as refusal:
            told = [sounded(str(refusal), "refuse")]
        except Exception as error:
            told = [sounded(self._shell.on_failure(error), "refuse")]
        self._shell.announcer.say(*told)
