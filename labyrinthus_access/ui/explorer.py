"""The exploring cursor. It moves nothing."""

from functools import partial

from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError

from .commands import Handler
from .entry import Entry
from .flow import Flow
from .menu import stepped
from .shell import Shell


class Explorer:
    def __init__(self, shell: Shell, flow: Flow) -> None:
        self._shell = shell
        self._flow = flow
        self._table = flow.table
        self.cursor: str | None = None
        """The square being explored, or None when the player isn't exploring."""

    @property
    def square(self) -> str:
        return self.cursor or self._flow.guide.home(self._table.state, self._table.me)

    def handlers(self) -> dict[str, Handler]:
        game, flow, table, say = self._table.game, self._flow, self._table, self._shell.say
        return {
            "around": lambda _text: say(*flow.guide.around(table.state, self.square)),
            "way": lambda _text: say(*flow.guide.way(table.state, self.square)),
            "square": lambda _text: say(self._located(self.square), keep=False),
            "go": self._go,
            **{control.name: partial(self._step, control.name) for control in game.directions},
            **{control.name: partial(self._jump, control.name) for control in game.landmarks},
        }

    def _located(self, square: str) -> Message:
        return self._flow.guide.describe(self._table.state, square)

    def visit(self, square: str) -> None:
        message = self._located(square)
        if self.cursor is None:
            message = message._replace(text=_("Exploring. {square}", square=message.text))
        self.cursor = square
        self._shell.say(message, keep=False)

    def _step(self, direction: str, _text: str) -> None:
        self.cursor, message = self._flow.guide.step(self._table.state, self.square, direction)
        self._shell.say(message, keep=False)

    def _jump(self, kind: str, _text: str) -> None:
        squares = self._flow.guide.landmarks(self._table.state, kind)
        if not squares:
            raise RefusalError(_("There is none on the board now."))
        self.visit(stepped(squares, self.square, 1))

    def _go(self, name: str) -> None:
        if name or self._shell.typed:
            self.visit(self._flow.guide.find(name))
        else:
            self._shell.open(
                Entry(
                    self._shell, _("Square:"), lambda text: self.visit(self._flow.guide.find(text))
                )
            )
