"""The exploring cursor. It moves nothing."""

from functools import partial

from labyrinthus_access.narration.controls import Wording
from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.language import _, later
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.narration.typed_words import listed

from ..shell.commands import Handler
from ..shell.shell import Shell
from ..widgets.entry import Entry
from ..widgets.selection import stepped
from .advice import how_to_explore
from .news import News
from .sitting import Sitting

HOW_TO_STEP = Wording(lines=later("To step, type one of: {words}."))


class Explorer:
    def __init__(self, shell: Shell, sitting: Sitting, news: News) -> None:
        self._shell = shell
        self._sitting = sitting
        self._news = news

    def handlers(self) -> dict[str, Handler]:
        """For the commands that move the cursor, or ask about its square."""
        game = self._sitting.game
        return {
            "explore": self._explore,
            "square": lambda _text: self._shell.announcer.say(
                self._located(self._sitting.square), keep=False
            ),
            "go": self._go,
            **{control.name: partial(self._step, control.name) for control in game.directions},
            **{control.name: partial(self._jump, control.name) for control in game.landmarks},
        }

    def _explore(self, _text: str) -> None:
        if self._sitting.exploring:
            self._news.back_to_game()
            return
        self._visit(self._sitting.square)
        ways = listed(control.name for control in self._sitting.game.directions)
        reminder = "" if self._sitting.audience.brief else how_to_explore(self._sitting)
        if how := self._shell.controls.advise(HOW_TO_STEP, words=ways) or reminder:
            self._shell.announcer.say(
                Message(how, self._shell.announcer.last[-1].compact), keep=False, follow=True
            )

    def _located(self, square: str) -> Message:
        return self._sitting.guide.describe(self._sitting.shown, square)

    def _visit(self, square: str) -> None:
        message = self._located(square)
        if not self._sitting.exploring and self._sitting.imagined:
            text = _("Exploring the preview. {square}", square=message.text)
            message = message._replace(text=text)
        elif not self._sitting.exploring:
            message = message._replace(text=_("Exploring. {square}", square=message.text))
        self._sitting.cursor = square
        self._shell.announcer.say(message, keep=False)

    def _step(self, direction: str, _text: str) -> None:
        self._sitting.cursor, message = self._sitting.guide.step(
            self._sitting.shown, self._sitting.square, direction
        )
        self._shell.announcer.say(message, keep=False)

    def _jump(self, kind: str, _text: str) -> None:
        squares = self._sitting.guide.landmarks(self._sitting.shown, kind)
        if not squares:
            raise RefusalError(_("There is none on the board now."))
        self._visit(stepped(squares, self._sitting.square, 1))

    def _go(self, name: str) -> None:
        if name or not self._shell.controls.has_text_box:
            self._visit_named(name)
        else:
            self._shell.modes.open(Entry(self._shell, _("Square:"), self._visit_named))

    def _visit_named(self, name: str) -> None:
        self._visit(self._sitting.guide.find(self._sitting.shown, name))
