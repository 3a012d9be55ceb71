"""The rules of Het Doolhof-spel."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from labyrinthus_access.core.rules import Action, Event, IllegalActionError

from .board import Board
from .events import Led, Missed, Moved, Paid, Shared, Threw
from .state import Piece, State
from .walks import THROWS, Walks

STAKE = 5
PAY: Action = ("pay",)
WAIT: Action = ("wait",)
THROW_ACTIONS: tuple[Action, ...] = tuple(("throw", number) for number in THROWS)

Outcome = tuple[State, list[Event]]


class Race(NamedTuple):
    relay: bool = False
    steps: int | None = None
    """Those that were agreed for a relay race. Without them, they are thrown once."""


class Series(NamedTuple):
    """What the games before this one have left."""

    tokens: tuple[int, ...]
    cashbox: int = 0
    played: int = 0


class DoolhofRules:
    def __init__(self, board: Board, race: Race, series: Series) -> None:
        self.board = board
        self.walks = Walks(board)
        self.race = race
        self.series = series

    def start(self) -> State:
        places = zip(self.board.homes, self.series.tokens, strict=False)
        pieces = tuple(Piece(home, tokens - STAKE) for home, tokens in places)
        seats, cashbox = tuple(range(len(pieces))), self.series.cashbox + STAKE * len(pieces)
        return State(pieces, cashbox, arrivals=seats, throwers=seats, relay_steps=self.race.steps)

    def deal(self, rng: Random) -> None:
        return None

    def hide_again(
        self, restored: State, undone: State, people: Collection[int], rng: Random
    ) -> None:
        return None

    def turn(self, state: State) -> int | None:
        return None if state.over else state.turn

    def midway(self, state: State) -> bool:
        return state.paid or (state.steps is not None and not self.race.relay)

    def outcomes(self, state: State) -> Sequence[Action]:
        return () if state.over or state.steps or state.piece.may_pay else THROW_ACTIONS

    def choices(self, state: State) -> Sequence[Action]:
        if state.steps:
            return [("move", field) for field in self.ends(state, state.turn, state.steps)]
        return [PAY, WAIT] if state.piece.may_pay and not state.over else []

    def may_choose(self, state: State, action: Action) -> bool:
        return action in self.choices(state)

    def play_on(self, state: State) -> None:
        return None

    def view(self, state: State, seat: int | None) -> State:
        return state

    def winners(self, state: State) -> Sequence[int]:
        return state.home_seats if state.over else ()

    def turns_taken(self, state: State) -> int:
        return state.turns

    def has_begun(self, state: State) -> bool:
        """Whether it is settled who starts, and in a relay race, how many steps a move has."""
        return state.starter is not None and (not self.race.relay or state.relay_steps is not None)

    def target(self, state: State, seat: int) -> str:
        """The field that a piece is making for."""
        return self.board.homes[seat] if state.pieces[seat].returning else self.board.goal

    def steps_left(self, state: State, seat: int) -> int:
        field = state.pieces[seat].field
        return self.board.distances[self.target(state, seat)][field] if field else 0

    def stops(self, state: State, seat: int) -> set[str]:
        """The fields that end a move at once."""
        others = (piece.field for piece in state.pieces if piece.field)
        return {*self.board.dots, self.board.goal, self.target(state, seat), *others}

    def ends(self, state: State, seat: int, steps: int) -> list[str]:
        field = state.pieces[seat].field
        if field is None or state.pinned_by(seat) is not None:
            return []
        return self.walks.ends(field, steps, self.stops(state, seat))

    def apply(self, state: State, action: Action) -> tuple[State, Sequence[Event]]:
        match action:
            case ("throw", int(number)) if action in self.outcomes(state):
                return self._throw(state, number)
            case ("move", str(field)) if action in self.choices(state):
                after, moved = self.moved(state, field)
                visit = (state.turn, field)
                trail = (*(earlier for earlier in state.trail if earlier != visit), visit)
                return self._pass_on(after._replace(trail=trail), [moved])
            case ("pay",) if action in self.choices(state):
                return self._pay(state)
            case ("wait",) if action in self.choices(state):
                return self._pass_on(self._missing(state), [Missed(state.turn, None)])
        raise IllegalActionError(action)

    def _throw(self, state: State, number: int) -> Outcome:
        if state.starter is None:
            return self._throw_for_start(state, number)
        if self.race.relay:
            threw = Threw(state.turn, number, "relay")
            return state._replace(relay_steps=number, steps=number), [threw]
        return state._replace(steps=number), [Threw(state.turn, number, "move")]

    def _throw_for_start(self, state: State, number: int) -> Outcome:
        throws, threw = (*state.throws, number), Threw(state.turn, number, "start")
        if len(throws) < len(state.throwers):
            return state._replace(throws=throws, turn=state.throwers[len(throws)]), [threw]
        best = tuple(s for s, n in zip(state.throwers, throws, strict=True) if n == max(throws))
        state = state._replace(throwers=best, throws=(), turn=best[0])
        if len(best) == 1:
            state = state._replace(starter=best[0], steps=state.relay_steps)
        return state, [threw, Led(best)]

    def _pay(self, state: State) -> Outcome:
        piece, due = state.piece, state.piece.to_miss
        state = state.with_piece(
            piece._replace(tokens=piece.tokens - due, to_miss=0, may_pay=False)
        )
        state = state._replace(cashbox=state.cashbox + due, paid=True, steps=state.relay_steps)
        return state, [Paid(state.turn, due)]

    def moved(self, state: State, field: str) -> tuple[State, Moved]:
        """The position with the piece on this field, before the turn passes."""
        seat, piece, below = state.turn, state.piece, state.stack(field)
        assert piece.field is not None
        is_home = piece.returning and field == self.board.homes[seat]
        dots = 0 if is_home else self.board.dots.get(field, 0)
        returning = piece.returning or field == self.board.goal
        after = state.with_piece(
            Piece(None if is_home else field, piece.tokens, returning, dots, may_pay=dots > 0)
        )._replace(arrivals=(*(other for other in state.arrivals if other != seat), seat))
        pins = below[-1] if below and not is_home else None
        left = self.steps_left(after, seat)
        return after, Moved(seat, piece.field, field, left, returning, pins, dots, state.steps or 0)

    def _missing(self, state: State) -> State:
        piece = state.piece
        return state.with_piece(piece._replace(to_miss=max(piece.to_miss - 1, 0), may_pay=False))

    def _pass_on(self, state: State, events: list[Event]) -> Outcome:
        """To the next seat that has something to do. The top piece of a stack always will have."""
        while True:
            seat = (state.turn + 1) % len(state.pieces)
            state = state._replace(turn=seat, turns=state.turns + 1, steps=None, paid=False)
            if seat == state.starter and state.home_seats:
                return self._share(state, events)
            pinned_by, piece = state.pinned_by(seat), state.piece
            if pinned_by is None and (piece.may_pay or not piece.to_miss):
                return state._replace(steps=None if piece.may_pay else state.relay_steps), events
            state = self._missing(state)
            events.append(Missed(seat, pinned_by))

    def _share(self, state: State, events: list[Event]) -> Outcome:
        each, left = divmod(state.cashbox, len(state.home_seats))
        pieces = tuple(p._replace(tokens=p.tokens + each * (p.field is None)) for p in state.pieces)
        shared = Shared(state.home_seats, each, left)
        return state._replace(pieces=pieces, cashbox=left, over=True), [*events, shared]
