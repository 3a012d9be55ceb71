"""The questions that a player can ask during a game."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import Any

from labyrinthus_access.games.protocol import Command, Question
from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.language import _, in_context
from labyrinthus_access.narration.refusal import RefusalError, folded, quoted
from labyrinthus_access.narration.typed_words import spelled

from ..shell.commands import Handler
from ..shell.shell import Shell
from .sitting import Sitting

Asker = Callable[[Any, str], list[Message]]
"""Answers a question from a view and the text that was typed after it."""


class Questions:
    def __init__(self, shell: Shell, sitting: Sitting) -> None:
        self._shell = shell
        self._sitting = sitting
        self._asked_about = 0

    def handlers(self, commands: Sequence[Command]) -> dict[str, Handler]:
        """For those of these commands that are questions."""
        sitting = self._sitting
        askers: dict[str, Asker] = {
            "where": lambda view, _text: sitting.adviser.where(view, sitting.me),
            "need": lambda view, _text: sitting.adviser.need(view, sitting.me),
            "danger": lambda view, _text: sitting.adviser.danger(view, sitting.me),
            "why": lambda view, _text: sitting.adviser.why(
                view, sitting.me, sitting.handle.last_draw(sitting.me)
            ),
            "hint": lambda view, _text: sitting.adviser.hint(view, sitting.me),
            "score": lambda view, _text: sitting.adviser.score(view),
            "board": lambda view, _text: sitting.adviser.overview(view),
            "player": lambda view, name: sitting.adviser.where(view, self._player(name)),
            "around": lambda view, _text: sitting.guide.around(view, sitting.square),
            "way": lambda view, _text: sitting.guide.way(view, sitting.square),
            **{own.name: partial(self._own, own.name) for own in sitting.game.questions},
        }
        return {c.name: partial(self._ask, c, askers[c.name]) for c in commands if c.name in askers}

    def _ask(self, command: Command, asker: Asker, text: str) -> None:
        imagined = self._sitting.imagined if command.imagined else None
        first, *rest = asker(imagined or self._sitting.view, text)
        # While exploring, the player has been told already which board this is.
        if imagined and not self._sitting.exploring and not self._shell.router.again:
            first = first._replace(
                text=_("Preview: {answer}", answer=first.text),
                braille=in_context("braille", "if: {answer}", answer=first.compact),
            )
        self._sitting.answer(first, *rest, *self._switch_on(command))

    def _switch_on(self, command: Command) -> list[Message]:
        sitting, name = self._sitting, command.switches_on
        chosen = sitting.kit.options
        if name is None or chosen.get(name) == "yes":
            return []
        if command.needs and command.needs not in chosen.items():
            return []
        sitting.handle.adjust(name, "yes")
        text = _(
            "From now on, each move is said for the hands. The command {command} turns that off.",
            command=spelled(name),
        )
        # A script that reads the answer gets no line that it doesn't expect.
        return [] if self._shell.controls.scripted else [Message(text)]

    def _own(self, name: str, view: Any, text: str) -> list[Message]:
        question = Question(self._sitting.me, self._sitting.square, text, self._shell.router.again)
        return self._sitting.kit.answers(self._sitting.audience)[name](view, question)

    def _player(self, name: str) -> int:
        audience = self._sitting.audience
        names = [folded(audience.name(seat)) for seat in range(len(audience.seats))]
        if not name:
            self._asked_about = self._asked_about % max(len(names) - 1, 1) + 1
            return (self._sitting.me + self._asked_about) % len(names)
        if folded(name) not in names:
            raise RefusalError(_("Nobody here is called {name}.", name=quoted(name)))
        return names.index(folded(name))
