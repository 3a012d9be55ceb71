"""Who sits at the table."""

from typing import NamedTuple

BOT_LEVELS = ("easy", "normal", "strong")
RANDOM_LEVEL = "random"
STYLES = ("racer", "bully", "wary")
"""The journey's rivals have these in place of a level.

The racer minds only its own way, the bully hinders others whenever it can, and the wary one keeps
out of harm's way.
"""


class Seat(NamedTuple):
    name: str
    """Empty for a lone person who gave no name."""

    bot: str | None = None
    """The bot's level or style, or None for a person."""
