"""Answers a Doolhof player's questions: hints, places, needs, the score and the tokens."""

from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, in_context, plural, sentence, together

from ..bots.players import DoolhofBots, Prospect
from ..rules.state import State
from ..rules.walks import THROWS
from .lookout import Lookout
from .words import Words, balance, dots, short_distance, steps, tokens

# Turns that two moves must differ by before a hint calls one of them better.
NOTICEABLE = 0.05


class DoolhofAdviser:
    def __init__(self, words: Words, bots: DoolhofBots) -> None:
        self._words = words
        self._audience = words.audience
        self._rules = words.rules
        self._bots = bots

    def hint(self, state: State, seat: int) -> list[Message]:
        if state.over:
            return [Message(_("The game is over."))]
        if state.starter is None or (self._rules.race.relay and not state.relay_steps):
            return [Message(_("There is nothing to choose until the race has begun."))]
        if state.piece.may_pay:
            return [self._about_paying(state)]
        if state.steps is None:
            return [self._best_throw(state)]
        best, *others = self._bots.ranked(state)
        offer = self._words.destination(best.moved)
        text = joined((_("Best: {move}", move=offer.text), self._reason(best, others)))
        return [Message(text, in_context("braille", "best: {move}", move=offer.compact))]

    def _reason(self, best: Prospect, others: list[Prospect]) -> str:
        moved = best.moved
        if not others:
            return _("It is the only move.")
        if not best.turns:
            return _("That ends your race.")
        nearest = min(others, key=lambda other: other.moved.steps_left)
        if moved.pins is not None:
            return _("{name} loses a turn.", name=self._audience.name(moved.pins))
        if nearest.moved.steps_left <= moved.steps_left and moved.target != self._words.board.goal:
            if nearest.turns - best.turns > NOTICEABLE:
                return _(
                    "It is no nearer than {field}, but dots slow you less from there.",
                    field=self._audience.square(nearest.moved.target),
                )
            if nearest.risk - best.risk > NOTICEABLE:
                return _("You are less likely to be pinned there.")
            return _("The next choice is just as good.")
        return _("No other move gets as near.")

    def _about_paying(self, state: State) -> Message:
        if self._bots.should_pay(state):
            why = _("The time that you gain is worth more than the tokens.")
            return Message(joined((_("Best: pay."), why)))
        if len(state.stack(state.piece.field)) > 1:
            return Message(joined((_("Best: wait."), _("The piece under you must wait too."))))
        why = _("Paying would hardly change who takes the cashbox.")
        return Message(joined((_("Best: wait."), why)))

    def _best_throw(self, state: State) -> Message:
        hopes = {number: self._bots.ranked(state._replace(steps=number))[0] for number in THROWS}
        number = min(hopes, key=lambda number: (hopes[number].turns > 0, -hopes[number].chance))
        offer = self._words.destination(hopes[number].moved)
        short = in_context("braille", "hope for {n}: {to}", n=number, to=offer.compact)
        return Message(joined((_("Hope for {number}.", number=number), offer.text)), short)

    def where(self, state: State, seat: int) -> list[Message]:
        audience, words, piece = self._audience, self._words, state.pieces[seat]
        name = "" if audience.is_you(seat) else audience.name(seat)
        if piece.field is None:
            return [Message(sentence(name, _("home")))]
        left, above = self._rules.steps_left(state, seat), state.pinned_by(seat)
        stack = state.stack(piece.field)
        parts = [
            words.distance(left, returning=piece.returning),
            words.at(piece.field),
            "" if above is None else _("pinned by {name}", name=words.who(above)),
            _("pins {name}", name=words.who(stack[stack.index(seat) - 1])) * (stack[0] != seat),
        ]
        if piece.to_miss:
            parts.append(plural("{count} turn to miss", "{count} turns to miss", piece.to_miss))
        short = (
            audience.short_name(seat),
            piece.field,
            short_distance(left, returning=piece.returning),
        )
        return [Message(sentence(name, *parts), joined(short))]

    def need(self, state: State, seat: int) -> list[Message]:
        piece = state.pieces[seat]
        if piece.field is None or state.over:
            return self.where(state, seat)
        left, board = self._rules.steps_left(state, seat), self._words.board
        text = _("{steps} to your home.", steps=steps(left))
        if not piece.returning:
            back = board.distances[board.homes[seat]][board.goal]
            text = _("{steps} to the goal, then {back} back.", steps=steps(left), back=back)
        lookout = Lookout(self._words, state, seat, piece.field)
        return [Message(text), *lookout.fork(in_full=False), *lookout.in_the_way()[:1]]

    def why(self, state: State, seat: int, last: tuple[State, int] | None) -> list[Message]:
        piece, above = state.pieces[seat], state.pinned_by(seat)
        if piece.field is None or state.over:
            return self.where(state, seat)
        if state.starter is None:
            return [Message(_("The highest throw starts."))]
        if above is not None:
            text = _("You can't move until {name} has left.", name=self._audience.name(above))
            return [Message(joined((_("You are pinned."), text)))]
        if piece.to_miss:
            on_dots = _("You are on {dots}.", dots=dots(piece.to_miss))
            return [Message(joined((on_dots, _("Each dot costs a turn, or a token."))))]
        if state.turn != seat or not state.steps:
            return [Message(_("Nothing holds you. You move as many steps as the throw shows."))]
        ends = self._rules.ends(state, seat, state.steps)
        stopped = [end for end in ends if end in self._rules.stops(state, seat)]
        rule = _(
            "A move uses all its steps, here {count}, and enters no field twice.", count=state.steps
        )
        fields = plural("It can end on {count} field.", "It can end on {count} fields.", len(ends))
        told = [Message(joined((rule, fields)))]
        if stopped:
            names = together(map(self._audience.square, stopped))
            told.append(Message(_("A move stops at once at {fields}.", fields=names)))
        return told

    def score(self, state: State) -> list[Message]:
        seats = range(len(state.pieces))
        left = {seat: self._bots.turns_left(state, seat) for seat in seats}
        leaders = [seat for seat in seats if left[seat] - min(left.values()) < NOTICEABLE]
        told = [] if state.over else [Message(self._audience.leading(leaders))]
        for seat in sorted(seats, key=left.__getitem__):
            (place,) = self.where(state, seat)
            you = f"{self._audience.name(seat)}:" * self._audience.is_you(seat)
            turns = max(1, round(left[seat]))
            more = plural("About {count} turn to go.", "About {count} turns to go.", turns)
            racing = state.pieces[seat].field is not None and not state.over
            told.append(place._replace(text=joined((you, place.text, more * racing))))
        return [*told, *self.tokens(state)]

    def tokens(self, state: State) -> list[Message]:
        audience, played = self._audience, self._rules.series.played
        parts = [_("The cashbox holds {tokens}.", tokens=tokens(state.cashbox))]
        parts += [sentence(audience.name(s), balance(p.tokens)) for s, p in enumerate(state.pieces)]
        if played:
            parts.append(_("Game {number} of the series.", number=played + 1))
        short = (f"{audience.short_name(s)} {p.tokens:+}" for s, p in enumerate(state.pieces))
        box = in_context("braille", "box {count}", count=state.cashbox)
        return [Message(joined(parts), ", ".join((box, *short)))]

    def overview(self, state: State) -> list[Message]:
        board, square = self._words.board, self._audience.square
        layout = _(
            "The board has {fields} fields in {lines} lines. The goal is at {goal}.",
            fields=len(board.fields),
            lines=board.lines,
            goal=square(board.goal),
        )
        marked = joined(sentence(dots(count), self._words.at(f)) for f, count in board.dots.items())
        race = (
            _("Every move is {steps}.", steps=steps(state.relay_steps)) if state.relay_steps else ""
        )
        pieces = [self.where(state, seat)[0] for seat in range(len(state.pieces))]
        return [*pieces, *map(Message, filter(None, (race, layout, marked)))]
