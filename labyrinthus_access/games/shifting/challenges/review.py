"""Goes through a played game: what each turn cost, and how kind the cards were."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import comb
from statistics import mean
from typing import NamedTuple

from labyrinthus_access.core.match import Step
from labyrinthus_access.core.rules import Options, first_of
from labyrinthus_access.games.challenges import MOMENTS, Moment, Review
from labyrinthus_access.games.protocol import Kit
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.language import _

from ..bots.outlook import within_a_turn
from ..bots.solver import Turn
from ..rules.events import Found
from ..rules.state import State
from ..speech.words import Words
from .best_turn import BestTurnPuzzle
from .judging import Judgement
from .maze_puzzle import turns_in

WORTH_RETRYING = 0.5


class PastTurn(NamedTuple):
    view: State
    """The reviewed seat's, before the push."""

    turn: Turn
    found: str | None


def review(kit: Kit[State], steps: Sequence[Step[State]], seat: int) -> Review:
    turns = list(_turns(kit, steps, seat))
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
    return Review("turns", len(costs), sound, sum(costs.values()), _luck(turns, seat), moments)


def _turns(kit: Kit[State], steps: Sequence[Step[State]], seat: int) -> Iterator[PastTurn]:
    pushes = [step for step in steps if step.action[0] == "push"]
    walks = [step for step in steps if step.action[0] == "walk"]
    for push, walk in zip(pushes, walks, strict=False):
        view = kit.rules.view(push.before, seat)._replace(aim=None)
        found = first_of(walk.events, Found)
        (turn,) = turns_in(view, (push.action, walk.action))
        yield PastTurn(view, turn, found.treasure if found else None)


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


def _luck(turns: Sequence[PastTurn], seat: int) -> float:
    """A rival's hand in the children's game is never shown, so only one's own counts there."""
    if not turns:
        return 0.0
    view = turns[0].view
    rivals = [] if view.children else [s for s in range(len(view.pieces)) if s != seat]

    def luck_of(player: int) -> float:
        return sum(_new_cards([past for past in turns if past.view.turn == player]))

    return luck_of(seat) - mean([luck_of(rival) for rival in rivals] or [0.0])


def _new_cards(turns: Sequence[PastTurn]) -> Iterator[float]:
    """The luck of each first try for a card. A rival's card is known only once it is found."""
    for index, past in enumerate(turns):
        if index and not turns[index - 1].found:
            continue
        found = next((later.found for later in turns[index:] if later.found), None)
        if found:
            view = past.view
            yield _in_reach(view, view.cards[view.turn] if view.children else (found,))


def _in_reach(view: State, hand: Sequence[str]) -> float:
    """Whether a card of the hand is one turn away, less how often that is so of any such hand."""
    near = within_a_turn(view, view.turn, view.forbidden)
    elsewhere = {
        card for seat, cards in enumerate(view.cards) if seat != view.turn for card in cards
    }
    elsewhere.update(*view.found)
    possible = [card for card in view.treasures if card not in elsewhere]
    far = [card for card in possible if not near >> view.place_of(card) & 1]
    usual_miss = comb(len(far), len(hand)) / comb(len(possible), len(hand))
    return usual_miss - all(card in far for card in hand)
