"""Puts into words why one move is better than another, with the pieces, numbers and odds."""

from collections.abc import Sequence

from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.language import _, either, in_context, plural

from ..bots.reasons import CLOSE, STRIDE, Comparison, Kind, advancing, strides, trapping
from ..bots.threats import threats
from ..rules.actions import Move, Pieces
from ..rules.board import OUT
from .danger import Danger
from .places import Places


def _whole(draws: float) -> int:
    return max(1, round(abs(draws)))


def _odds(numbers: Sequence[int]) -> str:
    return _("The odds are {chances} in 6 for each draw.", chances=len(numbers))


class Reasons:
    """Each list of sentences follows the name of its move, and never names the other move."""

    def __init__(self, places: Places, moves: Comparison) -> None:
        self._places = places
        self._judge = places.judge
        self._movement = places.movement
        self._name = places.audience.name
        self._moves = moves
        self._reason = moves.reason
        self._state = moves.state
        self._seat = moves.state.turn

    def for_best(self) -> list[str]:
        moves = self._moves
        if self._reason.kind == "win":
            return [_("That takes you out of the maze.")]
        return [*self._merit(), *self._bumps(moves.best)] or self._no_bump("favour")

    def against_other(self) -> list[str]:
        return [*self._fault(), *self._bumps(self._moves.other)] or self._no_bump("bump")

    def _no_bump(self, kind: Kind) -> list[str]:
        """What to say of a move that bumps nobody, where the other's bump is the reason."""
        if self._reason.kind != kind:
            return []
        return [_("It sets no rival back.") if kind == "bump" else _("It helps no rival.")]

    def _merit(self) -> list[str]:
        moves = self._moves
        match self._reason.kind:
            case "ground":
                return self._ground(moves.best)
            case "trap":
                return [self._untrapped()]
            case "spare":
                return self._spare()
            case "numbers":
                return self._forward(moves.after_best)
            case "teamwork":
                return [self._teamwork()]
            case "safety":
                return [self._safe()]
            case "lift":
                return self._threat()
            case "aim":
                return self._aim()
            case "sequel":
                return [self._sequel()]
        return []

    def _fault(self) -> list[str]:
        moves = self._moves
        match self._reason.kind:
            case "ground":
                return self._ground(moves.other)
            case "trap":
                return self._trap()
            case "spare":
                return [self._no_spare()]
            case "numbers":
                return self._forward(moves.after_other)
            case "safety":
                return self._threat()
        return []

    def difference(self) -> Message:
        moves, judge = self._moves, self._judge
        best, other = (judge.duel_chance(self._state, m) for m in (moves.best, moves.other))
        if best is not None and other is not None and round(100 * best) > round(100 * other):
            odds = {"best": round(100 * best), "other": round(100 * other)}
            text = _("The best move wins {best} games in 100, and this one {other}.", **odds)
            return Message(text, in_context("braille", "wins {best}% or {other}%", **odds))
        if moves.margin <= CLOSE:
            return Message(_("The two are about as good."))
        return self.shortfall()

    def shortfall(self) -> Message:
        if self._moves.margin < 1:
            text = _("The best move is less than a draw better.")
            return Message(text, in_context("braille", "worse by {n}", n="<1"))
        draws = _whole(self._moves.margin)
        text = plural(
            "In all, the best move is about {count} draw better.",
            "In all, the best move is about {count} draws better.",
            draws,
        )
        return Message(text, in_context("braille", "worse by {n}", n=draws))

    def _ground(self, move: Move) -> list[str]:
        """What a move does for the player's own pieces."""
        board, (origin, target) = self._places.board, move
        bumps = self._movement.bumps(self._state.pieces, self._seat, target)
        own = [bump for bump in bumps if bump.seat == self._seat]
        landing = OUT if target in board.exits else target
        gain = self._judge.gain((origin,), (landing,))
        if own:
            after = self._movement.after(self._state.pieces, self._seat, move)
            gain = self._judge.gain(self._state.pieces[self._seat], after[self._seat])
            back = self._places.name(own[0].target)
            return [
                _("It sends a piece of your own back to {place}.", place=back),
                self._stride(gain),
            ]
        if landing == OUT:
            return [
                plural(
                    "That piece is out, and would have needed about {count} more draw.",
                    "That piece is out, and would have needed about {count} more draws.",
                    _whole(gain),
                )
            ]
        if abs(gain) <= STRIDE:
            return [self._stride(gain)]
        numbers = either(strides(self._judge, landing))
        return [
            self._stride(gain),
            _("To go on from there, you must draw {numbers}.", numbers=numbers),
        ]

    def _stride(self, gain: float) -> str:
        if gain > STRIDE:
            return plural(
                "That is about {count} draw nearer to an exit.",
                "That is about {count} draws nearer to an exit.",
                _whole(gain),
            )
        if gain < -STRIDE:
            return plural(
                "That is about {count} draw further from an exit.",
                "That is about {count} draws further from an exit.",
                _whole(gain),
            )
        return _("That is no nearer to an exit.")

    def _untrapped(self) -> str:
        if numbers := trapping(self._judge, self._moves.after_best[self._seat]):
            return _("After it, only {numbers} can force you backward.", numbers=either(numbers))
        return _("After it, no number can force you backward.")

    def _trap(self) -> list[str]:
        team = self._moves.after_other[self._seat]
        numbers = trapping(self._judge, team)
        moves = [move for draw in numbers for move in self._movement.moves(team, draw)]
        forced = {self._places.region(target) for _origin, target in moves}
        if len(forced) > 1 or any(self._movement.bumps((team,), 0, to) for _at, to in moves):
            text = _("After it, {numbers} would force you backward.", numbers=either(numbers))
        else:
            fields = {"numbers": either(numbers), "place": forced.pop()}
            text = _("After it, {numbers} would force you to {place}.", **fields)
        return [text, _odds(numbers)]

    def _spare(self) -> list[str]:
        return [
            _(
                "It leaves you a spare piece: {place}.",
                place=self._places.name(self._reason.square),
            ),
            _(
                "That piece can use up {numbers}, which could force another piece backward.",
                numbers=either(self._reason.numbers),
            ),
        ]

    def _no_spare(self) -> str:
        if self._moves.other[0] != self._reason.square:
            return _("It leaves you fewer harmless moves for your bad draws.")
        return _("That piece was your spare, with harmless moves for your bad draws.")

    def _forward(self, after: Pieces) -> list[str]:
        if not (numbers := advancing(self._judge, after[self._seat])):
            return []
        return [
            _("After it, {numbers} takes you forward.", numbers=either(numbers)),
            _odds(numbers),
        ]

    def _teamwork(self) -> str:
        """No one number makes the difference, so the solver's own figures are told."""
        left, moves = self._moves.draws, self._moves
        saved = left(moves.after_other[self._seat]) - left(moves.after_best[self._seat])
        if saved < 1:
            return _("Your pieces then share the later draws a little better.")
        return plural(
            "Your pieces then share the later draws better, which saves about {count} draw.",
            "Your pieces then share the later draws better, which saves about {count} draws.",
            _whole(saved),
        )

    def _safe(self) -> str:
        if threats(self._movement, self._moves.after_best, self._seat):
            return _("It leaves your rivals less to gain by a bump.")
        return _("After it, no rival can bump you with one draw.")

    def _bumps(self, move: Move) -> list[str]:
        bumps = self._movement.bumps(self._state.pieces, self._seat, move[1])
        rival = next((bump for bump in bumps if bump.seat != self._seat), None)
        if rival is None:
            return []
        left = self._moves.draws
        after = self._movement.after(self._state.pieces, self._seat, move)
        cost = left(after[rival.seat]) - left(self._state.pieces[rival.seat])
        fields = {"name": self._name(rival.seat), "place": self._places.name(rival.target)}
        if cost > STRIDE:
            text = plural(
                "{name} goes back to {place}, and loses about {count} draw.",
                "{name} goes back to {place}, and loses about {count} draws.",
                _whole(cost),
                **fields,
            )
        elif cost < -STRIDE:
            text = plural(
                "That bump is a favour: {name} goes to {place}, and gains about {count} draw.",
                "That bump is a favour: {name} goes to {place}, and gains about {count} draws.",
                _whole(cost),
                **fields,
            )
        elif cost > 0:
            text = _("{name} goes back to {place}, and loses a little.", **fields)
        else:
            text = _("{name} goes back to {place}, and loses nothing by it.", **fields)
        return [text]

    def _threat(self) -> list[str]:
        reason = self._reason
        threat = _(
            "After it, {name} can bump your piece on {place}, with {numbers}.",
            name=self._name(reason.seat),
            place=self._places.name(reason.square),
            numbers=either(reason.numbers),
        )
        return [threat, _odds(reason.numbers), Danger(self._places).outcome(reason.square)]

    def _aim(self) -> list[str]:
        reason, after = self._reason, self._moves.after_best
        rival = next(seat for seat, team in enumerate(after) if reason.square in team)
        aim = _(
            "{name} stands on {place}, and you can then land there with {numbers}.",
            name=self._name(rival),
            place=self._places.name(reason.square),
            numbers=either(reason.numbers),
        )
        return [aim, _odds(reason.numbers)]

    def _sequel(self) -> str:
        seat, number = self._reason.seat, self._reason.numbers[0]
        if seat == self._seat:
            return _("It leaves you a better move if you draw {number} next.", number=number)
        return _(
            "{name} then gets less out of drawing {number}.", name=self._name(seat), number=number
        )
