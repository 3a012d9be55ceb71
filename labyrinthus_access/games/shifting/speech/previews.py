"""Says what a push would bring about."""

from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, in_context, sentence, together

from ..bots.outlook import Prospect, plan_for
from ..rules.geometry import NAMES, SPARE, Entry, Tile, turnings
from ..rules.state import State
from .changes import Changes
from .shapes import shape_name
from .sight import Goal, goal_of
from .treasures import the
from .words import Words, nearness

LIKELY = 0.5


def preview(words: Words, view: State, entry: Entry, spare: Tile) -> Message:
    audience, seat, after = words.audience, view.turn, view.pushed(entry, spare)
    region, goal = after.region(seat), goal_of(after, seat)
    reaches = goal is not None and not goal.gap
    if goal and reaches:
        parts = [_("Reaches {goal}!", goal=the(goal.treasure))]
        short = [in_context("braille", "reaches")]
    else:
        away = words.away(goal) if goal else ""
        if away and len(region) > 1 and not audience.brief:
            away = _("nearest is {distance}", distance=away)
        parts = [sentence(words.reach(len(region)), away)]
        short = [in_context("braille", "{count} sq", count=len(region))]
        if goal and goal.place != SPARE:
            short.append(in_context("braille", "gap {count}", count=goal.gap))
    if (square := after.pieces[seat]) != view.pieces[seat]:
        ride = _("Moves you to {square}.", square=words.square(square))
        parts.append(Changes(words).ride(square) if audience.brief else ride)
        short.append(NAMES[square])
    moved = goal and view.tiles[goal.place] != after.tiles[goal.place]
    if goal and moved and (goal.place == SPARE or not (reaches or audience.brief)):
        parts.append(Changes(words).goal_moved(goal))
    if audience.detailed:
        parts += _in_detail(words, view, after)
    others = (view.pushed(entry, way).region(seat) for way in turnings(spare)[1:])
    if not reaches and any(other != region for other in others):
        parts.append(_("Turning matters."))
        short.append("*")
    return Message(joined(parts), " ".join(short), nearness(goal))


def _in_detail(words: Words, view: State, after: State) -> list[str]:
    riders = [
        _("Moves {name} to {square}.", name=words.audience.name(seat), square=words.square(square))
        for seat, square in enumerate(after.pieces)
        if seat != view.turn and square != view.pieces[seat]
    ]
    return [*riders, _("Out comes {shape}.", shape=shape_name(after.spare))]


def verdict(view: State) -> str:
    """Whether the goal can be reached this turn or the next, if nobody else pushes."""
    plan = plan_for(view)
    if plan is None or len(plan.turns) > 2:
        return _("Not in reach this turn or next.")
    return _("In reach this turn.") if len(plan.turns) == 1 else _("In reach next turn.")


def hope(view: State, chance: float) -> str:
    """A phrase for how often the goal will be in reach next turn, or nothing for never."""
    if not chance:
        return ""
    if len(view.pieces) == 1:
        return _("sets up next turn")
    return _("good chance next turn") if chance >= LIKELY else _("some chance next turn")


def merit(words: Words, view: State, prospect: Prospect) -> tuple[str, Goal | None]:
    """Why a push ranks where it does, and the goal as it then lies."""
    goal = goal_of(view.pushed(*prospect.turn[:2]), view.turn)
    assert goal is not None
    reaches = _("reaches {goal}", goal=the(goal.treasure))
    own = reaches if prospect.finds else hope(view, prospect.chance)
    names = list(map(words.audience.name, prospect.blocks))
    blocks = _("blocks {names}", names=together(names)) if names else ""
    return sentence(own, blocks) if own or blocks else "", goal
