"""What the rivals can do before a player's next turn: win, or slide the piece or its goal."""

from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, in_context, together

from ..bots.outlook import about_to_win, within_a_turn
from ..rules.geometry import NAMES, SPARE, Entry
from ..rules.state import State
from .sight import Goal, goal_of
from .treasures import name_of, the
from .words import Words, short_goal, short_push


class Danger:
    def __init__(self, words: Words, view: State, seat: int) -> None:
        self._words = words
        self._audience = words.audience
        self._view = view
        self._seat = seat
        self._pusher = (view.turn + view.walking) % len(view.pieces)
        """Who pushes next. The forbidden push holds for that seat alone."""

    def tell(self) -> list[Message]:
        view, seat = self._view, self._seat
        rivals = [(seat + wait) % len(view.pieces) for wait in range(1, len(view.pieces))]
        if not rivals:
            return [Message(_("Nobody else pushes, so you are in no danger."))]
        told = [self._winning(rival) for rival in rivals if about_to_win(view, rival)]
        told.append(self._piece())
        goal = goal_of(view, seat) if self._audience.confidant == seat else None
        if goal and goal.treasure:
            told.append(self._goal(goal))
        return told

    def _winning(self, rival: int) -> Message:
        view, name, short = self._view, self._audience.name(rival), self._audience.short_name(rival)
        if view.children:
            text = _("{name} needs only one more treasure to win.", name=name)
            return Message(text, in_context("braille", "{name}: {n} to go", name=short, n=1))
        forbidden = view.forbidden if rival == self._pusher else None
        if within_a_turn(view, rival, forbidden) >> view.home(rival) & 1:
            text = _("{name} can get home and win in one turn, as the maze lies now.", name=name)
            return Message(text, in_context("braille", "{name} can win", name=short))
        text = _("{name} is heading home, but can't get there in one turn now.", name=name)
        return Message(text, in_context("braille", "{name} homeward, blocked", name=short))

    def _pushes(self, square: int) -> list[Entry]:
        view = self._view
        one_push_to_come = (self._pusher + 1) % len(view.pieces) == self._seat
        barred = view.forbidden if one_push_to_come else None
        return [entry for entry in view.grid.entries_through(square) if entry.name != barred]

    def _lines(self, pushes: list[Entry]) -> str:
        return together(dict.fromkeys(map(self._words.line, pushes)))

    def _piece(self) -> Message:
        square = self._view.pieces[self._seat]
        if not (pushes := self._pushes(square)):
            text = _("Your tile is fixed, so no push can move you.")
            return Message(text, in_context("braille", "you: fixed"))
        parts = [_("A rival can slide you along {lines}.", lines=self._lines(pushes))]
        short = in_context("braille", "you: {squares}", squares=_short(pushes))
        for entry in pushes:
            if entry.squares[-1] == square:
                push, to = self._words.push(entry), self._words.square(entry.squares[0])
                parts.append(_("Pushing {push} sends you round to {square}.", push=push, square=to))
                short = f"{short} > {NAMES[entry.squares[0]]}"
        return Message(joined(parts), short)

    def _goal(self, goal: Goal) -> Message:
        it, name = the(goal.treasure), name_of(goal.treasure)
        if goal.place == SPARE:
            text = _("The spare holds {goal}, so the next push puts it in.", goal=it)
            return Message(text, short_goal(goal))
        if not (pushes := self._pushes(goal.place)):
            text = _("No push can move {goal}.", goal=it)
            return Message(text, in_context("braille", "{goal}: fixed", goal=name))
        parts = [_("A rival can slide {goal} along {lines}.", goal=it, lines=self._lines(pushes))]
        parts += [
            _("Pushing {push} sends that tile out.", push=self._words.push(entry))
            for entry in pushes
            if entry.squares[-1] == goal.place
        ]
        return Message(joined(parts), f"{name}: {_short(pushes)}")


def _short(pushes: list[Entry]) -> str:
    """Each line by its letter or number, with the direction where only one is allowed."""
    if len(pushes) == 1:
        return short_push(pushes[0])
    return ", ".join(dict.fromkeys(entry.line for entry in pushes))
