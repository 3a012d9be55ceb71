"""A puzzle of one move: to get nearer, and where nobody can pin the piece."""

from collections.abc import Sequence

from labyrinthus_access.core.rules import Action
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, in_context

from ..bots.threats import threats_after
from ..rules.actions import DoolhofRules
from ..rules.state import State
from ..speech.danger import danger_after
from ..speech.words import steps
from .scene import OneChoice


class Shelter(OneChoice):
    def __init__(self, rules: DoolhofRules, state: State, throw: int) -> None:
        super().__init__(rules, state._replace(steps=throw))
        left = rules.board.distances[rules.target(state, self.seat)]
        ends = rules.ends(state, self.seat, throw)
        self._nearer = [end for end in ends if left[end] < left[str(state.piece.field)]]
        self._safe = [end for end in self._nearer if not threats_after(rules, self.start, end)]
        self.right = [("move", field) for field in self._safe]
        self.solution = self.right[:1]

    def task(self, audience: Audience) -> list[Message]:
        aim = _("Get nearer to the goal, on a field where nobody can pin you.")
        return [
            Message(aim, in_context("braille", "get nearer, and stay safe")),
            self.own_place(audience),
            *(self.rival_place(audience, rival) for rival in range(1, self.seats)),
            Message(_("Move {steps}.", steps=steps(self.start.steps or 0))),
        ]

    def clues(self, audience: Audience) -> list[Message]:
        rule = _("A rival can't get past dots in one move, or move at all from under you.")
        return [Message(rule), *self._dangers(audience), self._answer(audience)]

    def why_not(self, audience: Audience, actions: Sequence[Action]) -> list[Message]:
        field = str(actions[0][1])
        if field in self._nearer:
            return danger_after(self.words(audience), self.start, [field])
        return [Message(_("The move to {field} gets you no nearer.", field=audience.square(field)))]

    def explanation(self, audience: Audience) -> list[Message]:
        return [self._answer(audience), *self.praise(audience, self.solution)]

    def praise(self, audience: Audience, actions: Sequence[Action]) -> list[Message]:
        field = str(actions[0][1])
        (safe,) = danger_after(self.words(audience), self.start, [field])
        reasons = (self._why_not_by(audience, rival, field) for rival in range(1, self.seats))
        return [safe._replace(text=joined((safe.text, *reasons)))]

    def _why_not_by(self, audience: Audience, rival: int, field: str) -> str:
        name, start = audience.name(rival), str(self.start.pieces[rival].field)
        if start == field:
            return _("{name} is pinned.", name=name)
        route = self.rules.board.routes(start)[field]
        stops = self.rules.stops(self.rules.moved(self.start, field)[0], rival)
        if stop := next((there for there in route[1:-1] if there in stops), None):
            return _("{name} has to stop at {field}.", name=name, field=audience.square(stop))
        return _("{name} is {steps} away.", name=name, steps=steps(len(route) - 1))

    def _dangers(self, audience: Audience) -> list[Message]:
        exposed = [field for field in self._nearer if field not in self._safe]
        return danger_after(self.words(audience), self.start, exposed[:1])[:1]

    def _answer(self, audience: Audience) -> Message:
        return Message(_("Go to {field}.", field=audience.square(self._safe[0])))
