"""A tutorial: a short ordinary game, with a teacher who speaks between its moves."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from labyrinthus_access.core.rules import Options
from labyrinthus_access.games.options import as_before
from labyrinthus_access.games.protocol import Command, Game
from labyrinthus_access.narration.controls import Wording
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, later
from labyrinthus_access.table.seating import NAMELESS, fresh_seed, new_setup

from ..play.advice import next_step
from ..play.buttons import command_button
from ..play.phase import Phase
from ..play.picks import command_pick
from ..play.play import Play
from ..play.sitting import Sitting
from ..shell.keypad import Keypad
from ..shell.modes import Board, Mode, Panel, Pick
from ..shell.shell import Shell
from ..widgets.menu import Item, Menu
from .lessons import Lessons

HOW_TO_FIND_ONES_WAY = Wording(keys=later("{repeat} repeats, and Escape opens the menu."))


def start_easy_game(shell: Shell, game: Game[Any], options: Options) -> None:
    """One person against one easy bot."""
    options = as_before(game.options, options) if shell.controls.scripted else options
    shell.go_to_game(
        shell.lobby.new_game(new_setup(game, options, NAMELESS, 1, "easy", fresh_seed()))
    )


class Tutorial(Mode):
    """It passes every key on to ordinary play, which its lessons watch."""

    def __init__(self, shell: Shell, game: Game[Any]) -> None:
        self._shell = shell
        self._course = course = game.course()
        setup = new_setup(game, course.options, NAMELESS, course.bots, "strong", course.seed)
        self._sitting = Sitting(shell, shell.lobby.scripted_game(setup, course.draws))
        self._lessons = Lessons(self._sitting, course)
        self._play = Play(shell, self._sitting, self._lessons)
        self.commands, self.handlers = self._play.commands, self._play.handlers
        self._greeted = False
        self._advised: set[str] = set()

    def offers(self, command: Command) -> bool:
        return self._play.offers(command)

    def arrive(self) -> None:
        if not self._greeted:
            self._greet()
            return
        self._lessons.told, self._sitting.cursor = False, None
        if self._sitting.phase is Phase.WAITING or self._lessons.lesson is None:
            self._play.news.back_to_game()

    def _greet(self) -> None:
        self._greeted = True
        title = _("Tutorial: {game}", game=_(self._sitting.game.title))
        how = self._shell.controls.advise(HOW_TO_FIND_ONES_WAY)
        self._shell.announcer.say(Message(joined((f"{title}.", how)), title))
        self._sitting.handle.begin()

    def proceed(self) -> None:
        sitting, lessons = self._sitting, self._lessons
        self._play.proceed()
        if sitting.phase is Phase.OVER:
            self._end()
        elif sitting.phase is not Phase.WAITING and not lessons.told:
            self._teach()
        if lessons.lesson and lessons.lesson.command in (
            way.name for way in sitting.game.directions
        ):
            sitting.cursor = sitting.square

    def _teach(self) -> None:
        lessons, lesson = self._lessons, self._lessons.lesson
        lessons.told = True
        if lesson is None:
            return
        chooser = None if lesson.command else self._sitting.chooser
        how = lessons.how() or next_step(self._sitting)
        if chooser:
            # How to choose is told once for each kind of choice.
            known = how in self._advised or any(how in told.text for told in chooser.offer())
            self._advised.add(how)
            how = "" if known else how
        self._shell.announcer.say(Message(joined((_(lesson.text), how))), follow=True)
        if chooser:
            self._play.prompts.offer_choice()

    def _end(self) -> None:
        shell, leave = self._shell, self._shell.go_to_main_menu
        items = [
            Item(_("Play a real game"), partial(start_easy_game, shell, self._sitting.game, {})),
            Item(_("Main menu"), leave),
        ]
        ending = _(self._course.ending)
        shell.start_over(Menu(shell, _("Tutorial done"), lambda: items, ending, leave=leave))

    def press(self, key: str) -> bool:
        return self._play.press(key)

    def enter(self, line: str) -> bool:
        return self._play.enter(line)

    def picks(self) -> Sequence[Pick]:
        lesson, picks = self._lessons.lesson, self._play.picks()
        if picks and lesson and lesson.command:
            return [command_pick(self._shell, name) for name in (lesson.command, "menu")]
        return picks

    def advice(self) -> str:
        return self._lessons.advice()

    def help(self) -> list[Message]:
        lesson = self._lessons.lesson
        return [Message(joined((_(lesson.text), self.advice())))] if lesson else self._play.help()

    def panel(self) -> Panel:
        return self._play.panel()._replace(title=self.advice())

    def keypad(self) -> Keypad:
        keypad, lesson = self._play.keypad(), self._lessons.lesson
        if lesson is None or self._sitting.phase is Phase.WAITING:
            return keypad
        main = command_button(self._shell, lesson.command) if lesson.command else keypad.main
        return keypad._replace(title=_(lesson.text), main=main)

    def board(self) -> Board:
        return self._play.board()

    def point_at(self, square: str) -> None:
        self._play.point_at(square)

    def choose_at(self, spot: str, *, sure: bool) -> bool:
        return self._play.choose_at(spot, sure=sure)

    def bookmark(self) -> Mapping[str, str]:
        return {"tutorial": self._sitting.game.name}
