"""A choice from a played game, to be made again."""

from collections.abc import Mapping, Sequence

from labyrinthus_access.core.rules import Action, Options
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, tenths

from ..bots.players import DoolhofBots
from ..bots.prospect import Prospect
from ..rules.actions import WAIT, DoolhofRules
from ..rules.state import State
from ..speech.danger import danger_after
from ..speech.hints import Hints
from ..speech.words import dots, steps
from .scene import OneChoice


class Retry(OneChoice):
    def __init__(
        self,
        options: Options,
        rules: DoolhofRules,
        bots: DoolhofBots,
        start: State,
        costs: Mapping[Action, float],
        played: Action,
    ) -> None:
        # Without its history, the list of moves is in the board's order however long the game was.
        super().__init__(rules, start._replace(trail=()))
        self.options = {**options, "assist": "preview", "dice": "die"}
        self._bots, self._costs, self._played = bots, costs, played
        self.right = [action for action, cost in costs.items() if not cost]
        self.solution = self.right[:1]

    def played(self, audience: Audience) -> str:
        if self._played == WAIT:
            return _("You waited at {field}.", field=audience.square(str(self.start.piece.field)))
        return _(
            "With {steps}, you went from {origin} to {field}.",
            steps=steps(self.start.steps or 0),
            origin=audience.square(str(self.start.piece.field)),
            field=audience.square(str(self._played[1])),
        )

    def task(self, audience: Audience) -> list[Message]:
        start = self.start
        if start.steps:
            aim = _("Find the best move of {steps}.", steps=steps(start.steps))
        else:
            on_dots = _("You are on {dots}.", dots=dots(start.piece.to_miss))
            aim = joined((on_dots, _("Pay or wait?")))
        words, rivals = self.words(audience), (s for s in range(self.seats) if s != self.seat)
        others = (words.whereabouts(start, rival) for rival in rivals)
        return [Message(aim), self.own_place(audience), *others]

    def clues(self, audience: Audience) -> list[Message]:
        if not self.start.steps:
            return [Message(_("Each dot costs a turn, or a token.")), *self.explanation(audience)]
        best, played = self._prospect(self.solution[0]), self._prospect(self._played)
        if best.moved.pins is not None:
            clue = _("Look for a pin.")
        elif best.turns < played.turns and best.moved.steps_left < played.moved.steps_left:
            clue = _("You can get further than you did.")
        elif best.turns < played.turns:
            clue = _("Count the dots on the way ahead, as well as the steps.")
        else:
            clue = _("Look for a field where you are harder to pin.")
        place = audience.square(best.moved.target)
        return [Message(clue), Message(_("Go to {field}.", field=place))]

    def why_not(self, audience: Audience, actions: Sequence[Action]) -> list[Message]:
        (action,) = actions
        told = [Message(_("That costs about {turns} turns.", turns=tenths(self._costs[action])))]
        if action != WAIT and self._prospect(action).risk > self._prospect(self.solution[0]).risk:
            told += danger_after(self.words(audience), self.start, [str(action[1])])[:1]
        return told

    def explanation(self, audience: Audience) -> list[Message]:
        if not self.start.steps:
            return self._hints(audience).hint()
        best, played = self._prospect(self.solution[0]), self._prospect(self._played)
        return [self._hints(audience).best_move(best, played)]

    def praise(self, audience: Audience, actions: Sequence[Action]) -> list[Message]:
        if not self.start.steps:
            return self.explanation(audience)
        found, played = self._prospect(actions[0]), self._prospect(self._played)
        return [Message(self._hints(audience).compared(found, played))]

    def _hints(self, audience: Audience) -> Hints:
        return Hints(self.words(audience), self._bots, self.start)

    def _prospect(self, action: Action) -> Prospect:
        return next(one for one in self._bots.ranked(self.start) if one.moved.target == action[1])
