"""The daily puzzle, with its streak and a result to share."""

import datetime
from functools import partial
from typing import Any

from labyrinthus_access.core.scheduler import Outcome
from labyrinthus_access.games.challenges import MadePuzzle
from labyrinthus_access.games.daily import daily_level, daily_seed, say_date
from labyrinthus_access.games.protocol import Game
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.cues import Message, joined, sounded
from labyrinthus_access.narration.language import _, plural
from labyrinthus_access.storage.store import OPEN, SOLVED, TOLD, DailyResult, Effort
from labyrinthus_access.table.standing import Standing

from ..shell.modes import Mode
from ..shell.shell import Shell
from ..widgets.menu import Item, Menu
from ..widgets.report import Report
from ..widgets.working import Working
from .solving import Occasion, Solving, keep


def streak_in_words(days: int) -> str:
    return plural("a streak of {count} day", "a streak of {count} days", days)


class Daily:
    def __init__(self, shell: Shell, game: Game[Any], date: datetime.date) -> None:
        self._shell = shell
        self._game = game
        self._date = date
        self._standing = Standing(shell.store.progress)
        self._effort = self._standing.daily(game.name, date)

    def first(self) -> Mode:
        """The puzzle, or its result if it has been settled before."""
        faults = list(map(Message, self._standing.faults))
        if self._effort.outcome == OPEN:
            return self._puzzle(faults)
        again = Item(
            _("Play this puzzle again"), lambda: self._shell.modes.replace(self._puzzle([]))
        )
        told = [Message(self._result()), *faults]
        return Report(self._shell, _("What next?"), told, [*self._onward(), again], is_end=True)

    def _puzzle(self, notes: list[Message]) -> Mode:
        shell, game, level = self._shell, self._game, daily_level(self._date)
        title = _(
            "Daily {game} puzzle of {date}, level {level}",
            game=_(game.title),
            date=say_date(self._date),
            level=level,
        )
        link = {"puzzle": game.name}
        occasion = Occasion(title, self._note, self._onward, is_end=True, bookmark=link)
        known = self._standing.solved(game.name) or self._standing.streak(game.name, self._date)

        def pose(puzzle: MadePuzzle[Any]) -> Mode:
            solving = Solving(shell, game, puzzle, occasion, self._effort)
            return solving.first_attempt(*notes, coached=not known)

        return Working(shell, lambda: game.challenges().puzzle(level, daily_seed(self._date)), pose)

    def _note(self, effort: Effort) -> list[Message]:
        """Each miss and hint is kept at once, so that leaving doesn't bring a new first try."""
        self._effort = effort
        warning = keep(self._shell, DailyResult(self._game.name, self._date, effort))
        self._standing = Standing(self._shell.store.progress)
        return warning if effort.outcome == OPEN else [*warning, Message(self._result())]

    def _result(self) -> str:
        """One sentence that tells nothing of the position or the answer."""
        misses, hints, outcome = self._effort
        fields = {"game": _(self._game.title), "date": say_date(self._date)}
        if outcome == TOLD:
            return _("The daily {game} puzzle of {date} in Labyrinthus Access beat me.", **fields)
        return _(
            "I solved the daily {game} puzzle of {date} in Labyrinthus Access {tries} {hints}, "
            "for {streak}.",
            tries=plural("in {count} try", "in {count} tries", misses + 1),
            hints=plural("with {count} hint", "with {count} hints", hints)
            if hints
            else _("with no hint"),
            streak=streak_in_words(max(self._standing.streak(self._game.name, self._date), 1)),
            **fields,
        )

    def _onward(self) -> list[Item]:
        # On Linux, the program that holds the clipboard would keep a script's pipe open.
        share = self._write_result if self._shell.controls.scripted else self._copy_result
        return [Item(_("Copy the result, to share it"), share)]

    def _copy_result(self) -> None:
        shell = self._shell

        def tell(copied: Outcome[bool]) -> None:
            if copied():
                shell.announcer.say(sounded(_("Copied. You can paste it anywhere."), "saved"))
            else:
                self._write_result(_("No clipboard was found."))

        copy = partial(shell.store.documents.copy, self._result())
        shell.scheduler.run(copy, lambda copied: shell.perform(partial(tell, copied)))

    def _write_result(self, reason: str = "") -> None:
        documents = self._shell.store.documents
        name = f"{self._game.name}-{self._date.isoformat()}.txt"
        location = documents.free_name(documents.usual_folder() / name)
        written = documents.write(location, f"{self._result()}\n".encode(), replace=False)
        self._shell.announcer.say(sounded(joined((reason, written)), "saved"))


def open_dailies(shell: Shell) -> None:
    """A menu with today's puzzle of each game."""

    def item(game: Game[Any], standing: Standing, today: datetime.date) -> Item:
        outcomes = {OPEN: _("waiting for you"), SOLVED: _("solved"), TOLD: _("answer heard")}
        parts = [_(game.title), outcomes[standing.daily(game.name, today).outcome]]
        if streak := standing.streak(game.name, today):
            parts.append(streak_in_words(streak))
        return Item(", ".join(parts), lambda: shell.modes.open(Daily(shell, game, today).first()))

    def items() -> list[Item]:
        standing, today = Standing(shell.store.progress), shell.today()
        return [item(game, standing, today) for game in GAMES.values()]

    shell.modes.open(Menu(shell, _("Daily puzzles"), items))
