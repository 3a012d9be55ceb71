"""Says what a push would bring about."""

from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, in_context, sentence

from ..rules.geometry import NAMES, SPARE, Entry, Tile, turnings
from ..rules.state import State
from .changes import Changes
from .shapes import shape_name
from .sight import goal_of
from .treasures import the
from .words import Words, nearness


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
        parts.append(Changes(words).ride(square))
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
        _("{name} rides to {square}.", name=words.audience.name(seat), square=words.square(square))
        for seat, square in enumerate(after.pieces)
        if seat != view.turn and square != view.pieces[seat]
    ]
    return [*riders, _("Out comes {shape}.", shape=shape_name(after.spare))]
