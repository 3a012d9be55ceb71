"""The puzzle of reaching a treasure in par, which is the fewest turns that can do it."""

from collections.abc import Sequence
from typing import Any

from labyrinthus_access.core.rules import Action
from labyrinthus_access.games.challenges import MadePuzzle
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, in_context, plural

from ..analysis import written
from ..bots.outlook import front_of
from ..bots.solver import Front, legal_lanes, one_turn_plans, shortest_plan
from ..rules.geometry import NAMES
from ..rules.state import State
from ..speech.treasures import name_of, the
from .maze_puzzle import MazePuzzle, played, turns_in
from .telling import PlanWords


class ReachPuzzle(MazePuzzle, MadePuzzle[State]):
    def position(self) -> dict[str, Any]:
        return written(self.start, self.start.goals(self.seat)[0])

    def is_solved(self, actions: Sequence[Action]) -> bool:
        return any(
            turn.to in before.pushed(turn.entry, turn.spare).goals(self.seat)
            for before, turn in played(self.start, turns_in(self.start, actions))
        )

    def task(self, audience: Audience) -> list[Message]:
        start, par, treasure = self.start, len(self.plan), self.start.cards[self.seat][0]
        piece = start.pieces[self.seat]
        aim = plural(
            "Reach {goal} in {count} turn.",
            "Reach {goal} in {count} turns.",
            par,
            goal=the(treasure),
        )
        scene = _(
            "You are on {square}, in a maze of {size} by {size}.",
            square=self.words(audience).square(piece),
            size=start.grid.size,
        )
        short = in_context(
            "braille",
            "{goal} in {count}, you {square}",
            goal=name_of(treasure),
            count=par,
            square=NAMES[piece],
        )
        return [Message(joined((aim, scene)), short)]

    def progress(self, audience: Audience, state: State) -> list[Message]:
        if state.walking:
            return []
        return [
            Message(plural("{count} turn left.", "{count} turns left.", self.turns_left(state)))
        ]

    def why_not(self, audience: Audience, actions: Sequence[Action]) -> list[Message]:
        """Names the first push or walk after which par was out of reach."""
        words = self.words(audience)
        *earlier, last = played(self.start, turns_in(self.start, actions))
        for number, (before, turn) in enumerate(earlier, start=1):
            after, left = before.pushed(turn.entry, turn.spare), len(self.plan) - number
            if not _in_time(front_of(after).walked(), left):
                text = _(
                    "After your push in turn {number}, no way was short enough.", number=number
                )
                return [Message(text, in_context("braille", "turn {n}: wrong push", n=number))]
            if not _in_time(front_of(after.walked(turn.to)), left):
                text = _(
                    "Your push in turn {number} was good, but not your stop on {square}.",
                    number=number,
                    square=words.square(turn.to),
                )
                return [Message(text, in_context("braille", "turn {n}: wrong square", n=number))]
        so_far = [Message(_("All was well until the last turn."))] if earlier else []
        return [*so_far, PlanWords(words).miss(*last)]

    def explanation(self, audience: Audience) -> list[Message]:
        return self.steps(audience, self.plan)

    def praise(self, audience: Audience, actions: Sequence[Action]) -> list[Message]:
        """The player has just heard each move, so only what they can't know is added."""
        if len(self.plan) > 1:
            return [Message(_("No way is shorter."))]
        pushes = legal_lanes(self.start.maze, self.start.forbidden)
        count = len(one_turn_plans(front_of(self.start)))
        text = plural(
            "Only {count} of the {total} ways to push and turn the spare gets there.",
            "Only {count} of the {total} ways to push and turn the spare get there.",
            count,
            total=len(pushes),
        )
        short = in_context("braille", "{count} of {total} pushes", count=count, total=len(pushes))
        return [Message(text, short)]


def _in_time(front: Front, turns: int) -> bool:
    return shortest_plan(front, turns) is not None
