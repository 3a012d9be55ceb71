"""Choosing a move: from a list of destinations or step by step, and whether to pay on dots."""

from collections.abc import Callable, Mapping
from functools import partial

from labyrinthus_access.games.chooser import HOW_TO_CHOOSE, Choice, Chooser, Reply
from labyrinthus_access.narration.controls import HOW_TO_SCAN, PRESS_CONFIRM, Wording, by_enter
from labyrinthus_access.narration.cues import Earcon, Message, joined
from labyrinthus_access.narration.language import _, in_context, later, plural, sentence
from labyrinthus_access.narration.refusal import RefusalError

from ..bots.players import DoolhofBots
from ..bots.prospect import Prospect
from ..rules.actions import PAY, WAIT
from ..rules.board import DIRECTIONS, Route
from ..rules.events import Moved
from ..rules.state import State
from .danger import danger_after
from .words import Words, dots, steps, tokens

SHORT_LIST = 4
# Rounds for each step from a home to the goal. There and back at one step a move takes two.
LOST = 3
HOW_TO_STEP = Wording(
    keys=later(
        "{up-left}, {left} and {down-left} step leftward. Up, Right and Down step rightward. "
        "Escape gives the list."
    ),
    lines=later("Type a direction to step, and Enter to end. Type cancel for the list."),
    switch=HOW_TO_SCAN,
    buttons=HOW_TO_CHOOSE.buttons,
)
HOW_TO_END = by_enter(later("Enter ends here."), later("Press to end here."), PRESS_CONFIRM)


def _paying(words: Words, state: State) -> Message:
    due = tokens(state.piece.to_miss)
    if words.assist == "none":
        return Message(_("Pay {tokens}.", tokens=due))
    return Message(_("Pay {tokens}, and go on.", tokens=due))


def _waiting(words: Words, state: State) -> Message:
    if words.assist == "none":
        return Message(_("Wait."))
    text = plural(
        "Wait, and miss {count} turn.", "Wait, and miss {count} turns.", state.piece.to_miss
    )
    if not (below := state.stack(state.piece.field)[:-1]):
        return Message(text)
    held = _("{name} stays pinned.", name=words.audience.name(below[-1]))
    name = words.audience.short_name(below[-1])
    short = in_context("braille", "wait {count}, on {name}", count=state.piece.to_miss, name=name)
    return Message(joined((text, held)), short)


class DotsChooser(Chooser[State]):
    def __init__(self, words: Words, bots: DoolhofBots, state: State) -> None:
        due = state.piece.to_miss
        choices = [Choice(PAY, _paying(words, state)), Choice(WAIT, _waiting(words, state))]
        if words.assist == "guide" and not bots.should_pay(state):
            choices.reverse()
        pending = _("You are on {dots}.", dots=dots(due))
        super().__init__(choices, pending, controls=words.audience.controls)

    def handlers(self) -> Mapping[str, Callable[[str], Reply]]:
        def too_early(_text: str) -> Reply:
            raise RefusalError(joined((self.pending, _("Pay or wait first."))))

        return {
            "pay": lambda _text: PAY,
            "wait": lambda _text: WAIT,
            "step": too_early,
            "to": too_early,
        }


def _drawback(move: Prospect, best: Prospect) -> str:
    """Why a move that gets nearer than the best one ranks lower, where nothing else tells."""
    nearer = (
        move.moved.returning == best.moved.returning
        and move.moved.steps_left < best.moved.steps_left
    )
    if not nearer or move.moved.dots > best.moved.dots:
        return ""
    if move.turns > best.turns:
        return _("but slower")
    return _("but easy to pin") if move.risk > best.risk and best.moved.pins is None else ""


def _unranked(words: Words, state: State) -> list[Moved]:
    """The moves in reading order.

    Whoever always takes the first would go to and fro for ever. So in a game that drags on, the
    fields where the piece has been go to the end, the latest last.
    """
    rules, seat = words.rules, state.turn
    ends = rules.ends(state, seat, state.steps or 0)
    distance = rules.board.distances[rules.board.goal][rules.board.homes[seat]]
    if state.turns > LOST * distance * len(state.pieces):
        visits = {field: at for at, (who, field) in enumerate(state.trail) if who == seat}
        ends.sort(key=lambda field: visits.get(field, -1))
    return [rules.moved(state, field)[1] for field in ends]


def _offers(words: Words, bots: DoolhofBots, state: State) -> dict[Moved, Message]:
    """The moves in the order, and with the words, that the assistance allows."""
    if words.assist == "guide":
        ranked = bots.ranked(state)
        return {
            one.moved: words.destination(one.moved, _drawback(one, ranked[0])) for one in ranked
        }
    moves = _unranked(words, state)
    if words.assist == "preview":
        return {moved: words.destination(moved) for moved in moves}
    stops = words.rules.stops(state, state.turn)
    routes = words.rules.walks.routes(moves[0].origin, state.steps or 0, stops)
    return {moved: words.way_there(routes[moved.target]) for moved in moves}


