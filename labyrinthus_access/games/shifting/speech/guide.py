"""Describes the board square by square, for the exploring cursor."""

from collections.abc import Sequence

from labyrinthus_access.core.grid import SIDES
from labyrinthus_access.games.protocol import Drawing
from labyrinthus_access.narration.cues import Earcon, Message, joined
from labyrinthus_access.narration.language import _, in_context, sentence
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.narration.sides import SIDE_WORDS, legs

from ..rules.geometry import NAMES, PLACES, SPARE, open_sides
from ..rules.state import State
from .drawing import draw_board
from .regions import Regions
from .shapes import shape_name, shape_sign, side_sounds
from .sight import Goal, goal_from, routes, walls_between
from .treasures import the
from .typed_moves import read_square
from .words import Words, nearness


class ShiftingGuide:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._audience = words.audience

    def _seat(self, state: State) -> int:
        return self._audience.asker(state.turn)

    def _goal(self, state: State, square: int) -> Goal | None:
        return goal_from(state, self._seat(state), [square])

    def home(self, state: State, seat: int) -> str:
        return NAMES[state.pieces[seat]]

    def find(self, state: State, text: str) -> str:
        return NAMES[read_square(text, state, self._seat(state))]

    def step(self, state: State, square: str, direction: str) -> tuple[str, Message]:
        """The cursor passes over walls, or it could never leave the piece's own area."""
        here = PLACES[square]
        there, thud = state.grid.neighbour(here, direction), self._words.sound_at("wall", here)
        if there is None:
            return square, Message(_("Edge."), earcons=(thud,))
        if direction in state.maze.ways_out(here):
            return NAMES[there], self._tell(state, there, with_area=False)
        told = self._tell(state, there, with_area=True)
        return NAMES[there], Message(
            joined((_("Wall.") if self._audience.brief else _("Over a wall."), told.text)),
            joined((in_context("braille", "wall"), told.compact)),
            (thud, *told.earcons),
        )

    def landmarks(self, state: State, kind: str) -> Sequence[str]:
        if kind == "piece":
            return [NAMES[square] for square in dict.fromkeys(state.pieces)]
        goals = state.goals(self._seat(state))
        if not goals and state.winner is None:
            raise RefusalError(self._words.secret().text)
        if goals == [SPARE]:
            treasure = the(state.tiles[SPARE].treasure)
            raise RefusalError(_("The spare holds {treasure}.", treasure=treasure))
        return [NAMES[place] for place in goals if place != SPARE]

    def describe(self, state: State, square: str) -> Message:
        return self._tell(state, PLACES[square], with_area=True)

    def _tell(self, state: State, square: int, *, with_area: bool) -> Message:
        tile, held = state.maze.tile(square), self._words.contents(state, square)
        goal = self._goal(state, square)
        place = ", ".join((self._words.square(square), *held))
        area = self._area(state, square) if with_area and not self._audience.brief else ""
        sounds: tuple[Earcon, ...] = (
            self._words.sound_at("piece" if square in state.pieces else "cursor", square),
            *(nearness(goal) if goal and not goal.gap else ()),
            *side_sounds(open_sides(tile)),
        )
        return Message(
            joined((f"{place}.", self._words.sides(open_sides(tile)), area)),
            joined((NAMES[square], shape_sign(tile), ", ".join(held))),
            sounds,
        )

    def _area(self, state: State, square: int) -> str:
        seat, region = self._seat(state), state.maze.region(square)
        if state.pieces[seat] in region:
            return "" if state.pieces[seat] == square else _("In your area.")
        goal = goal_from(state, seat, region)
        joins = goal and not goal.gap and goal.place != square
        return _("Joins {goal}.", goal=the(goal.treasure)) if goal and joins else ""

    def around(self, state: State, square: str) -> list[Message]:
        here = PLACES[square]
        told = [self.describe(state, square)]
        for side in SIDES:
            there = state.grid.neighbour(here, side)
            if there is None:
                continue
            walls = [at for at, _side in walls_between(state, here, side)]
            way = _("wall") if here in walls else _("its wall") if walls else _("path")
            tile = (shape_name(state.maze.tile(there)), *self._words.contents(state, there))
            told.append(Message(sentence(f"{_(SIDE_WORDS[side])}: {way}", *tile)))
        return told

    def way(self, state: State, square: str) -> list[Message]:
        here = PLACES[square]
        goal = goal_from(state, self._seat(state), state.maze.region(here))
        if goal is None:
            over = state.winner is not None
            return [Message(_("The game is over.")) if over else self._words.secret()]
        bearing = Message(self._words.bearing(here, goal, located=True), earcons=nearness(goal))
        if goal.place in (here, SPARE):
            return [bearing]
        if goal.gap:
            no_path = Message(joined((_("No path."), bearing.text)))
            return [no_path, Regions(self._words).parted(state, here, goal)]
        route = legs(routes(state.maze, here)[goal.place])
        return [Message(_("To {goal}: {legs}.", goal=the(goal.treasure), legs=route))]

    def draw(self, state: State, square: str) -> Drawing:
        return draw_board(self._audience, state, self._seat(state), PLACES[square])
