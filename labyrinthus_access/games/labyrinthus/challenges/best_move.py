"""The one kind of puzzle: a number has been drawn, and the best move must be found."""

from collections.abc import Sequence
from functools import cache, cached_property
from typing import Any

from labyrinthus_access.core.rules import Action, Event, Options, Rules
from labyrinthus_access.games.challenges import MadePuzzle
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, in_context, later, plural

from ..analysis import judge_for
from ..bots.players import LabyrinthusBots
from ..bots.reasons import CLOSE, STRIDE, Comparison, Kind
from ..bots.threats import stake, threats
from ..options import ASSIST, DICE
from ..rules.actions import LabyrinthusRules, Move, Pieces, State, Variant, move_action
from ..rules.board import WAITING
from ..rules.events import Bumped, Moved
from ..speech.adviser import LabyrinthusAdviser
from ..speech.hints import Hints
from ..speech.offers import Offers
from ..speech.places import Places
from ..speech.reasons import Reasons

_SHARING = later("Think of which numbers each of your pieces will need next.")
_NEXT_DRAW = later("Think of what the next draw could bring.")
IDEAS: dict[Kind, str] = {
    "win": later("Look for the way out."),
    "ground": later("Think of which move brings a piece nearest to an exit, or loses the least."),
    "trap": later(
        "You must move if you can. Think of which numbers could force you backward next."
    ),
    "spare": later("A piece with harmless moves can use up the bad draws of your other pieces."),
    "numbers": _SHARING,
    "teamwork": _SHARING,
    "bump": later("Think of which rival has much to lose by a bump."),
    "favour": later("Not every bump hurts. Think of where the bumped piece would go."),
    "safety": later("Think of which of your pieces a rival could bump next."),
    "lift": later("Being bumped can help you."),
    "aim": _NEXT_DRAW,
    "sequel": _NEXT_DRAW,
    "even": _NEXT_DRAW,
}


def lure(bots: LabyrinthusBots, state: State, move: Move) -> tuple[bool, bool, float]:
    """How good a move looks at first: an exit, then a bump, and then a long stride."""
    judge, seat = bots.judge, state.turn
    after = judge.movement.after(state.pieces, seat, move)
    bumps = any(bump.seat != seat for bump in judge.movement.bumps(state.pieces, seat, move[1]))
    stride = judge.gain(state.pieces[seat], after[seat])
    return move[1] in judge.movement.board.exits, bumps, stride


def tempting(bots: LabyrinthusBots, state: State, best: Move, wrong: list[Move]) -> Move | None:
    """The wrong move that looks the best, if it has some appeal and looks as good as the answer."""
    move = max(wrong, key=lambda move: lure(bots, state, move))
    looks = lure(bots, state, move)
    return move if looks >= lure(bots, state, best) and looks > (False, False, STRIDE) else None


