"""The reasons for a push or a walk: what it opens, its odds, and how the next best compares."""

from labyrinthus_access.narration.cues import joined
from labyrinthus_access.narration.language import _, plural
from labyrinthus_access.narration.sides import legs

from ..bots.advice import advised_pushes, advised_stops, is_sure
from ..bots.outlook import Prospect, front_of, plan_for, rival_goals, within_a_turn
from ..bots.solver import legal_lanes, one_turn_plans
from ..rules.geometry import bits
from ..rules.state import State
from .sight import routes
from .treasures import the
from .words import Words

NOTICEABLE = 0.01
"""A smaller difference between two pushes is no reason."""


def path_to(words: Words, after: State, square: int) -> str:
    """The walk that a push has opened."""
    start = after.pieces[after.turn]
    if start == square:
        return _("You then stand on it.")
    route = legs(routes(after.maze, start)[square])
    return _("From {square}, walk {legs}.", square=words.square(start), legs=route)


def goal_in_words(view: State) -> str:
    """The goal of the seat to act. With several cards, any of them will do."""
    first, *others = view.goals(view.turn)
    return _("a treasure") if others else the(view.tiles[first].treasure)


def tenths(chance: float) -> int:
    """A sample never shows that something is certain."""
    return min(max(round(10 * chance), 1), 9)


def _out_of(after: State, chance: float) -> dict[str, int]:
    """The chance as a count: of one rival's pushes, or else of ten."""
    if len(after.pieces) > 2:
        return {"count": tenths(chance) if chance else 0, "total": 10}
    total = len(legal_lanes(after.maze, after.forbidden))
    return {"count": round(chance * total), "total": total}


class Hints:
    def __init__(self, words: Words, view: State) -> None:
        self._words = words
        self._view = view
        self._rival = words.only_rival(view.turn)

    def for_push(self) -> str:
        """Why the push that ranks first does so."""
        best = advised_pushes(self._view)[0]
        name = self._words.audience.name
        blocks = (
            _("{name} is about to win, and this blocks it.", name=name(s)) for s in best.blocks
        )
        compared = "" if self._words.audience.brief else self._compared(best)
        return joined((*blocks, self._gain(best), compared))

    def for_walk(self) -> str:
        """Why the square that ranks first does so. Reaching the goal needs no reason."""
        best, *others = advised_stops(self._view)
        if best.finds:
            return ""
        worse = next((stop for stop in others if stop.chance < best.chance), None)
        if worse is None or len(self._view.pieces) == 1 or self._words.audience.brief:
            return self._odds(self._view, best.square, best.chance)
        compared = _(
            "From {square}, the chance is {count} in {total}.",
            square=self._words.square(worse.square),
            **_out_of(self._view, worse.chance),
        )
        return joined((self._odds(self._view, best.square, best.chance), compared))

    def _gain(self, best: Prospect) -> str:
        after, square = self._view.pushed(*best.turn[:2]), best.turn.to
        if best.finds:
            reaches = _("Reaches {goal}!", goal=the(after.tiles[square].treasure))
            return joined((reaches, path_to(self._words, after, square)))
        walk = _("Then end on {square}.", square=self._words.square(square))
        return joined((walk, self._odds(after, square, best.chance)))

    def _odds(self, after: State, square: int, chance: float) -> str:
        """What ending the walk on this square does for the next turn."""
        there = after.walked(square)._replace(walking=False)
        goal = goal_in_words(there)
        if len(after.pieces) == 1 and chance:
            push = self._words.push(one_turn_plans(front_of(there))[0].entry)
            return _("Next turn, {push} can reach {goal} from there.", push=push, goal=goal)
        if not chance:
            return self._far(there, goal)
        if is_sure(after, chance):
            return _(
                "Whatever {name} pushes, you can reach {goal} next turn.",
                name=self._rival,
                goal=goal,
            )
        if self._rival:
            return _(
                "{name} has {total} pushes, and after {count} of them you can reach {goal}.",
                name=self._rival,
                goal=goal,
                **_out_of(after, chance),
            )
        return _(
            "Your chance to reach {goal} next turn is about {count} in {total}.",
            goal=goal,
            **_out_of(after, chance),
        )

    def _far(self, there: State, goal: str) -> str:
        if (plan := plan_for(there)) is None:
            return _("No short way leads to {goal}.", goal=goal)
        return plural(
            "If nobody else pushes, you need {count} more turn to reach {goal}.",
            "If nobody else pushes, you need {count} more turns to reach {goal}.",
            len(plan.turns),
            goal=goal,
        )

    def _compared(self, best: Prospect) -> str:
        """With the push elsewhere that does most for the player."""
        others = (p for p in advised_pushes(self._view) if p.turn.entry != best.turn.entry)
        other = max(others, key=lambda prospect: (prospect.finds, prospect.chance))
        push = self._words.push(other.turn.entry)
        ours, theirs = (best.finds, best.chance), (other.finds, other.chance)
        if best.finds > other.finds:
            return _("No other push reaches it.")
        if theirs < ours and len(self._view.pieces) == 1:
            return _("Every other push takes longer.")
        if theirs < ours:
            odds = _out_of(self._view.pushed(*other.turn[:2]), other.chance)
            return _(
                "The next best, {push}, has a chance of {count} in {total}.", push=push, **odds
            )
        if other.danger > best.danger + NOTICEABLE:
            if theirs > ours:
                gain = _("You gain more by {push}.", push=push)
            else:
                gain = _("You gain as much by {push}.", push=push)
            return joined((gain, self._opened(best, other)))
        if other.value > best.value + NOTICEABLE:
            return _("You tried {push} last turn, and it was spoiled.", push=push)
        if other.value < best.value - NOTICEABLE and best.finds:
            return _("You also get there by {push}, but the way home is then harder.", push=push)
        return _("About as good: {push}.", push=push) if any(ours) else ""

    def _opened(self, best: Prospect, other: Prospect) -> str:
        """What the other push leaves for the rival whom it helps most."""
        view = self._view

        def in_reach(prospect: Prospect, rival: int) -> int:
            after = view.pushed(*prospect.turn[:2])
            near = within_a_turn(after, rival, after.forbidden)
            return (near & bits(rival_goals(after, rival))).bit_count()

        def help_to(rival: int) -> tuple[bool, bool, int]:
            more = in_reach(other, rival) - in_reach(best, rival)
            return more > 0, not view.cards[rival], more

        rival = max((seat for seat in range(len(view.pieces)) if seat != view.turn), key=help_to)
        name = self._words.audience.name(rival)
        if not view.cards[rival]:
            return _("But {name} could then get home and win.", name=name)
        return plural(
            "But {name} could then reach {count} possible goal, and not {fewer}.",
            "But {name} could then reach {count} possible goals, and not {fewer}.",
            in_reach(other, rival),
            name=name,
            fewer=in_reach(best, rival),
        )
