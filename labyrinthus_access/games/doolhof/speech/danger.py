"""Tells who can pin a piece, with which throws, and the odds."""

from collections.abc import Sequence

from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, either, in_context, plural, together

from ..bots.threats import Threat, joint_chance, threats, threats_after
from ..rules.state import State
from ..rules.walks import THROWS
from .words import Words, at_least, steps, tokens


def danger(words: Words, state: State, seat: int) -> list[Message]:
    """On each field where the seat's move can end, if a move is due, or else where it stands."""
    field, above = state.pieces[seat].field, state.pinned_by(seat)
    if state.over:
        return [Message(_("The game is over."))]
    if field is None:
        return [Message(_("At home, nobody can pin you."))]
    if not words.rules.has_begun(state):
        return [Message(_("Nobody can pin you until the race has begun."))]
    if state.turn == seat and state.steps:
        return danger_after(words, state, words.rules.ends(state, seat, state.steps))
    found = threats(words.rules, state, seat)
    told = _one_by_one(words, field, found)
    if above is not None:
        name = words.audience.name(above)
        return [Message(_("{name} pins you already.", name=name)), *told]
    if found and state.turn == seat and state.steps is None and not state.piece.may_pay:
        return [Message(_("You move first.")), *told]
    return told or [_safe(words, [field])]


def danger_after(words: Words, state: State, fields: Sequence[str]) -> list[Message]:
    """If the move that is due ends on one of these fields."""
    found = {field: threats_after(words.rules, state, field) for field in fields}
    safe = [field for field in fields if not found[field]]
    told = [_safe(words, safe)] if safe else []
    if len(fields) == 1:
        return told + _one_by_one(words, fields[0], found[fields[0]])
    return told + [all_in_one(words, field, found[field]) for field in fields if found[field]]


def all_in_one(words: Words, field: str, found: Sequence[Threat]) -> Message:
    """All the threats to a field in one sentence."""
    if len(found) == 1 or joint_chance(found) == 1:
        return _threat(words, field, max(found, key=lambda threat: threat.chance))
    rivals = (
        _("{name} with {throws}", name=words.audience.name(one.rival), throws=at_least(one.steps))
        for one in found
    )
    text = _(
        "{rivals} can pin you at {field}, a chance of {odds} in 100.",
        rivals=together(rivals),
        field=words.audience.square(field),
        odds=percent(found),
    )
    short = in_context("braille", "together {odds}%", odds=percent(found))
    return Message(text, f"{field}: {short}")


def percent(found: Sequence[Threat]) -> int:
    """100 only where it is certain."""
    chance = joint_chance(found)
    return 100 if chance == 1 else min(round(100 * chance), 99)


def _one_by_one(words: Words, field: str, found: Sequence[Threat]) -> list[Message]:
    told = [_threat(words, field, threat) for threat in found]
    if len(found) > 1 and (odds := percent(found)) < 100:
        short = in_context("braille", "together {odds}%", odds=odds)
        told.append(Message(_("Together, a chance of {odds} in 100.", odds=odds), short))
    return told


def _safe(words: Words, fields: Sequence[str]) -> Message:
    return Message(
        _("Nobody can pin you at {fields}.", fields=either(map(words.audience.square, fields))),
        in_context("braille", "safe: {fields}", fields=" ".join(fields)),
    )


def _threat(words: Words, field: str, threat: Threat) -> Message:
    audience, odds = words.audience, round(threat.chance * len(THROWS))
    name, place = audience.name(threat.rival), audience.square(field)
    if words.rules.race.relay or threat.chance == 1:
        text = _(
            "{name} can pin you at {field} for sure, from {steps} away.",
            name=name,
            field=place,
            steps=steps(threat.steps),
        )
    else:
        text = _(
            "{name} can pin you at {field} with {throws}, a chance of {odds} in 6.",
            name=name,
            field=place,
            throws=at_least(threat.steps),
            odds=odds,
        )
    short = in_context(
        "braille",
        "{field}: {name} pins, {least}+, {odds}/6",
        field=field,
        name=audience.short_name(threat.rival),
        least=threat.steps,
        odds=odds,
    )
    return Message(joined((text, *_conditions(words, threat))), short)


def _conditions(words: Words, threat: Threat) -> list[str]:
    name, told = words.audience.name, []
    if threat.after:
        told.append(
            plural(
                "{names} must move away first.",
                "{names} must all move away first.",
                len(threat.after),
                names=together(map(name, threat.after)),
            )
        )
    if threat.pays:
        due = tokens(threat.pays)
        told.append(_("{name} must pay {tokens} for it.", name=name(threat.rival), tokens=due))
    return told
