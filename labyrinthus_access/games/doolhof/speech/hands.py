"""Moves as things to do with the hands, for a game on a printed board."""

from labyrinthus_access.core.grid import locate
from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.dice import HAND_SECONDS
from labyrinthus_access.narration.language import _, sentence
from labyrinthus_access.narration.pieces import printed_piece, shape_name

from ..rules.board import Route
from ..rules.events import Moved
from ..rules.state import State
from .words import Words, directions, legs, short_legs, stretches

LEGS_A_MESSAGE = 3


def where_to_feel(words: Words, field: str) -> str:
    """On an even line, no letter stands straight above a field."""
    if locate(field)[1] % 2:
        return words.audience.column_and_line(field)
    column = words.audience.column(field)
    return _("line {line}, half a field right of column {column}", line=field[1:], column=column)


def shortest(words: Words, origin: str, target: str) -> Route:
    return words.board.routes(origin)[target]


def walked(words: Words, moved: Moved, after: State) -> Route:
    """The way that uses the throw, so that a hand counts as many steps as the die has."""
    stops = words.rules.stops(after, moved.seat) - {moved.target}
    arrived = moved.target == words.board.goal or not moved.steps_left
    if arrived or moved.dots or moved.pins is not None:
        stops.add(moved.target)
    routes = words.rules.walks.routes(moved.origin, moved.steps, stops)
    return routes.get(moved.target) or shortest(words, moved.origin, moved.target)


def carry(words: Words, seat: int, route: Route) -> str:
    """The way comes first, since a hand can follow that from the piece."""
    audience, piece = words.audience, printed_piece(words.audience, seat, seat)
    if len(route) == 1:
        return _("Leave {piece} where it is.", piece=piece)
    place = audience.square(route[-1]) if audience.brief else where_to_feel(words, route[-1])
    return _("Move {piece} {way}, to {place}.", piece=piece, way=legs(route), place=place)


def in_stretches(seat: int, route: Route) -> list[Message]:
    """The piece's shape and its way, in messages that are short enough for brief."""
    phrases = [f"{directions([way])} {len(fields)}" for way, fields in stretches(route)]
    phrases[:1] = [f"{shape_name(seat)}: {first}" for first in phrases[:1]]
    short = short_legs(route).split()
    shares = (slice(at, at + LEGS_A_MESSAGE) for at in range(0, len(phrases), LEGS_A_MESSAGE))
    return [
        Message(sentence(*phrases[share]), " ".join(short[share]), pause=HAND_SECONDS)
        for share in shares
    ]
