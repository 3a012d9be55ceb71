"""Hints: the best move beside the next best, or else the draw to hope for."""

from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, in_context, plural

from ..bots.players import LabyrinthusBots
from ..bots.reasons import Comparison
from ..rules.actions import State, is_out
from .offers import Offers
from .places import Places
from .reasons import Reasons


class Hints:
    def __init__(self, places: Places, bots: LabyrinthusBots) -> None:
        self._places = places
        self._judge = places.judge
        self._bots = bots
        self._offers = Offers(places, bots)

    def hint(self, state: State, seat: int) -> list[Message]:
        moves = self._bots.ranked(state) if seat == state.turn else []
        if len(moves) < 2:
            return [self._best_draw(state, seat)]
        return self.compare(Comparison(self._judge, state, *moves[:2]), next_best=True)

    def compare(self, moves: Comparison, *, next_best: bool) -> list[Message]:
        """Both moves, each with what speaks for it or against it, and then the difference."""
        best = self._offers.describe(moves.state, moves.best, facts=False)
        text = self._offers.as_best(best).text
        if self._places.assist != "guide":
            number = self._offers.in_order(moves.state).index(moves.best) + 1
            text = _("Best is choice {number}: {move}", number=number, move=best.text)
        text = joined((text, *Reasons(self._places, moves).for_best()))
        short = in_context("braille", "best: {move}", move=best.compact)
        return [Message(text, short), *self.alternative(moves, next_best=next_best)]

    def alternative(self, moves: Comparison, *, next_best: bool) -> list[Message]:
        """The worse move: the next best, or else one that looks good."""
        other = self._offers.describe(moves.state, moves.other, facts=False)
        reasons = Reasons(self._places, moves)
        if next_best:
            text = _("Next best: {move}", move=other.text)
        else:
            text = _("Tempting: {move}", move=other.text)
        short = in_context("braille", "or: {move}", move=other.compact)
        return [Message(joined((text, *reasons.against_other())), short), reasons.difference()]

    def _best_draw(self, state: State, seat: int) -> Message:
        """The draw to hope for, when there is nothing to choose."""
        movement, team, left = self._places.movement, state.pieces[seat], self._judge.draws_left
        if is_out(team):
            return Message(_("You are out of the maze."))
        hopes = [
            (round(left(movement.after(state.pieces, seat, (origin, to))[seat]), 4), draw, to)
            for origin in team
            for draw, targets in movement.targets[origin].items()
            for to in targets
        ]
        after, draw, target = min(hopes)
        hope = _("Hope for {number}: {place}.", number=draw, place=self._places.region(target))
        saves = plural(
            "That saves about {count} draw.",
            "That saves about {count} draws.",
            max(1, round(left(team) - after)),
        )
        short = in_context("braille", "hope for {n}: {to}", n=draw, to=self._places.braille(target))
        return Message(f"{hope} {saves}", short)
