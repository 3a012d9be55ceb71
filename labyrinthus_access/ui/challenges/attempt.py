"""One attempt at a puzzle: ordinary play from its position, with the task in place of the aim."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from labyrinthus_access.games.challenges import Puzzle
from labyrinthus_access.narration.controls import Wording
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, later

from ..play import advice
from ..play.game_menu import assistance_item, command_item
from ..play.phase import Phase
from ..play.picks import command_pick
from ..play.play import Play
from ..play.sitting import Sitting
from ..play.watcher import Watcher
from ..shell.commands import PUZZLE, Handler
from ..shell.keypad import Keypad
from ..shell.modes import Panel, Pick
from ..shell.shell import Shell
from ..widgets.menu import Item, Menu

LEFT_OUT = {"save", "rematch", "replay", "review", "export", "places", "auto", "secret", "tour"}
"""The commands that need a whole game."""

HOW_TO_GET_HELP = Wording(
    keys=later("{turn} repeats the task, {hint} gives a hint, and Escape has the answer."),
    lines=later("Type task, hint, retry or answer at any time."),
    switch=later("The game menu has the task and the answer."),
    buttons=later("There are buttons for the task, a hint and the answer."),
)


class Referee(NamedTuple):
    """What an attempt leaves to whoever has set the puzzle."""

    hint: Handler
    retry: Handler
    answer: Handler
    judge: Callable[[], None]
    bookmark: Mapping[str, str]


class _Onlooker(Watcher):
    """After each move, the puzzle has its say before the next choice is offered."""

    allows_unasked_hints = False
    moved = False

    @property
    def has_the_floor(self) -> bool:
        return self.moved

    def after_intent(self) -> None:
        self.moved = True


class Attempt(Play):
    def __init__(
        self,
        shell: Shell,
        sitting: Sitting,
        puzzle: Puzzle[Any],
        referee: Referee,
        opening: Sequence[Message],
        *,
        coached: bool,
    ) -> None:
        """``opening`` is said before the task. ``coached`` adds how to choose and to get help."""
        self._onlooker = _Onlooker()
        super().__init__(shell, sitting, self._onlooker)
        self._puzzle = puzzle
        self._referee = referee
        self._opening = opening
        self._coached = coached
        self.commands = (
            *(command for command in self.commands if command.name not in LEFT_OUT),
            *PUZZLE,
        )
        self.handlers = {
            **self.handlers,
            **dict.fromkeys(("task", "turn"), self._tell_task),
            "hint": referee.hint,
            "retry": referee.retry,
            "answer": referee.answer,
            "menu": self._open_menu,
        }

    def arrive(self) -> None:
        announcer = self._shell.announcer
        if self._greeted:
            self._sitting.cursor = None
            announcer.say(Message(_("Back to the puzzle.")), keep=False)
            self.prompts.offer_choice()
            return
        self._greeted = True
        announcer.say(*self._opening, *self._puzzle.task(self._sitting.audience))
        self._sitting.handle.begin()
        self.news.prompt_next(None)
        if self._coached:
            how = self.advice()
            known = any(how in message.text for message in announcer.last)
            more = self._shell.controls.advise(HOW_TO_GET_HELP)
            announcer.say(Message(joined(("" if known else how, more))), keep=False, follow=True)
        announcer.braille_from_start()

    def proceed(self) -> None:
        if self._sitting.phase is Phase.OVER:
            self._referee.judge()
        elif self._onlooker.moved:
            self._onlooker.moved = False
            self._shell.announcer.say(*self._progress(), keep=False, follow=True)
            self.prompts.offer_choice()
            self._shell.announcer.braille_from_start()

    def _progress(self) -> list[Message]:
        return self._puzzle.progress(self._sitting.audience, self._sitting.view)

    def _tell_task(self, _text: str) -> None:
        moved = self._sitting.position.number > 0
        told = [*self._puzzle.task(self._sitting.audience), *(self._progress() if moved else ())]
        self._shell.announcer.say(*told, keep=False)
        self._shell.announcer.braille_from_start()

    def _open_menu(self, _text: str) -> None:
        shell = self._shell

        def leave() -> None:
            shell.modes.pop()
            shell.go_back()

        items = [
            Item(_("Continue"), shell.modes.close),
            *(command_item(shell, name) for name in ("task", "retry", "answer")),
            command_item(shell, "commands"),
            assistance_item(shell, self._sitting),
            Item(_("Leave"), leave),
        ]
        shell.modes.open(Menu(shell, _("Puzzle menu"), lambda: items))

    def picks(self) -> Sequence[Pick]:
        if self._sitting.exploring:
            return super().picks()
        *picks, menu = super().picks()
        return [*picks, command_pick(self._shell, "task"), menu]

    def help(self) -> list[Message]:
        if self._sitting.exploring:
            return super().help()
        how = self._shell.controls.advise(HOW_TO_GET_HELP)
        told = (self.advice(), how, advice.own_commands_in_words(self._sitting))
        return list(map(Message, filter(None, told)))

    def panel(self) -> Panel:
        return super().panel()._replace(title=joined((self._aim, self.advice())))

    @property
    def _aim(self) -> str:
        return self._puzzle.task(self._sitting.audience)[0].text

    def keypad(self) -> Keypad:
        return super().keypad()._replace(title=self._aim)

    def bookmark(self) -> Mapping[str, str]:
        return self._referee.bookmark

    def farewell(self) -> str:
        return ""
