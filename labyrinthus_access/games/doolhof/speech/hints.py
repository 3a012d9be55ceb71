"""Hints: the strong bot's choice, and how it differs from the next best."""

from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, either, in_context, plural, tenths

from ..bots.players import DoolhofBots
from ..bots.prospect import Prospect
from ..bots.threats import joint_chance, threats_after
from ..rules.state import State
from ..rules.walks import THROWS
from .danger import all_in_one, percent
from .words import Words, at_least, dots, tokens

# Turns that two moves must differ by before a hint speaks of it.
NOTICEABLE = 0.1


class Hints:
    def __init__(self, words: Words, bots: DoolhofBots, state: State) -> None:
        self._words = words
        self._rules = words.rules
        self._square = words.audience.square
        self._bots = bots
        self._state = state

    def hint(self) -> list[Message]:
        state = self._state
        if state.over:
            return [Message(_("The game is over."))]
        if not self._rules.has_begun(state):
            return [Message(_("There is nothing to choose until the race has begun."))]
        if state.piece.may_pay:
            return [self._about_paying()]
        if state.steps is None:
            return [self._best_throw()]
        best, *others = self._bots.ranked(state)
        return [self.best_move(best, others[0] if others else None)]

    def best_move(self, best: Prospect, other: Prospect | None) -> Message:
        """The move, and why it is better than the other one."""
        offer = self._words.destination(best.moved)
        why = self.compared(best, other) if other else _("It is the only move.")
        return Message(
            joined((_("Best: {move}", move=offer.text), why)),
            in_context("braille", "best: {move}", move=offer.compact),
        )

    def compared(self, better: Prospect, other: Prospect) -> str:
        """What speaks for one move against another, and then what it gives up for that."""
        if not better.turns:
            return _("That ends your race.")
        gains, name = self._merits(better, other), self._square(other.moved.target)
        if not gains:
            return self._close_call(better, other)
        if other.turns < better.turns - NOTICEABLE:
            lost = tenths(better.turns - other.turns)
            gains.append(
                _("That outweighs the {turns} turns that {field} saves.", turns=lost, field=name)
            )
        elif other.moved.pins is not None and better.moved.pins is None:
            rival = self._words.audience.name(other.moved.pins)
            gains.append(_("That is worth more than pinning {name}.", name=rival))
        return joined(gains)

    def _close_call(self, better: Prospect, other: Prospect) -> str:
        """Where pace, pins and danger don't tell the two apart, or even favour the other."""
        ours, theirs = round(100 * better.chance), round(100 * other.chance)
        name = self._square(other.moved.target)
        if ours > theirs + 1:
            return _(
                "With the rivals' next moves counted, you win about {odds} in 100 from there, "
                "and {fewer} from {field}.",
                odds=ours,
                fewer=theirs,
                field=name,
            )
        if ours < theirs and better.moved.steps_left < other.moved.steps_left:
            return _("It gets you nearer than {field} does.", field=name)
        return _("A move to {field} is about as good.", field=name)

    def _merits(self, move: Prospect, other: Prospect) -> list[str]:
        """Each way in which a move is better than the other one."""
        told = (self._pin(move, other), self._pace(move, other), self._safety(move, other))
        return list(filter(None, told))

    def _delay(self, move: Prospect) -> float:
        """The turns that the pinned rival loses by it."""
        if (rival := move.moved.pins) is None:
            return 0.0
        after, _moved = self._rules.moved(self._state, move.moved.target)
        return self._bots.turns_left(after, rival) - self._bots.turns_left(self._state, rival)

    def _pin(self, move: Prospect, other: Prospect) -> str:
        if (rival := move.moved.pins) is None:
            return ""
        name, field = self._words.audience.name, self._square(move.moved.target)
        left = self._bots.turns_left(self._state, rival)
        if (spared := other.moved.pins) is not None:
            if left >= self._bots.turns_left(self._state, spared):
                return ""
            return _(
                "{name} is further in the race than {other}.", name=name(rival), other=name(spared)
            )
        if self._delay(move) < NOTICEABLE:
            return ""
        return _(
            "{name} needs about {turns} turns to finish, and loses one under you at {field}.",
            name=name(rival),
            turns=tenths(left),
            field=field,
        )

    def _pace(self, move: Prospect, other: Prospect) -> str:
        if other.turns - move.turns < NOTICEABLE:
            return ""
        text = _(
            "To finish, you need about {turns} turns from {field}, and {more} from {other}.",
            turns=tenths(move.turns),
            field=self._square(move.moved.target),
            more=tenths(other.turns),
            other=self._square(other.moved.target),
        )
        as_near = other.moved.steps_left <= move.moved.steps_left
        same_leg = other.moved.returning == move.moved.returning
        return joined((text, self._dots_ahead(other) if as_near and same_leg else ""))

    def _dots_ahead(self, move: Prospect) -> str:
        """What slows a piece down after a move that looks near."""
        board, field = self._words.board, move.moved.target
        after, _moved = self._rules.moved(self._state, field)
        route = board.routes(field)[self._rules.target(after, after.turn)]
        if not (count := move.moved.dots + board.dots_on(route)):
            return ""
        return _(
            "The shortest way over {field} has {dots}.", field=self._square(field), dots=dots(count)
        )

    def _safety(self, move: Prospect, other: Prospect) -> str:
        field, exposed = move.moved.target, other.moved.target
        ours, theirs = (threats_after(self._rules, self._state, end) for end in (field, exposed))
        if other.risk <= move.risk or joint_chance(theirs) <= joint_chance(ours):
            return ""
        threat = all_in_one(self._words, exposed, theirs)
        if not ours:
            return joined((threat.text, _("Nobody can at {field}.", field=self._square(field))))
        odds = percent(ours)
        less = _("At {field}, the chance is {odds} in 100.", field=self._square(field), odds=odds)
        return joined((threat.text, less))

    def _about_paying(self) -> Message:
        state = self._state
        pays = self._bots.should_pay(state)
        advice = _("Best: pay.") if pays else _("Best: wait.")
        return Message(joined((advice, self._why_pay() if pays else self._why_wait())), advice)

    def _why_pay(self) -> str:
        state, due = self._state, self._state.piece.to_miss
        saving = plural(
            "You save {count} turn for {tokens}, and the cashbox holds {cashbox}.",
            "You save {count} turns for {tokens}, and the cashbox holds {cashbox}.",
            due,
            tokens=tokens(due),
            cashbox=state.cashbox,
        )
        return joined((saving, self._standing()))

    def _why_wait(self) -> str:
        state = self._state
        if below := state.stack(state.piece.field)[:-1]:
            name = self._words.audience.name(below[-1])
            held = _("{name} stays pinned under you, and you keep your tokens.", name=name)
            return joined((held, self._standing()))
        return joined((self._standing(), _("Paying would hardly change who takes the cashbox.")))

    def _standing(self) -> str:
        """The turns that the player needs, beside those of the leading rival."""
        state, left = self._state, self._bots.turns_left
        rivals = [seat for seat in range(len(state.pieces)) if seat != state.turn]
        rival = min(rivals, key=lambda seat: left(state, seat))
        if state.pieces[rival].field is None:
            return _(
                "{name} is home, so this is your last turn.", name=self._words.audience.name(rival)
            )
        return _(
            "You need about {turns} turns to finish, and {name} needs {theirs}.",
            turns=tenths(self._bots.turns_alone(state, state.turn)),
            name=self._words.audience.name(rival),
            theirs=tenths(self._bots.turns_alone(state, rival)),
        )

    def _best_throw(self) -> Message:
        hopes = {n: self._bots.ranked(self._state._replace(steps=n))[0] for n in THROWS}
        best = min(hopes.values(), key=lambda hope: (hope.turns > 0, -hope.chance)).moved
        seat = self._state.turn
        numbers = [n for n in THROWS if best.target in self._rules.ends(self._state, seat, n)]
        offer = self._words.destination(best)
        hoped, listed = either(numbers), ",".join(map(str, numbers))
        if numbers[1:] and numbers == list(THROWS[numbers[0] - 1 :]):
            hoped, listed = at_least(numbers[0]), f"{numbers[0]}+"
        hope = _("Hope for {numbers}, a chance of {odds} in 6.", numbers=hoped, odds=len(numbers))
        if len(numbers) == len(THROWS):
            hope = _("Any throw will do.")
        short = in_context("braille", "hope for {n}: {to}", n=listed, to=offer.compact)
        return Message(joined((hope, offer.text)), short)
