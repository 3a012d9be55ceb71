"""The puzzle of a day. It follows from the date alone, so it is the same for everyone."""

import datetime
import re
from contextlib import suppress

from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError, quoted

LEVELS = (2, 3, 4, 5, 6, 7, 8)
"""From Monday to Sunday."""


def daily_level(date: datetime.date) -> int:
    return LEVELS[date.weekday()]


def daily_seed(date: datetime.date) -> int:
    """The date's digits, such as 20270131."""
    return date.year * 10_000 + date.month * 100 + date.day


def read_date(text: str) -> datetime.date:
    """Only the year can come first. With the day or the month there, nobody could tell which."""
    if found := re.fullmatch(r"(\d{4})[-/.](\d\d?)[-/.](\d\d?)", text.strip()):
        with suppress(ValueError):
            return datetime.date(*map(int, found.groups()))
        raise RefusalError(_("The calendar has no date {text}.", text=quoted(text)))
    raise RefusalError(
        _(
            "{text} is not a date. Write the year, the month and the day, as in 2027-01-31.",
            text=quoted(text),
        )
    )


def say_date(date: datetime.date) -> str:
    # Translators: the twelve months as they stand in a date, with spaces between them.
    months = _(
        "January February March April May June July August September October November December"
    )
    return _(
        "{day} {month} {year}", day=date.day, month=months.split()[date.month - 1], year=date.year
    )
