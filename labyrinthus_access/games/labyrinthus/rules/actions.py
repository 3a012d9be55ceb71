"""The rules of Labyrinthus."""

from collections.abc import Collection, Sequence
from random import Random
from typing import NamedTuple

from labyrinthus_access.core.rules import Action, Event, IllegalActionError

from .board import DRAWS, OUT, SIX, WAITING, Board
from .events import Bumped, DrawsAgain, Drew, Finished, Moved

Team = tuple[str, ...]
"""Where one player's pieces are."""

Pieces = tuple[Team, ...]
Move = tuple[str, str]

DRAW_ACTIONS: tuple[Action, ...] = tuple(("draw", number) for number in DRAWS)
PLAY_ON: Action = ("play-on",)


class Variant(NamedTuple):
    """The options that change how pieces move."""

    bump: str = "occupants"
    express: str = "piece"
    first_six: str = "level"


class State(NamedTuple):
    pieces: Pieces
    draws: tuple[int, ...]
    """How often each seat has drawn."""

    turn: int = 0
    draw: int | None = None
    """The number that waits to be moved, or None when a draw is due."""

    places: tuple[int, ...] = ()
    playing_on: bool = False


class Movement:
    """How pieces move on one board under one variant. Rules and bots share it."""

    def __init__(self, board: Board, variant: Variant) -> None:
        self.board = board
        self.variant = variant
        self.targets = {
            square: {draw: board.targets(square, draw) for draw in DRAWS} for square in board.stands
        }
        first_six = board.levels[1].square if variant.first_six == "level" else board.entrance
        stuck: dict[int, tuple[str, ...]] = dict.fromkeys(DRAWS, ())
        self.targets[WAITING] = stuck | {1: (board.entrance,), SIX: (first_six,)}
        self.targets[OUT] = stuck
        self._exits = frozenset(board.exits)
        self._winning_exits = frozenset(board.express_exits if variant.express == "wins" else ())
        self._bumped_to = board.bumped_to

    def moves(self, team: Team, draw: int) -> list[Move]:
        targets = self.targets
        return [(origin, to) for origin in dict.fromkeys(team) for to in targets[origin][draw]]

    def after(self, pieces: Pieces, seat: int, move: Move) -> Pieces:
        """The pieces once the move is made. Each keeps its position in its team."""
        origin, target = move
        teams = list(pieces)
        mover = teams[seat].index(origin)
        if target in self._winning_exits:
            teams[seat] = (OUT,) * len(teams[seat])
            return tuple(teams)
        landing = OUT if target in self._exits else target
        if back := self._bumped_to.get(target):
            for other, team in enumerate(pieces):
                if target in team:
                    teams[other] = _put(team, team.index(target), back)
                    if self.variant.bump == "everyone":
                        landing = back
        teams[seat] = _put(teams[seat], mover, landing)
        return tuple(teams)

    def bumps(self, pieces: Pieces, seat: int, target: str) -> list[Bumped]:
        """Who goes back when this seat's piece arrives on the target."""
        back = self._bumped_to.get(target)
        if back is None:
            return []
        bumps = [
            Bumped(other, seat, target, back, arriving=False)
            for other, team in enumerate(pieces)
            if target in team
        ]
        if bumps and self.variant.bump == "everyone":
            bumps.append(Bumped(seat, seat, target, back, arriving=True))
        return bumps


def _put(team: Team, index: int, square: str) -> Team:
    return (*team[:index], square, *team[index + 1 :])


def is_out(team: Team) -> bool:
    return team.count(OUT) == len(team)


def next_seat(pieces: Pieces, seat: int) -> int:
    """The next seat that still has a piece to move."""
    for offset in range(1, len(pieces)):
        other = (seat + offset) % len(pieces)
        if not is_out(pieces[other]):
            return other
    return seat


def move_action(move: Move) -> Action:
    return ("move", *move)


class LabyrinthusRules:
    def __init__(self, movement: Movement, seats: int, pieces: int, start: str = WAITING) -> None:
        self.movement = movement
        self._start = start
        self._seats = seats
        self._pieces = pieces

    def start(self) -> State:
        return State(((self._start,) * self._pieces,) * self._seats, (0,) * self._seats)

    def deal(self, rng: Random) -> None:
        return None

    def hide_again(
        self, restored: State, undone: State, people: Collection[int], rng: Random
    ) -> None:
        return None

    def midway(self, state: State) -> bool:
        return state.draw is not None

    def turn(self, state: State) -> int | None:
        if state.places and not (state.playing_on and self._places_open(state)):
            return None
        return state.turn

    def outcomes(self, state: State) -> Sequence[Action]:
        return DRAW_ACTIONS if state.draw is None and self.turn(state) is not None else ()

    def legal_moves(self, state: State) -> list[Move]:
        return self.movement.moves(state.pieces[state.turn], state.draw) if state.draw else []

    def distinct_moves(self, state: State) -> list[Move]:
        """The legal moves, less those that leave the same position as an earlier one."""
        moves = self.legal_moves(state)
        if len(moves) < 2:
            return moves
        by_position: dict[Pieces, Move] = {}
        for move in moves:
            after = self.movement.after(state.pieces, state.turn, move)
            by_position.setdefault(tuple(tuple(sorted(team)) for team in after), move)
        return list(by_position.values())

    def choices(self, state: State) -> Sequence[Action]:
        return [move_action(move) for move in self.distinct_moves(state)]

    def may_choose(self, state: State, action: Action) -> bool:
        return action in map(move_action, self.legal_moves(state))

    def play_on(self, state: State) -> Action | None:
        return PLAY_ON if self.turn(state) is None and self._places_open(state) else None

    def view(self, state: State, seat: int | None) -> State:
        return state

    def winners(self, state: State) -> Sequence[int]:
        return state.places[:1]

    def turns_taken(self, state: State) -> int:
        return sum(state.draws)

    def apply(self, state: State, action: Action) -> tuple[State, Sequence[Event]]:
        match action:
            case ("draw", int(number)) if action in self.outcomes(state):
                return self._draw(state, int(number))
            case ("move", str(origin), str(target)) if (origin, target) in self.legal_moves(state):
                return self._move(state, (origin, target))
            case _ if action == self.play_on(state):
                return state._replace(playing_on=True), ()
        raise IllegalActionError(action)

    def _places_open(self, state: State) -> bool:
        return len(state.places) < self._seats - 1

    def _draw(self, state: State, number: int) -> tuple[State, list[Event]]:
        draws = tuple(count + (seat == state.turn) for seat, count in enumerate(state.draws))
        state = state._replace(draw=number, draws=draws)
        can_move = bool(self.legal_moves(state))
        events: list[Event] = [Drew(state.turn, number, can_move)]
        return (state, events) if can_move else self._end_draw(state, events)

    def _move(self, state: State, move: Move) -> tuple[State, list[Event]]:
        seat = state.turn
        events = [Moved(seat, *move), *self.movement.bumps(state.pieces, seat, move[1])]
        state = state._replace(pieces=self.movement.after(state.pieces, seat, move))
        if is_out(state.pieces[seat]):
            state = state._replace(places=(*state.places, seat))
            events.append(Finished(seat, len(state.places), state.draws[seat]))
        return self._end_draw(state, events)

    def _end_draw(self, state: State, events: list[Event]) -> tuple[State, list[Event]]:
        if state.draw == SIX:
            return state._replace(draw=None), [*events, DrawsAgain(state.turn)]
        return state._replace(draw=None, turn=next_seat(state.pieces, state.turn)), events
