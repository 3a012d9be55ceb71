"""Choosing a move: from the ranked destinations or step by step, and whether to pay on dots."""

from collections.abc import Callable, Mapping
from functools import partial

from labyrinthus_access.games.chooser import Choice, Chooser, Reply
from labyrinthus_access.narration.controls import Wording
from labyrinthus_access.narration.cues import Earcon, Message, joined
from labyrinthus_access.narration.language import _, later, plural, sentence
from labyrinthus_access.narration.refusal import RefusalError

from ..bots.players import DoolhofBots, Prospect
from ..rules.actions import PAY, WAIT
from ..rules.board import DIRECTIONS, Route
from ..rules.state import State
from .words import Words, dots, steps, tokens

SHORT_LIST = 4
HOW_TO_STEP = Wording(
    keys=later(
        "{up-left}, {left} and {down-left} step leftward. Up, Right and Down step rightward. "
        "Escape gives the list."
    ),
    lines=later("Type a direction to step, and Enter to end. Type cancel for the list."),
)


class DotsChooser(Chooser[State]):
    def __init__(self, words: Words, bots: DoolhofBots, state: State) -> None:
        due = state.piece.to_miss
        wait = plural("Wait, and miss {count} turn.", "Wait, and miss {count} turns.", due)
        choices = [
            Choice(PAY, Message(_("Pay {tokens}, and go on.", tokens=tokens(due)))),
            Choice(WAIT, Message(wait)),
        ]
        pending = _("You are on {dots}.", dots=dots(due))
        super().__init__(
            choices if bots.should_pay(state) else choices[::-1],
            pending,
            controls=words.audience.controls,
        )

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


class MoveChooser(Chooser[State]):
    draft: int | Route | None
    """The place in the list, or the fields so far of a move by hand."""

    def __init__(self, words: Words, bots: DoolhofBots, state: State) -> None:
        assert state.steps is not None and state.piece.field is not None
        self._words, self._state = words, state
        self._steps, self._start = state.steps, state.piece.field
        ranked = bots.ranked(state)
        self._moves = {one.moved.target: one.moved for one in ranked}
        told = (words.destination(one.moved, _drawback(one, ranked[0])) for one in ranked)
        super().__init__(
            [
                Choice(("move", end), message)
                for end, message in zip(self._moves, told, strict=True)
            ],
            _("Move {steps}.", steps=steps(state.steps)),
            controls=words.audience.controls,
        )

    @property
    def _route(self) -> Route:
        return self.draft if isinstance(self.draft, tuple) else ()

    @property
    def selected(self) -> int | None:
        return None if self._route else super().selected

    def offer(self) -> list[Message]:
        if self._route:
            return [self._here()]
        offered = super().offer()
        if len(offered) <= SHORT_LIST + 1:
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
        }

    def _by_hand(self, _text: str) -> list[Message]:
        if told := self.cancel():
            return told
        self.draft = (self._start,)
        here, coached = self._here(), not self._words.audience.brief
        return [here._replace(text=joined((_("By hand."), here.text, self.advice() * coached)))]

    def _onward(self) -> dict[str, str]:
        route, rules = self._route, self._words.rules
        stopped = route[1:] and route[-1] in rules.stops(self._state, self._state.turn)
        if stopped or len(route) > self._steps:
            return {}
        return {way: to for way, to in rules.board.ways[route[-1]].items() if to not in route}

    def _step(self, way: str, _text: str = "") -> list[Message]:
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
            _("Enter ends here.") if self._route[-1] in self._moves else _("Dead end. Step back.")
        )

    def _here(self) -> Message:
        words, field = self._words, self._route[-1]
        if field in self._moves and not self._onward():
            told = words.destination(self._moves[field])
            return told._replace(text=joined((told.text, self._next())))
        place = sentence(words.distance_from(self._state, self._state.turn, field), words.at(field))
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
        arrivals = (*(seat for seat in view.arrivals if seat != view.turn), view.turn)
        return view.with_piece(view.piece._replace(field=self._route[-1]))._replace(
            arrivals=arrivals
        )

    def advice(self) -> str:
        if not self._route:
            return super().advice()
        usual = {"up-left": "Q", "left": "A", "down-left": "Z"}
        return self.controls.advise(HOW_TO_STEP, **{**usual, **self.controls.keys})
