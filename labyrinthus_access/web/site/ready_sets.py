"""The printed sets that the static site has ready, since a browser lacks the libraries for them."""

from collections.abc import Iterator
from typing import NamedTuple

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.language import current_language
from labyrinthus_access.tactile.order import EMBOSSED, FORMATS, SUFFIXES, Order, can_contract


class ReadySet(NamedTuple):
    """A game's usual board, with all its parts, in colour."""

    game: str
    order: Order

    @property
    def name(self) -> str:
        """Of its file. A set of several files is zipped."""
        order, grade = self.order, "contracted" if self.order.contracted else None
        parts = filter(None, (self.game, order.format, order.paper, grade, current_language()))
        return "-".join(parts) + SUFFIXES.get(order.format, ".zip")

    @property
    def path(self) -> str:
        """Within the site."""
        return f"print/{current_language()}/{self.name}"

    @property
    def steps_path(self) -> str:
        """Of a text with the set's summary, and then a step on each line."""
        return f"{self.path}.txt"


def ready_papers(form: str) -> list[str]:
    if form == "stl":
        return []
    return ["11x11.5", "a4", "letter"] if form in EMBOSSED else ["a4", "a3", "letter"]


def has_both_grades(form: str) -> bool:
    """Whether there is a set in contracted braille too."""
    return can_contract() and form in ("craft", "swell", *EMBOSSED)


def ready_sets() -> Iterator[ReadySet]:
    """All those of the language in use."""
    for game in GAMES:
        for form in FORMATS:
            papers: list[str | None] = [*ready_papers(form)] or [None]
            for paper in papers:
                yield ReadySet(game, Order(form, paper))
                if has_both_grades(form):
                    yield ReadySet(game, Order(form, paper, contracted=True))