class MoveChooser(Chooser[State]):
    draft: str | Route | None
    """The field that is chosen in the list, or the fields so far of a move by hand."""

    def __init__(self, words: Words, bots: DoolhofBots, state: State) -> None:
        assert state.steps is not None and state.piece.field is not None
        self._words, self._state = words, state
        self._steps, self._start = state.steps, state.piece.field
        offers = _offers(words, bots, state)
        self._moves = {moved.target: moved for moved in offers}
        super().__init__(
            [
                Choice(("move", moved.target), message, moved.target)
                for moved, message in offers.items()
            ],
            _("Move {steps}.", steps=steps(state.steps)),
            controls=words.audience.controls,
        )

    @property
    def _route(self) -> Route:
        return self.draft if isinstance(self.draft, tuple) else ()

    @property
    def selected(self) -> int | None:
        if self._route:
            return None
        return list(self._moves).index(self.draft) if isinstance(self.draft, str) else 0

    def select(self, index: int) -> list[Message]:
        """It keeps the field, since a change of assistance sorts the list anew."""
        self.draft = list(self._moves)[index]
        return [self.item(index)]

    def offer(self) -> list[Message]:
        if self._route:
            return [self._here()]
        offered = super().offer()
        if self._words.assist != "guide" or len(offered) <= SHORT_LIST + 1:
            return offered
        more = _("And {count} more. Type moves for all.", count=len(offered) - SHORT_LIST)
        return [*offered[:SHORT_LIST], Message(more)]

    def confirm(self) -> Reply:
        return self._end_on(self._route[-1]) if self._route else super().confirm()

    def _end_on(self, field: str) -> Reply:
        if field not in self._moves:
            text = _(
                "A move of {steps} can't end on {field}. It uses every step unless it is stopped.",
                steps=steps(self._steps),
                field=self._words.audience.square(field),
            )
            raise RefusalError(text)
        return ("move", field)

    def press(self, key: str) -> Reply | None:
        return None if self._route else super().press(key)

    def handlers(self) -> Mapping[str, Callable[[str], Reply]]:
        return {
            "to": lambda text: self._end_on(self._words.read_field(text, self._state.turn)),
            "step": self._by_hand,
            **{way: partial(self._step, way) for way in DIRECTIONS if self._route},
            **({"danger": self._danger} if self.controls.browses and not self._route else {}),
        }

    def _danger(self, _text: str) -> list[Message]:
        """On the field that the player has just heard in the list."""
        return danger_after(self._words, self._state, [list(self._moves)[self.selected or 0]])

    def _by_hand(self, _text: str) -> list[Message]:
        if told := self.cancel():
            return told
        self.draft = (self._start,)
        here, coached = self._here(), not self._words.audience.brief
        advice = self.advice() if coached else ""
        return [here._replace(text=joined((_("By hand."), here.text, advice)))]

    def _onward(self) -> dict[str, str]:
        route, rules = self._route, self._words.rules
        stopped = route[1:] and route[-1] in rules.stops(self._state, self._state.turn)
        if stopped or len(route) > self._steps:
            return {}
        return {way: to for way, to in rules.board.ways[route[-1]].items() if to not in route}

    def _step(self, way: str, _text: str) -> list[Message]:
        route, words = self._route, self._words
        there = words.board.ways[route[-1]].get(way)
        if route[1:] and there == route[-2]:
            self.draft = route[:-1]
        elif there is not None and way in self._onward():
            self.draft = (*route, there)
        else:
            why = _("Hedge.") if there is None else _("A move enters no field twice.")
            if there is not None and there not in route:
                why = _("The move can go no further.")
            return [Message(joined((why, self._next())), why, (words.sound("wall", route[-1]),))]
        return [self._here()]

    def _next(self) -> str:
        if onward := self._onward():
            left = _("{count} to go.", count=self._steps + 1 - len(self._route))
            return joined((left, self._words.ways(onward)))
        return (
            self.controls.advise(HOW_TO_END)
            if self._route[-1] in self._moves
            else _("Dead end. Step back.")
        )

    def _here(self) -> Message:
        words, field = self._words, self._route[-1]
        previews = words.assist != "none"
        if previews and field in self._moves and not self._onward():
            told = words.destination(self._moves[field])
            return told._replace(text=joined((told.text, self._next())))
        distance = words.distance_from(self._state, self._state.turn, field) if previews else ""
        place = sentence(distance, words.at(field))
        left = self._steps + 1 - len(self._route)
        return Message(
            joined((place, self._next())),
            joined((field, _("{count} to go.", count=left))),
            (words.sound("cursor", field),),
        )

    def cancel(self) -> list[Message] | None:
        if not self._route:
            return None
        self.draft = None
        return [Message(_("Back to the list."), earcons=(Earcon("undo"),)), *self.offer()]

    def imagine(self, view: State) -> State | None:
        if not self._route[1:]:
            return None
        # With no steps left, questions are about this field and not about the moves.
        return self._words.rules.moved(view, self._route[-1])[0]._replace(steps=0)

    def advice(self) -> str:
        if not self._route:
            return super().advice()
        usual = {"up-left": "Q", "left": "A", "down-left": "Z"}
        return self.controls.advise(HOW_TO_STEP, **{**usual, **self.controls.keys})
