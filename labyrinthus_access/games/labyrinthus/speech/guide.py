"""Describes the board square by square, for the exploring cursor."""

from collections.abc import Sequence
from itertools import pairwise

from labyrinthus_access.core.grid import SIDES, beside, routes_from
from labyrinthus_access.games.protocol import Drawing
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, plural, sentence, together
from labyrinthus_access.narration.refusal import RefusalError, folded, quoted
from labyrinthus_access.narration.sides import SIDE_WORDS, legs, side_words

from ..rules.actions import State
from ..rules.board import OUT, WAITING
from .drawing import draw_board
from .places import Places


class LabyrinthusGuide:
    def __init__(self, places: Places) -> None:
        self._places = places
        self._audience = places.audience
        self._board = places.board

    def home(self, state: State, seat: int) -> str:
        inside = [square for square in state.pieces[seat] if square not in (WAITING, OUT)]
        return min(inside, key=self._places.draws_left, default=self._board.entrance)

    def find(self, state: State, text: str) -> str:
        names = {square: square for square in self._board.squares}
        names |= {
            folded(self._places.region(at)).replace(" ", ""): at for at in self._board.level_at
        }
        names |= {f"level{number}": level.square for number, level in self._board.levels.items()}
        if square := names.get(folded(text).replace(" ", "")):
            return square
        raise RefusalError(
            _(
                "There is no square {text}. Name one from {first} to {last}, or a level.",
                text=quoted(text),
                first=self._board.squares[0],
                last=self._board.squares[-1],
            )
        )

    def step(self, state: State, square: str, direction: str) -> tuple[str, Message]:
        if direction not in self._board.open_sides(square):
            thud = self._places.earcon("wall", square)
            return square, Message(sentence(self._barrier(square, direction)), earcons=(thud,))
        there = beside(square, direction)
        return there, self._tell(state, there, came_from=square, located=self._places.referee)

    def _barrier(self, square: str, side: str) -> str:
        if self._board.doors.get(square) != side:
            return _("wall")
        return _("the way in") if square == self._board.entrance else _("the way out")

    def landmarks(self, state: State, kind: str) -> Sequence[str]:
        if kind == "level":
            return list(self._board.level_at)
        if kind == "goal":
            return self._board.exits
        held = (square for team in state.pieces for square in team if square not in (WAITING, OUT))
        return list(dict.fromkeys(held))

    def describe(self, state: State, square: str) -> Message:
        return self._tell(state, square, came_from=None, located=True)

    def _tell(self, state: State, square: str, *, came_from: str | None, located: bool) -> Message:
        audience, board = self._audience, self._board
        pieces = self._pieces(state, square)
        content = self._content(square, came_from)
        at = audience.square(square) if located or audience.located else ""
        sides = ", ".join(side_words(board.open_sides(square)))
        parts = [sentence(content, *pieces), _("At {square}.", square=at) if at else ""]
        parts.append(sentence(sides) if audience.brief else _("Open {sides}.", sides=sides))
        earcon = self._places.earcon("piece" if pieces else "cursor", square)
        return Message(
            joined(parts), f"{square} {', '.join((content, *pieces))}; {sides}", (earcon,)
        )

    def _content(self, square: str, came_from: str | None) -> str:
        """What a square is. The area is named only on coming into it."""
        areas, number = self._board.area_at, self._places.number(square)
        plain = square not in self._board.pips
        if came_from and square in areas and areas.get(came_from) is areas[square]:
            if number:
                return _("square {number}", number=number)
            if plain:
                return _("plain path")
        if plain:
            return _("{area}, plain path", area=self._places.region(square))
        return self._places.name(square)

    def _pieces(self, state: State, square: str) -> list[str]:
        told = []
        for seat, team in enumerate(state.pieces):
            if not (count := team.count(square)):
                continue
            if self._audience.is_you(seat):
                told.append(plural("your piece", "{count} of your pieces", count))
            else:
                name = self._audience.name(seat)
                told.append(
                    plural("{name}'s piece", "{count} of {name}'s pieces", count, name=name)
                )
        return told

    def around(self, state: State, square: str) -> list[Message]:
        told = [Message(sentence(self._places.located(square)))]
        walls = []
        for side in SIDES:
            there = beside(square, side)
            if side in self._board.open_sides(square):
                what = ", ".join((self._content(there, square), *self._pieces(state, there)))
            elif self._board.doors.get(square) == side:
                what = self._barrier(square, side)
            else:
                walls.append(_(SIDE_WORDS[side]))
                continue
            told.append(Message(sentence(f"{_(SIDE_WORDS[side])}: {what}")))
        if walls:
            text = plural("Wall {sides}.", "Walls {sides}.", len(walls), sides=together(walls))
            told.append(Message(text))
        return told

    def way(self, state: State, square: str) -> list[Message]:
        board = self._board
        if square in board.exits:
            return [Message(_("This is an exit."))]
        by_hand = routes_from(square, board.neighbours)
        start = next((near for near in by_hand if near in board.stands), None)
        if start is None:
            return [Message(_("No way leads from here to an exit."))]
        draws = self._fewest_draws(start)
        told = [
            sentence(_("draw {numbers}: {place}", numbers=draw, place=self._places.region(target)))
            for draw, target in draws
        ]
        if start != square:
            told.insert(0, _("From {place}.", place=self._places.name(start)))
        route = legs(by_hand[draws[-1][1]])
        return [Message(joined(told)), Message(_("By hand: {legs}.", legs=route))]

    def _fewest_draws(self, start: str) -> list[tuple[int, str]]:
        targets = self._places.movement.targets

        def onward(square: str) -> dict[str, int]:
            ways = targets.get(square, {})
            return {target: draw for draw in reversed(ways) for target in ways[draw]}

        routes = routes_from(start, onward)
        route = next(route for end, route in routes.items() if end in self._board.exits)
        return [(onward(here)[there], there) for here, there in pairwise(route)]

    def draw(self, state: State, square: str) -> Drawing:
        return draw_board(self._board, self._audience, state, square)
