"""Choosing where the walk ends: from a list, or step by step."""

from collections.abc import Callable, Mapping, Sequence
from functools import cached_property, partial
from typing import NamedTuple

from labyrinthus_access.core.grid import SIDES
from labyrinthus_access.games.chooser import Choice, Reply
from labyrinthus_access.narration.controls import PRESS_CONFIRM, Wording, by_enter
from labyrinthus_access.narration.cues import Earcon, Message, joined
from labyrinthus_access.narration.language import _, in_context, later, sentence
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.narration.sides import side_words

from ..bots.advice import advised_stops
from ..bots.outlook import gap
from ..rules.actions import walk_action
from ..rules.geometry import NAMES, SPARE
from ..rules.state import State
from .forecast import hope
from .hints import Hints
from .shapes import shape_sign, side_sounds
from .sight import goal_from, goal_of, routes, walls_between
from .treasures import name_of, the
from .turn_chooser import TurnChooser
from .typed_moves import check_walk, read_side, read_square
from .words import nearness

HOW_TO_WALK = Wording(
    keys=later("Enter goes there. {other} offers other squares, and the arrows walk step by step."),
    lines=later(
        "Enter goes there. Or type walk and a square, or step with up, down, left or right."
    ),
    switch=later("Press to go there, or wait for other squares."),
    buttons=later("Choose a square with Next or on the board, and press Confirm."),
)
HOW_TO_GO = by_enter(later("Enter goes there."), later("Press to go there."), PRESS_CONFIRM)
HOW_TO_STOP = by_enter(later("Enter stops here."), later("Press to stop here."), PRESS_CONFIRM)


class Aim(NamedTuple):
    square: int
    stepping: bool = False


