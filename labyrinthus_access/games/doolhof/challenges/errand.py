"""A puzzle of several moves with known throws: reach the goal or home, or pin a rival."""

from collections.abc import Sequence
from typing import Any

from labyrinthus_access.core.rules import Action, Event, IllegalActionError, Rules
from labyrinthus_access.games.challenges import MadePuzzle
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, in_context, plural, together

from ..bots.errands import Errands, Spot, Throws
from ..rules.actions import DoolhofRules
from ..rules.state import State
from ..speech.words import QUARRY, steps
from .scene import Scene


def errands_for(rules: DoolhofRules, state: State, *, pin: bool) -> Errands:
    end = state.pieces[QUARRY].field if pin else rules.target(state, state.turn)
    return Errands(rules, state, str(end))


class Errand(Scene, MadePuzzle[State]):
    """Its par is the number of throws."""

    def __init__(self, rules: DoolhofRules, state: State, throws: Throws, *, pin: bool) -> None:
        super().__init__(rules, state._replace(steps=throws[0]))
        self.throws = throws
        self.aim = "pin" if pin else "home" if state.piece.returning else "goal"
        self._errands = errands_for(rules, state, pin=pin)
        self._spot = Spot(str(state.piece.field), state.piece.returning)
        self._way = [spot.field for spot in self._errands.solution(self._spot, throws)]
        self._is_trap = not any(self._errands.nearest_work(self._spot, throws))
        self.solution = [("move", field) for field in self._way]
        if pin:
            self.options["quarry"] = self._errands.end

    def position(self) -> dict[str, Any]:
        return {
            "board": self.options["board"],
            "pieces": [piece.field for piece in self.start.pieces],
            "returning": [piece.returning for piece in self.start.pieces],
            "turn": self.seat,
            "steps": self.throws[0],
            "throws": list(self.throws),
            "aim": self.aim,
            "target": self._errands.end,
            "par": len(self.throws),
        }

    def play(self, rules: Rules[State], state: State, action: Action) -> tuple[State, list[Event]]:
        if not rules.may_choose(state, action):
            raise IllegalActionError(action)
        after, moved = self.rules.moved(state, str(action[1]))
        home, left = after.piece.field is None, self.throws[state.turns + 1 :]
        goes_on = left and not home and moved.target != self._errands.end
        after = after.with_piece(after.piece._replace(to_miss=0, may_pay=False))
        after = after._replace(turns=state.turns + 1, steps=left[0] if goes_on else None, over=home)
        return after, [moved]

    def is_over(self, state: State) -> bool:
        return state.steps is None

    def is_solved(self, actions: Sequence[Action]) -> bool:
        return actions[-1] == ("move", self._errands.end)

    def task(self, audience: Audience) -> list[Message]:
        reach, board = sum(self.throws), self.rules.board
        near = {f for f, route in board.routes(self._spot.field).items() if len(route) - 1 <= reach}
        rivals = [s for s, p in enumerate(self.start.pieces) if s != self.seat and p.field in near]
        place = self.own_place(audience)
        if self.aim == "pin":
            field = self._spot.field
            place = Message(_("You are at {field}.", field=audience.square(field)), field)
        told = [self._aim(audience), self._throws(), place]
        told += [self.rival_place(audience, rival) for rival in rivals]
        if self.throws[1:] and rivals:
            told.append(Message(_("The other pieces stand still.")))
        if self.throws[1:] and not near.isdisjoint(board.dots):
            text = _("Dots stop you, but cost nothing here.")
            told.append(Message(text, in_context("braille", "dots stop you, at no cost")))
        return told

    def _aim(self, audience: Audience) -> Message:
        par = len(self.throws)
        if self.aim == "goal":
            return Message(
                plural("Reach the goal in {count} move.", "Reach the goal in {count} moves.", par)
            )
        if self.aim == "home":
            return Message(plural("Get home in {count} move.", "Get home in {count} moves.", par))
        one, name = audience.name(QUARRY), audience.short_name(QUARRY)
        return Message(
            plural("Pin {name} in {count} move.", "Pin {name} in {count} moves.", par, name=one),
            in_context("braille", "pin {name} in {count}", name=name, count=par),
        )

    def _throws(self) -> Message:
        return Message(
            plural(
                "Your throw is {numbers}.",
                "Your throws are {numbers}, in that order.",
                len(self.throws),
                numbers=together(self.throws),
            ),
            in_context("braille", "throws {numbers}", numbers=" ".join(map(str, self.throws))),
        )

    def progress(self, audience: Audience, state: State) -> list[Message]:
        now, *rest = self.throws[state.turns :]
        short = in_context("braille", "throws {numbers}", numbers=" ".join(map(str, (now, *rest))))
        text = _("Your last throw is {number}.", number=now)
        if rest:
            text = _(
                "Your next throw is {number}, and then {rest}.", number=now, rest=together(rest)
            )
        return [Message(text, short)]

    def clues(self, audience: Audience) -> list[Message]:
        square, way = audience.square, self._way
        count = _(
            "The shortest way has {steps}, and your throws add up to {total}.",
            steps=steps(self._errands.distances[self._spot.field]),
            total=sum(self.throws),
        )
        told = [count] if way[1:] else []
        if self._is_trap:
            told.append(self._trap(audience))
        if way[2:]:
            told.append(_("Your last move starts at {field}.", field=square(way[-2])))
        told.append(_("Go to {field}.", field=square(way[0])))
        told += [_("Then go to {field}.", field=square(field)) for field in way[1:-2]]
        return list(map(Message, told))

    def why_not(self, audience: Audience, actions: Sequence[Action]) -> list[Message]:
        """Names the first move after which it could no longer be done."""
        spot, left = self._spot, self.throws
        for _verb, field in actions:
            spot = next(end for end in self._errands.onward(spot, left[0]) if end.field == field)
            if not self._errands.odds(spot, left := left[1:]):
                break
        place = audience.square(spot.field)
        if left:
            number = len(self.throws) - len(left)
            slip = _("Move {number}, to {field}, went wrong.", number=number, field=place)
            return [Message(slip), Message(self._why_lost(audience, spot, left))]
        short = steps(self._errands.distances[spot.field])
        return [
            Message(_("You ended at {field}, {steps} short.", field=place, steps=short)),
            Message(_("Another move with that throw does it.")),
        ]

    def _why_lost(self, audience: Audience, spot: Spot, throws: Throws) -> str:
        distance, end = self._errands.distances[spot.field], self._errands.end
        if spot.returning and spot.field == self.rules.board.homes[self.seat]:
            return _("At home, your piece leaves the board.")
        if distance > sum(throws):
            return _(
                "From there you need {steps}, and your throws give only {total}.",
                steps=steps(distance),
                total=sum(throws),
            )
        # Steps enough and still no way: something on the shortest way cuts a move short.
        stops, route = self._errands.stops(spot), self.rules.board.routes(spot.field)[end]
        fields = together(audience.square(field) for field in route[1:-1] if field in stops)
        return _(
            "From there, the shortest way stops you at {fields}, and the rest of a throw is lost.",
            fields=fields,
        )

    def _trap(self, audience: Audience) -> str:
        errands = self._errands
        spot = errands.nearest(errands.onward(self._spot, self.throws[0]))[0]
        field = audience.square(spot.field)
        text = _("The first move that gets nearest, to {field}, fails.", field=field)
        if self.aim == "pin":
            name = audience.name(QUARRY)
            text = _(
                "The first move that gets nearest to {name}, to {field}, fails.",
                name=name,
                field=field,
            )
        return joined((text, self._why_lost(audience, spot, self.throws[1:])))

    def explanation(self, audience: Audience) -> list[Message]:
        return [self._moves(audience, self._way), *self._lesson(audience)]

    def praise(self, audience: Audience, actions: Sequence[Action]) -> list[Message]:
        way = [str(field) for _verb, field in actions]
        return self._lesson(audience) or [self._moves(audience, way)]

    def _moves(self, audience: Audience, way: Sequence[str]) -> Message:
        moves = (
            _("to {field} with the {number}", number=throw, field=audience.square(field))
            for throw, field in zip(self.throws, way, strict=True)
        )
        return Message(_("Go {moves}.", moves=together(moves)), " ".join(way))

    def _lesson(self, audience: Audience) -> list[Message]:
        return [Message(self._trap(audience))] if self._is_trap else []
