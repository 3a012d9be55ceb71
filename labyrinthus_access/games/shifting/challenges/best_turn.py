"""The puzzle of playing one turn of a game as well as it can be played."""

from collections.abc import Sequence

from labyrinthus_access.core.rules import Action, Options
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, in_context

from ..bots.solver import Turn
from ..rules.state import State
from ..speech.hints import goal_in_words, tenths
from .judging import Judgement
from .maze_puzzle import MazePuzzle, turns_in
from .telling import PlanWords


class BestTurnPuzzle(MazePuzzle):
    def __init__(self, options: Options, view: State, judgement: Judgement) -> None:
        super().__init__(options, view, [judgement.best])
        self._judgement = judgement
        self._best = judgement.ratings[judgement.best]
        self._must_block = any(map(judgement.lets_rival_win, judgement.ratings))

    def _turn(self, actions: Sequence[Action]) -> Turn:
        return turns_in(self.start, actions)[0]

    def _rival(self, audience: Audience) -> str:
        return audience.name(self._judgement.rival)

    def is_solved(self, actions: Sequence[Action]) -> bool:
        return not self._judgement.cost(self._turn(actions))

    def task(self, audience: Audience) -> list[Message]:
        goal, told = goal_in_words(self.start), []
        if self._must_block:
            text = _(
                "{name} is about to win. Your push must block that.", name=self._rival(audience)
            )
            short = audience.short_name(self._judgement.rival)
            told.append(Message(text, in_context("braille", "{name} can win", name=short)))
        if self._best.finds:
            told.append(Message(_("Reach {goal} in this turn.", goal=goal)))
        elif self._best.chance:
            text = _("Push and walk for the best chance to reach {goal} next turn.", goal=goal)
            told.append(Message(text, in_context("braille", "set up next turn")))
        square = self.words(audience).square(self.start.pieces[self.seat])
        return [*told, Message(_("You are on {square}.", square=square))]

    def why_not(self, audience: Audience, actions: Sequence[Action]) -> list[Message]:
        judgement, turn = self._judgement, self._turn(actions)
        if judgement.lets_rival_win(turn):
            name = self._rival(audience)
            return [Message(_("{name} may still win after that push.", name=name))]
        if self._best.finds and not judgement.ratings[turn].finds:
            return [PlanWords(self.words(audience)).miss(self.start, turn)]
        good_push = any(not judgement.cost(t) for t in judgement.ratings if t[:2] == turn[:2])
        if good_push:
            advice = _("Your push was good, but another square is better.")
        else:
            advice = _("Another push does better.")
        return [Message(joined((self._odds(turn), advice)), advice)]

    def _odds(self, turn: Turn) -> str:
        rating, goal = self._judgement.ratings[turn], goal_in_words(self.start)
        if rating.finds:
            return ""
        if not rating.chance:
            return _("You are then unlikely to reach {goal} next turn.", goal=goal)
        if self.seats == 1:
            return _("You can then reach {goal} next turn.", goal=goal)
        return _(
            "Your chance to reach {goal} next turn is about {count} in {total}.",
            goal=goal,
            count=tenths(rating.chance),
            total=10,
        )

    def _reasons(self, audience: Audience, turn: Turn) -> list[Message]:
        blocks = _("{name} is about to win, and this blocks it.", name=self._rival(audience))
        if self._judgement.ratings[turn].open_win:
            blocks = _("{name} is then less likely to win.", name=self._rival(audience))
        reasons = (blocks if self._must_block else "", self._odds(turn))
        return list(map(Message, filter(None, reasons)))

    def explanation(self, audience: Audience) -> list[Message]:
        return [*self.steps(audience, self.plan), *self._reasons(audience, self.plan[0])]

    def praise(self, audience: Audience, actions: Sequence[Action]) -> list[Message]:
        reasons = self._reasons(audience, self._turn(actions))
        return reasons or [Message(_("No move is better."))]
