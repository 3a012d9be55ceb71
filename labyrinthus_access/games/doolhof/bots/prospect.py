"""A move, with what comes of it."""

from typing import NamedTuple

from ..rules.events import Moved


class Prospect(NamedTuple):
    moved: Moved
    turns: float
    """What the piece then needs alone, with the dots that it landed on."""

    risk: float
    """The chance of being pinned before the next turn."""

    chance: float
    """A rough chance to win."""