class BestMove(MadePuzzle[State]):
    """It is solved by any move that is as good as the strong bot's."""

    def __init__(self, bots: LabyrinthusBots, options: Options, start: State) -> None:
        self.bots = bots
        self.options = options
        self.start = start
        self.seats = len(start.pieces)
        self.seat = start.turn
        self.best, *self._others = bots.ranked(start)
        self._wrong = [move for move in self._others if self._falls_short(move)]
        self.solution = [move_action(self.best)]

    @property
    def margin(self) -> float:
        """The draws by which the answer beats the next best move."""
        return self.bots.judge.margin(self.start, self.best, self._others[0])

    def _falls_short(self, move: Move) -> bool:
        return self.bots.judge.margin(self.start, self.best, move) > CLOSE

    @cached_property
    def _tempting(self) -> Move | None:
        return tempting(self.bots, self.start, self.best, self._wrong)

    @cached_property
    def lesson(self) -> Comparison:
        """The answer beside the wrong move that there is the most to learn from."""
        return self._compare(self._tempting or self._wrong[0])

    def _compare(self, move: Move) -> Comparison:
        return Comparison(self.bots.judge, self.start, self.best, move)

    def position(self) -> dict[str, Any]:
        pieces = [list(team) for team in self.start.pieces]
        return {"pieces": pieces, "turn": self.seat, "draw": self.start.draw}

    def play(self, rules: Rules[State], state: State, action: Action) -> tuple[State, list[Event]]:
        after, events = rules.apply(state, action)
        moved = state._replace(pieces=after.pieces, draw=None)
        return moved, [event for event in events if isinstance(event, Moved | Bumped)]

    def is_over(self, state: State) -> bool:
        return state.draw is None

    def is_solved(self, actions: Sequence[Action]) -> bool:
        return not self._falls_short(move_of(actions[0]))

    def places(self, audience: Audience) -> Places:
        return Places(
            self.bots.judge,
            audience,
            pieces=len(self.start.pieces[self.seat]),
            referee=DICE.read(self.options) == "own",
            assist=ASSIST.read(self.options),
        )

    def task(self, audience: Audience) -> list[Message]:
        adviser, draw = LabyrinthusAdviser(self.places(audience), self.bots), self.start.draw
        goal = Message(
            _("You drew {number}. Find the best move.", number=draw),
            in_context("braille", "drew {n}: best move?", n=draw),
        )
        yours = plural("Your piece:", "Your pieces:", len(self.start.pieces[self.seat]))
        rivals = (adviser.team(self.start, seat) for seat in self._rivals_in_touch())
        return [goal, adviser.team(self.start, self.seat, yours), *rivals]

    def _rivals_in_touch(self) -> list[int]:
        """Those whom a move bumps, or who could then make a bump that matters."""
        judge, pieces = self.bots.judge, self.start.pieces
        seats = set()
        for move in (self.best, *self._others):
            after = judge.movement.after(pieces, self.seat, move)
            seats |= {bump.seat for bump in judge.movement.bumps(pieces, self.seat, move[1])}
            risks = threats(judge.movement, after, self.seat)
            seats |= {one.by for one in risks if one.square == move[1] and stake(judge, one) > 0}
        return sorted(seats - {self.seat})

    def clues(self, audience: Audience) -> list[Message]:
        places, origin = self.places(audience), self.best[0]
        wrong = Offers(places, self.bots).describe(self.start, self.lesson.other, facts=False)
        ruled_out = joined(
            (
                _("Not this one: {move}", move=wrong.text),
                *Reasons(places, self.lesson).against_other(),
            )
        )
        if origin == WAITING:
            piece = _("Bring in a new piece.")
        else:
            piece = _("Move your piece from {place}.", place=places.name(origin))
        told = [
            Message(_(IDEAS[self.lesson.reason.kind])),
            Message(ruled_out, in_context("braille", "not {move}", move=wrong.compact)),
        ]
        if any(move[0] != origin for move in self._wrong if move != self.lesson.other):
            told.append(
                Message(piece, in_context("braille", "from {place}", place=places.braille(origin)))
            )
        return [*told, self.explanation(audience)[0]]

    def why_not(self, audience: Audience, actions: Sequence[Action]) -> list[Message]:
        moves = self._compare(move_of(actions[0]))
        reasons = Reasons(self.places(audience), moves)
        told = reasons.against_other() or [_(IDEAS[moves.reason.kind])]
        return [Message(joined(told)), reasons.shortfall()]

    def explanation(self, audience: Audience) -> list[Message]:
        hints = Hints(self.places(audience), self.bots)
        return hints.compare(self.lesson, next_best=not self._tempting)

    def praise(self, audience: Audience, actions: Sequence[Action]) -> list[Message]:
        """The player has just heard their move. Another is named only if it was tempting."""
        places = self.places(audience)
        moves = Comparison(self.bots.judge, self.start, move_of(actions[0]), self.lesson.other)
        other = Hints(places, self.bots).alternative(moves, next_best=not self._tempting)
        if not (merits := Reasons(places, moves).for_best()):
            return other
        return [Message(joined(merits)), *(other if self._tempting else ())]


def move_of(action: Action) -> Move:
    _verb, origin, target = action
    return str(origin), str(target)


@cache
def rulebook_bots() -> LabyrinthusBots:
    """Those that ``analyse`` has. They take the seats and the pieces from each position."""
    judge = judge_for(Variant())
    return LabyrinthusBots(LabyrinthusRules(judge.movement, seats=1, pieces=1), judge)


def drawn(pieces: Pieces, draw: int) -> State:
    return State(pieces, (0,) * len(pieces), draw=draw)


def on_rulebook_board(start: State) -> BestMove:
    options = {"pieces": str(len(start.pieces[0])), "assist": "preview"}
    return BestMove(rulebook_bots(), options, start)
