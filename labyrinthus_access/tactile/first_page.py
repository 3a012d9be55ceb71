"""What a teacher needs to know before starting: the sheets, the materials and the time."""

import math
from collections.abc import Iterable, Sequence

from labyrinthus_access.narration.language import _, plural

from . import braille
from .model import Chapter, Step
from .order import Order


def true_size() -> str:
    return _(
        "Print on one side, at actual size or 100 percent, and never with fit to page. "
        "The ruler on each sheet must measure 100 millimetres."
    )


def chosen(steps: Iterable[Step], order: Order) -> list[Step]:
    """Those that the order's parts need."""
    return [step for step in steps if step.part is None or order.has(step.part)]


def first_page(order: Order, printing: Sequence[str], steps: Sequence[Step]) -> Chapter:
    """It opens with what is said of the printing, and goes on with what the steps add up to."""
    told = list(printing)
    if order.has("pieces") and order.players:
        told.append(
            plural(
                "There are pieces for {count} player.",
                "There are pieces for {count} players.",
                order.players,
            )
        )
    told.append(_("Its braille is {code}.", code=braille.code_name()))
    if needs := dict.fromkeys(need for step in steps for need in step.needs):
        told.append(_("You need: {materials}.", materials="; ".join(needs)))
    if minutes := sum(step.minutes for step in steps):
        rounded = 10 * math.ceil(minutes / 10)
        told.append(_("Allow about {minutes} minutes to put it together.", minutes=rounded))
        if order.format == "craft":
            told[-1] += " " + _("Glue and paint then dry overnight.")
    return Chapter(_("Before you start"), told)


def numbered(steps: Iterable[Step]) -> Chapter:
    return Chapter(_("Steps"), [f"{at}. {step.text}" for at, step in enumerate(steps, start=1)])
