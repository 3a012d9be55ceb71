"""What the pushes since a player's last walk have changed for that player."""

from collections.abc import Sequence

from labyrinthus_access.core.rules import Event, all_of, first_of
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, sentence

from ..rules.events import Found, Pushed, Walked
from ..rules.geometry import SPARE
from ..rules.state import State
from .shapes import shape_name
from .sight import Goal, goal_of
from .treasures import name_of, the
from .words import Words


class Changes:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._audience = words.audience

    def ride(self, square: int) -> str:
        if self._audience.brief:
            return _("You {square}.", square=self._words.square(square))
        return _("You ride to {square}.", square=self._words.square(square))

    def goal_moved(self, goal: Goal) -> str:
        name = name_of(goal.treasure)
        if goal.place == SPARE:
            return sentence(_("{goal} pushed out", goal=name))
        if self._audience.brief:
            return sentence(f"{name} {self._words.square(goal.place)}")
        return sentence(
            _("{goal} slides to {square}", goal=name, square=self._words.square(goal.place))
        )

    def moves(self, before: State, view: State, seat: int) -> list[str]:
        """Where the seat's piece and its goal have gone between two boards."""
        goal, told = goal_of(view, seat), []
        if before.pieces[seat] != view.pieces[seat]:
            told.append(self.ride(view.pieces[seat]))
        if goal and before.tiles[goal.place] != view.tiles[goal.place]:
            told.append(self.goal_moved(goal))
        return told

    def _way(self, before: State, view: State, seat: int) -> str:
        earlier, goal = goal_of(before, seat), goal_of(view, seat)
        if goal is None or earlier is None or bool(goal.gap) == bool(earlier.gap):
            return ""
        return _("Your way closes.") if goal.gap else _("Your way opens.")

    def in_short(self, view: State, seat: int, pushes: Sequence[Pushed]) -> list[str]:
        before, count = view.before(pushes), len(view.region(seat))
        told = self.moves(before, view, seat)
        if self._audience.brief:
            return told
        reach = sentence(self._words.reach(count)) if count != len(before.region(seat)) else ""
        return [*told, self._way(before, view, seat) or reach]

    def in_full(self, view: State, seat: int) -> list[Message]:
        turns = view.turns_since_walk(seat)
        if not turns:
            return [Message(_("Nothing has moved since your last walk."))]
        before = view.before([pushed for turn in turns for pushed in all_of(turn, Pushed)])
        mine = [*self.moves(before, view, seat), self._way(before, view, seat)]
        was, now = len(before.region(seat)), len(view.region(seat))
        if was != now:
            mine.append(_("Your reach went from {was} to {now}.", was=was, now=now))
        first = joined(mine) or _("Nothing changed for you.")
        return [Message(first), *(Message(self._turn(turn)) for turn in turns)]

    def _turn(self, turn: Sequence[Event]) -> str:
        words, (pushed,) = self._words, all_of(turn, Pushed)
        parts = [
            _(
                "{name} pushed {push}, with the spare {shape}.",
                name=self._audience.name(pushed.seat),
                push=words.push(words.grid.entries[pushed.at]),
                shape=shape_name(pushed.spare),
            )
        ]
        if (walked := first_of(turn, Walked)) and walked.origin != walked.target:
            ends = {"origin": words.square(walked.origin), "target": words.square(walked.target)}
            parts.append(_("Walked from {origin} to {target}.", **ends))
        if found := first_of(turn, Found):
            parts.append(sentence(_("found {treasure}", treasure=the(found.treasure))))
        return joined(parts)
