"""Who sits at the table."""

from typing import NamedTuple

BOT_LEVELS = ("easy", "normal", "strong")
RANDOM_LEVEL = "random"


class Seat(NamedTuple):
    name: str
    """Empty for a lone person who gave no name."""

    bot: str | None = None
    """The bot's level, or None for a person."""
