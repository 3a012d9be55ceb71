"""Words for a plan: clues to it, its turns in full, and why a turn missed the goal."""

from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, in_context, later

from ..bots.outlook import front_of
from ..bots.solver import Turn, one_turn_plans
from ..rules.geometry import NAMES, SPARE
from ..rules.state import State
from ..speech.changes import Changes
from ..speech.hints import path_to
from ..speech.shapes import shape_name, shape_sign
from ..speech.sight import goal_of, parting
from ..speech.treasures import the
from ..speech.words import Words, short_goal, short_push

WHAT_MOVES = {
    (True, True): later("The right push moves both you and {goal}."),
    (True, False): later("The right push moves you, but not {goal}."),
    (False, True): later("The right push moves {goal}, but not you."),
    (False, False): later("The right push moves neither you nor {goal}."),
}


class PlanWords:
    def __init__(self, words: Words) -> None:
        self._words = words

    def clues(self, before: State, turn: Turn, *, is_only: bool) -> list[Message]:
        """What the first push moves, and then its line."""
        line, seat = turn.entry.squares, before.turn
        goal = goal_of(before.pushed(turn.entry, turn.spare), seat)
        assert goal is not None
        it, you_ride = the(goal.treasure), before.pieces[seat] in line
        it_rides = goal.place in (*line, SPARE)
        moves = _(WHAT_MOVES[you_ride, it_rides], goal=it)
        which = "" if is_only else _("Turn {number}.", number=1)
        slide = _("Slide {line}.", line=self._words.line(turn.entry))
        return [Message(joined((which, moves))), Message(slide)]

    def step(self, before: State, turn: Turn, number: int | None) -> Message:
        words, seat = self._words, before.turn
        after = before.pushed(turn.entry, turn.spare)
        parts = [
            _("Turn {number}.", number=number) if number else "",
            _(
                "Push {push}, with the spare {shape}.",
                push=words.push(turn.entry),
                shape=shape_name(turn.spare),
            ),
            *Changes(words).moves(before, after, seat),
            self._walk(after, turn.to),
        ]
        short = (short_push(turn.entry), shape_sign(turn.spare), NAMES[turn.to])
        return Message(joined(parts), joined((f"{number}:" if number else "", *short)))

    def _walk(self, after: State, square: int) -> str:
        words = self._words
        if square in after.goals(after.turn):
            opened = _("A path leads to {goal}.", goal=the(after.tiles[square].treasure))
            return joined((opened, path_to(words, after, square)))
        if square == after.pieces[after.turn]:
            return _("Stay on {square}.", square=words.square(square))
        return _("Walk to {square}.", square=words.square(square))

    def miss(self, before: State, turn: Turn) -> Message:
        """For a turn that could have ended on the goal."""
        words, seat = self._words, before.turn
        after = before.pushed(turn.entry, turn.spare)
        goal = goal_of(after, seat)
        assert goal is not None
        it = the(goal.treasure)
        if not goal.gap:
            square = words.square(turn.to)
            text = _("A path led to {goal}, but you stopped on {square}.", goal=it, square=square)
            return Message(text, in_context("braille", "right push, wrong square"))
        if goal.place == SPARE:
            return Message(_("Your push sent {goal} out of the maze.", goal=it), short_goal(goal))
        wall = words.wall(*parting(after, after.pieces[seat], goal.place).walls[0])
        text = _("No path leads to {to}: {wall}.", to=it, wall=wall)
        if any(plan.entry == turn.entry for plan in one_turn_plans(front_of(before))):
            text = joined((text, _("Did you try turning the spare?")))
            return Message(text, in_context("braille", "no path, turn the spare"))
        return Message(text, _("No path."))
