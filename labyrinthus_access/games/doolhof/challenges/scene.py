"""What all the puzzles share: a position that is set up, and the words that tell it."""

from collections.abc import Sequence
from typing import Any

from labyrinthus_access.core.rules import Action, Event, Rules
from labyrinthus_access.games.challenges import Puzzle
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.language import _, in_context

from ..boards.data import board_data
from ..rules.actions import STAKE, DoolhofRules, Race, Series
from ..rules.board import Board
from ..rules.state import Piece, State
from ..speech.words import Words, short_distance, steps


def staged(board: Board, places: Sequence[tuple[str, bool]]) -> tuple[DoolhofRules, State]:
    """A luck race with each piece on a field, heading home or not. The first seat is to move."""
    rules = DoolhofRules(board, Race(), Series((0,) * len(places)))
    pieces = tuple(Piece(field, -STAKE, returning) for field, returning in places)
    return rules, rules.start()._replace(pieces=pieces, starter=0)


class Scene(Puzzle[State]):
    def __init__(self, rules: DoolhofRules, start: State) -> None:
        self.rules, self.start = rules, start
        self.seat, self.seats = start.turn, len(start.pieces)
        self.options: dict[str, Any] = {"board": board_data(rules.board), "assist": "preview"}

    def words(self, audience: Audience) -> Words:
        return Words(self.rules, audience, "preview", referee=False)

    def own_place(self, audience: Audience) -> Message:
        piece, left = self.start.piece, self.rules.steps_left(self.start, self.seat)
        field = audience.square(str(piece.field))
        text = _("You are at {field}, {steps} from the goal.", field=field, steps=steps(left))
        if piece.returning:
            text = _("You are at {field}, {steps} from home.", field=field, steps=steps(left))
        return Message(text, f"{piece.field} {short_distance(left, returning=piece.returning)}")

    def rival_place(self, audience: Audience, rival: int) -> Message:
        field = str(self.start.pieces[rival].field)
        away = len(self.rules.board.routes(str(self.start.pieces[self.seat].field))[field]) - 1
        text = _(
            "{name} is at {field}, {steps} from you.",
            name=audience.name(rival),
            field=audience.square(field),
            steps=steps(away),
        )
        short = in_context(
            "braille", "{name} {steps} away", name=audience.short_name(rival), steps=away
        )
        return Message(text, f"{field} {short}")


class OneChoice(Scene):
    """A puzzle that is settled by a single action."""

    right: Sequence[Action]

    def play(self, rules: Rules[State], state: State, action: Action) -> tuple[State, list[Event]]:
        """What the others then miss or win is left out."""
        after, events = rules.apply(state, action)
        return after, list(events[:1])

    def is_over(self, state: State) -> bool:
        return state != self.start

    def is_solved(self, actions: Sequence[Action]) -> bool:
        return actions[0] in self.right
