"""The shapes of the printed pieces, by which the steps and the referee name them."""

from .audience import Audience
from .language import _, later

_SHAPES = (
    *(later("circle"), later("square"), later("triangle")),
    *(later("cross"), later("star"), later("dome")),
)


def shape_name(shape: int) -> str:
    return _(_SHAPES[shape])


def printed_piece(audience: Audience, seat: int, shape: int) -> str:
    """Such as "Ana's circle", as the thing that a hand moves."""
    if audience.is_you(seat):
        return _("your {shape}", shape=shape_name(shape))
    return _("{name}'s {shape}", name=audience.name(seat), shape=shape_name(shape))