class WalkChooser(TurnChooser):
    draft: Aim | None

    @property
    def pending(self) -> str:
        return _("Choose where to walk.")

    @property
    def needs_coaching(self) -> bool:
        """In a puzzle, the walk needs thought only where it can't end on the goal."""
        goal = goal_of(self.view, self.view.turn)
        return not self.view.posed or bool(goal and goal.gap)

    @property
    def _start(self) -> int:
        return self.view.pieces[self.view.turn]

    def _nearest_first(self, view: State) -> list[int]:
        """Of equally near squares, and without a goal, the shorter walk comes first."""
        goals = view.goals(view.turn)
        return sorted(routes(view.maze, self._start), key=lambda square: gap(square, goals))

    @cached_property
    def _squares(self) -> list[int | None]:
        """None stands for the square nearest to a secret goal, which must go unnamed."""
        if self.guided:
            return [stop.square for stop in advised_stops(self.view)]
        secret = [] if self.view.goals(self.view.turn) else [None]
        return [*secret, *self._nearest_first(self.view)]

    @cached_property
    def choices(self) -> Sequence[Choice]:
        unnamed = Message(_("As near to your goal as you can."), in_context("braille", "nearest"))
        return [
            Choice(walk_action(self._nearest_first(self.own)[0]), unnamed)
            if square is None
            else Choice(
                walk_action(square), self._offer(square, hopeful=self.guided), NAMES[square]
            )
            for square in self._squares
        ]

    def _offer(self, square: int, *, hopeful: bool) -> Message:
        view, words = self.view, self.words
        goal, name = goal_from(view, view.turn, [square]), words.square(square)
        sounds = (self.words.sound_at("cursor", square), *nearness(goal))
        if goal and not goal.gap:
            text = _("To {goal}.", goal=the(goal.treasure))
            if square == self._start:
                text = _("Stay on {goal}.", goal=the(goal.treasure))
            return Message(text, f"{NAMES[square]} {name_of(goal.treasure)}", sounds)
        where = _("stay on {square}", square=name)
        if square != self._start:
            where = _("to {square}", square=name)
        chance = next(s.chance for s in advised_stops(view) if s.square == square) if hopeful else 0
        how = hope(view, chance) or (words.away(goal) if goal else "")
        return Message(sentence(where, how), joined((NAMES[square], self._gap(square))), sounds)

    def _gap(self, square: int) -> str:
        goal = goal_from(self.view, self.view.turn, [square])
        if goal is None or goal.place == SPARE:
            return ""
        return in_context("braille", "gap {count}", count=goal.gap)

    @property
    def selected(self) -> int | None:
        if self.draft is None:
            return 0
        return None if self.draft.stepping else self._squares.index(self.draft.square)

    def confirm(self) -> Reply:
        return walk_action(self.draft.square) if self.draft else self.pick(1)

    def select(self, index: int) -> list[Message]:
        square = self._squares[index]
        self.draft = None if square is None else Aim(square)
        return [self.item(index)]

    def offer(self) -> list[Message]:
        if self.draft and self.draft.stepping:
            return [self._arrival(self.draft.square)]
        return [self._opening(self.coaching())]

    def _opening(self, coaching: str) -> Message:
        item = self.item(self.selected or 0)
        text = joined((item.text, coaching))
        return Message(text, item.compact, (Earcon("choice"), *item.earcons[1:]))

    def press(self, key: str) -> Reply | None:
        return self._step(key) if key in SIDES else super().press(key)

    def handlers(self) -> Mapping[str, Callable[[str], Reply]]:
        return {
            **super().handlers(),
            **{side: partial(self._step, side) for side in SIDES},
            **dict.fromkeys(("try", "push", "rotate"), self._too_late),
            "walk": self._walk,
            "stay": lambda _text: walk_action(self._start),
        }

    def _too_late(self, _text: str) -> Reply:
        raise RefusalError(
            joined((_("You have pushed already."), self.unless_coached(self.advice())))
        )

    def _walk(self, text: str) -> Reply:
        if not text:
            return self.confirm()
        if side := read_side(text):
            return self._step(side)
        square = read_square(text, self.view, self.view.turn)
        check_walk(self.view, square, self.words)
        return walk_action(square)

    def _step(self, side: str, _text: str = "") -> list[Message]:
        here = self.draft.square if self.draft and self.draft.stepping else self._start
        if (there := self.view.maze.ways_out(here).get(side)) is not None:
            self.draft = Aim(there, stepping=True)
            return [self._arrival(there)]
        at = (
            walls_between(self.view, here, side)[0][0]
            if self.view.grid.neighbour(here, side) is not None
            else None
        )
        if at is None:
            why = _("Edge.")
        elif at == here:
            why = _("Wall.")
        else:
            why = _("Wall, on {square}.", square=self.words.square(at))
        text = why if self.words.audience.brief else joined((why, self._ways(here)))
        return [Message(text, earcons=(self.words.sound_at("wall", here),))]

    def _ways(self, square: int) -> str:
        ways = ", ".join(side_words(self.view.maze.ways_out(square)))
        return sentence(ways) if self.words.audience.brief else _("Ways: {sides}.", sides=ways)

    def _arrival(self, square: int) -> Message:
        view, words = self.view, self.words
        goal, ways = goal_from(view, view.turn, [square]), list(view.maze.ways_out(square))
        # The walker is left out, since the piece has yet to move.
        held = words.contents(view.walked(SPARE), square, treasures=words.audience.detailed)
        arrived = goal is not None and not goal.gap
        away = words.away(goal) if goal and not arrived else ""
        place = ", ".join(filter(None, (words.square(square), *held, away))) + "."
        short = name_of(goal.treasure) if goal and arrived else self._gap(square)
        return Message(
            joined((place, self.controls.advise(HOW_TO_STOP) if arrived else self._ways(square))),
            joined((NAMES[square], shape_sign(view.maze.tile(square)), short)),
            (*(nearness(goal) or (self.words.sound_at("cursor", square),)), *side_sounds(ways)),
        )

    def hint(self) -> list[Message]:
        self.draft = Aim(advised_stops(self.view)[0].square)
        offer, why = self._offer(self.draft.square, hopeful=False), Hints(self.words, self.view)
        how = self.unless_coached(self.controls.advise(HOW_TO_GO))
        text = joined((_("Best: {move}", move=offer.text), why.for_walk(), how))
        return [Message(text, in_context("braille", "best: {move}", move=offer.compact))]

    def cancel(self) -> list[Message] | None:
        if not (self.draft and self.draft.stepping):
            return None
        self.draft = None
        back = _("Back on {square}.", square=self.words.square(self._start))
        return [Message(back, earcons=(Earcon("undo"),)), self._opening("")]

    def imagine(self, view: State) -> State | None:
        return view.walked(self.draft.square) if self.draft and self.draft.stepping else None

    def advice(self) -> str:
        return self.controls.advise(HOW_TO_WALK, **{"other": _("Tab"), **self.controls.keys})
