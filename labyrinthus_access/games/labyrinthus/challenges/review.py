"""Looks back on a game: what each choice cost, and what the draws gave."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple, cast

from labyrinthus_access.core.match import Step
from labyrinthus_access.games.challenges import MOMENTS, Moment, Review
from labyrinthus_access.games.protocol import Kit
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.language import _

from ..bots.judge import Judge, rivals_of
from ..bots.players import LabyrinthusBots
from ..bots.reasons import CLOSE
from ..rules.actions import Move, State, is_out
from ..rules.board import DRAWS, SIX
from ..speech.offers import Offers
from .best_move import BestMove, move_of


class _Choice(NamedTuple):
    state: State
    move: Move
    cost: float


def review(kit: Kit[State], steps: Sequence[Step[State]], seat: int) -> Review:
    bots = cast(LabyrinthusBots, kit.bots)
    racing = [step for step in steps if not is_out(step.before.pieces[seat])]
    choices = [
        _judged(bots, step)
        for step in racing
        if step.seat == seat and len(kit.rules.choices(step.before)) > 1
    ]
    slips = sorted((one for one in choices if one.cost > CLOSE), key=lambda one: -one.cost)
    return Review(
        unit="draws",
        choices=len(choices),
        sound=len(choices) - len(slips),
        cost=sum(slip.cost for slip in slips),
        luck=sum(_luck(bots.judge, step, seat) for step in racing if step.drawn),
        moments=[_moment(kit, slip) for slip in _different(slips)[:MOMENTS]],
    )


def _judged(bots: LabyrinthusBots, step: Step[State]) -> _Choice:
    state, move = step.before, move_of(step.action)
    return _Choice(state, move, bots.judge.margin(state, bots.ranked(state)[0], move))


def _different(slips: list[_Choice]) -> list[_Choice]:
    """The same slip from the same squares is worth only one more try."""
    first: dict[object, _Choice] = {}
    for slip in slips:
        team = tuple(sorted(slip.state.pieces[slip.state.turn]))
        first.setdefault((team, slip.state.draw, slip.move), slip)
    return list(first.values())


def _luck(judge: Judge, step: Step[State], seat: int) -> float:
    """What a draw did for the seat's lead, less what the six numbers do on average."""
    pieces, drawer = step.before.pieces, step.before.turn
    rivals = rivals_of(pieces, seat)
    racing = [seat, *rivals]
    leads = {n: judge.lead(judge.reply(pieces, drawer, n, racing), seat, racing) for n in DRAWS}
    # A 6 also wins a draw on the others. A lone player gains nothing by that, since it is counted.
    if rivals:
        leads[SIX] += 1 if drawer == seat else -judge.share(pieces, drawer, rivals)
    return leads[int(step.action[1])] - sum(leads.values()) / len(DRAWS)


def _moment(kit: Kit[State], slip: _Choice) -> Moment:
    # A guide would give the answer away, and a printed board has moved on since.
    options = {**kit.options, "assist": "preview", "practice": "no", "dice": "die"}
    puzzle = BestMove(cast(LabyrinthusBots, kit.bots), options, slip.state)
    turn = slip.state.draws[slip.state.turn]
    return Moment(turn, slip.cost, partial(_played, puzzle, slip), puzzle)


def _played(puzzle: BestMove, slip: _Choice, audience: Audience) -> str:
    move = Offers(puzzle.places(audience), puzzle.bots).describe(slip.state, slip.move, facts=False)
    return _("You drew {number}, and chose: {move}", number=slip.state.draw, move=move.text)
