"""Goes through a played game: what each turn cost, and how kind the cards were."""

from collections.abc import Sequence
from functools import partial

from labyrinthus_access.core.match import Step
from labyrinthus_access.core.rules import Options
from labyrinthus_access.games.challenges import MOMENTS, Moment, Review
from labyrinthus_access.games.protocol import Kit
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.language import _

from ..rules.state import State
from ..speech.words import Words
from .best_turn import BestTurnPuzzle
from .judging import Judgement
from .luck import luck
from .past import PastTurn, past_turns

WORTH_RETRYING = 0.5


def review(kit: Kit[State], steps: Sequence[Step[State]], seat: int) -> Review:
    turns = past_turns(kit, steps, seat)
    own = [past for past in turns if past.view.turn == seat]
    costs = {}
    for index, past in enumerate(own):
        judgement = Judgement(past.view)
        if judgement.matters():
            costs[index] = judgement.cost(past.turn)
    worst = sorted(costs, key=lambda index: -costs[index])[:MOMENTS]
    moments = [
        _moment(kit.options, own[index], index + 1, costs[index])
        for index in worst
        if costs[index] >= WORTH_RETRYING
    ]
    sound = sum(not cost for cost in costs.values())
    return Review("turns", len(costs), sound, sum(costs.values()), luck(turns, seat), moments)


def _moment(options: Options, past: PastTurn, number: int, cost: float) -> Moment:
    # The guide would open with the answer.
    assist = "preview" if options["assist"] == "guide" else options["assist"]
    puzzle = BestTurnPuzzle({**options, "assist": assist}, past.view, Judgement(past.view))
    return Moment(number, cost, partial(_played, past), puzzle)


def _played(past: PastTurn, audience: Audience) -> str:
    words = Words(audience, past.view.grid)
    return _(
        "You pushed {push}, and ended on {square}.",
        push=words.push(past.turn.entry),
        square=words.square(past.turn.to),
    )
