"""What can be asked of a printed set, and what doesn't go together."""

from collections.abc import Sequence
from typing import NamedTuple

from labyrinthus_access.narration.language import _, current_language, later, plural
from labyrinthus_access.narration.refusal import RefusalError

FORMATS = {
    "craft": later("any printer, with string and glue"),
    "swell": later("swell paper"),
    "large-print": later("large print"),
    "stl": later("a 3D printer"),
    "brf": later("a braille embosser, BRF"),
    "pef": later("a braille embosser, PEF"),
    "svg": later("editing or laser cutting, SVG"),
}
EMBOSSED = ("brf", "pef")
SUFFIXES = dict.fromkeys(("craft", "swell", "large-print"), ".pdf") | {"brf": ".brf", "pef": ".pef"}
"""The formats that are one file. The others are folders."""

PAPER_NAMES = {
    "a4": later("A4"),
    "a3": later("A3"),
    "letter": later("Letter"),
    "tabloid": later("tabloid"),
    "11x11.5": later("11 by 11.5 inches"),
}
GRADES = {"uncontracted": later("uncontracted"), "contracted": later("contracted")}
PARTS = {
    "board": later("board"),
    "key": later("key"),
    "rules": later("rules"),
    "pieces": later("pieces"),
    "labels": later("labels"),
}


class Order(NamedTuple):
    format: str
    paper: str | None = None
    in_colour: bool = True
    contracted: bool = False
    parts: Sequence[str] = ()
    """Without any, the format's usual ones."""

    players: int | None = None
    """Without a number, as many as the game takes."""

    def has(self, part: str) -> bool:
        return part in (self.parts or usual_parts(self.format))

    @property
    def is_one_part(self) -> bool:
        """Such a part replaces one of a set that exists, so it comes with no pages of steps."""
        return len(set(self.parts)) == 1


def possible_papers(form: str) -> list[str]:
    """In 3D, the paper is that of the braille guide."""
    return [paper for paper in PAPER_NAMES if paper != "tabloid" or form not in (*EMBOSSED, "stl")]


def possible_parts(form: str) -> list[str]:
    return [part for part in PARTS if part != "labels" or form in ("craft", *EMBOSSED)]


def usual_parts(form: str) -> list[str]:
    """An embosser makes the labels of a craft set only when they are asked for."""
    return [part for part in PARTS if part != "labels" or form == "craft"]


def can_contract() -> bool:
    return current_language() == "en"


def check(order: Order, most_players: int) -> None:
    """Refuse an order that can't be made, with the cause."""
    if order.paper and order.paper not in possible_papers(order.format):
        raise RefusalError(
            _("A 3D set takes no tabloid paper. Leave the paper out.")
            if order.format == "stl"
            else _("Tabloid is too long for a braille page of 25 lines. Use 11x11.5, letter or a4.")
        )
    if order.has("labels") and "labels" not in possible_parts(order.format):
        cause = (
            _("A large-print set has no braille, so it has no labels.")
            if order.format == "large-print"
            else _("This set has its braille already, so it needs no labels.")
        )
        raise RefusalError(f"{cause} " + _("Labels come with craft, brf and pef."))
    if order.format == "stl" and not (order.has("board") or order.has("pieces")):
        raise RefusalError(
            _(
                "Only the board and the pieces are 3D models. The key and the rules come with "
                "either, as text and braille."
            )
        )
    if order.contracted and not can_contract():
        raise RefusalError(_("Contracted braille is for English sets only."))
    if order.players and order.players > most_players:
        raise RefusalError(
            plural(
                "This board has room for {count} player.",
                "This board has room for {count} players.",
                most_players,
            )
        )
