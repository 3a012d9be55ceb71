"""Gathers all the sheets of a flat set, and spends as little swell paper as it can."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from labyrinthus_access.narration.language import _, sentence

from . import braille
from .board_sheets import board_sheets, foot, tile
from .keys import extent, key_items
from .label_pages import add_labels
from .labels import label_places, labels_of
from .model import Chapter, Cutouts, KeyItem, PrintSet, Tiling
from .order import Order
from .pages import PART_GAP, Pages
from .paper_parts import heat_strips
from .sheet import CLEAR, MARGIN, PAPERS, Dot, Point, Shape, Sheet, Stroke, moved

KEY_SYMBOL = 45.0
FIRST_PAGE_FOOT = 66.0


class Booklet(NamedTuple):
    sheets: list[Sheet]
    """Those in the format's own style."""

    ordinary: list[Sheet]
    """What a swell set has on ordinary paper, in large print."""

    tiling: Tiling
    on_first_page: Sequence[Shape] = ()
    """A few pieces to cut out, which aren't worth a page of their own."""


def paper_of(order: Order) -> Point:
    return PAPERS[order.paper or "a4"]


def booklet(printed: PrintSet, order: Order) -> Booklet:
    if order.format != "swell":
        return _plain(printed, order)
    # Packing the board's sheets is worth it only where it saves one.
    even, packed = (tile(printed, paper_of(order), packed=packed) for packed in (False, True))
    tilings = [even] if printed.is_base or packed == even else [even, packed]
    return min((_swell(printed, order, one) for one in tilings), key=lambda made: len(made.sheets))


def reading(printed: PrintSet, order: Order, chapters: dict[str, Chapter]) -> list[Sheet]:
    """Chapters in large print, by the names of their files."""
    pages = _pages(printed, order)
    for name, chapter in chapters.items():
        pages.start(name, chapter.title)
        pages.print_paragraphs(chapter.paragraphs)
    return pages.sheets


def _pages(printed: PrintSet, order: Order, *, raised: bool = False) -> Pages:
    shared = raised and order.format == "swell"
    return Pages(printed.title, paper_of(order), with_braille=raised, shared=shared)


def _cutouts(printed: PrintSet, order: Order) -> list[Cutouts]:
    return [cutouts for cutouts in printed.cutouts(order) if order.has(cutouts.part)]


def _plain(printed: PrintSet, order: Order) -> Booklet:
    tiling = tile(printed, paper_of(order))
    board = board_sheets(printed, tiling, order.format) if order.has("board") else []
    pages = _pages(printed, order, raised=order.format == "svg")
    pages.sheets_before = len(board)
    _add_words(pages, printed, order)
    keys = len(pages.sheets)
    _add_parts(pages, _cutouts(printed, order))
    if order.format == "large-print":
        _embolden(board + pages.sheets)
    if order.format == "craft":
        for sheet in board + pages.sheets[keys:]:
            sheet.shapes += label_places(sheet.shapes)
        if order.has("labels"):
            add_labels(pages, labels_of(printed, order))
    return Booklet(board + pages.sheets, [], tiling)


def _swell(printed: PrintSet, order: Order, tiling: Tiling) -> Booklet:
    pages, ordinary = _pages(printed, order, raised=True), _pages(printed, order)
    board = base = list[Sheet]()
    if order.has("board") and printed.is_base:
        base = board_sheets(printed, tiling, "large-print")
    elif order.has("board"):
        board = board_sheets(printed, tiling, "swell")
    pages.sheets_before = len(board)
    _add_words(pages, printed, order)
    cutouts = _cutouts(printed, order) + ([] if order.is_one_part else [heat_strips()])
    if board:
        pages.lend(board[-1], foot(printed, tiling))
    _add_parts(pages, (one for one in cutouts if one.raised))
    flat = [one for one in cutouts if not one.raised]
    small = [one for one in flat if max(one.size) <= FIRST_PAGE_FOOT / 2]
    few = [] if order.is_one_part else _on_first_page(printed, order, small)
    _add_parts(ordinary, (one for one in flat if not (few and one in small)))
    return Booklet(board + pages.sheets, base + ordinary.sheets, tiling, few)


def _on_first_page(printed: PrintSet, order: Order, cutouts: list[Cutouts]) -> list[Shape]:
    """Nothing, unless they all fit there."""
    pages, sheet = _pages(printed, order), Sheet("", "", paper_of(order))
    pages.start("parts", _("Parts"))
    pages.lend(sheet, sheet.size[1] - MARGIN - FIRST_PAGE_FOOT - PART_GAP)
    for one in cutouts:
        pages.place(one.size, one.faces)
    return [] if pages.sheets else sheet.shapes


def _add_words(pages: Pages, printed: PrintSet, order: Order) -> None:
    """The key, and on raised pages the rules in braille."""
    if order.has("key"):
        pages.start("key", _("Key"))
        if pages.with_braille:
            pages.braille_title()
        for item in key_items(printed, order.format):
            _add_key_row(pages, item)
        if pages.with_braille:
            pages.braille_paragraphs([sentence(braille.code_name())], indent=0)
    if order.has("rules") and pages.with_braille:
        pages.start("braille-rules", printed.rules.title)
        pages.braille_title()
        pages.braille_paragraphs(printed.rules.paragraphs)


def _add_parts(pages: Pages, cutouts: Iterable[Cutouts]) -> None:
    pages.start("parts", _("Parts"))
    for one in cutouts:
        pages.place(one.size, one.faces)


def _add_key_row(pages: Pages, item: KeyItem) -> None:
    """A symbol stands left of its meaning, and a row of symbols under it."""
    width, tall = extent(item.shapes)
    gap = PART_GAP if pages.with_braille else 2 * PART_GAP
    if width > KEY_SYMBOL - CLEAR:
        caption, height = pages.caption(item.meaning, pages.width)
        row = moved(item.shapes, width / 2, height + CLEAR + 0.5 + tall / 2)
        pages.add(caption + row, height + CLEAR + 0.5 + tall, gap)
        return
    caption, height = pages.caption(item.meaning, pages.width - KEY_SYMBOL)
    tall = max(height, tall)
    symbol = moved(item.shapes, (KEY_SYMBOL - CLEAR) / 2, tall / 2)
    pages.add(symbol + moved(caption, KEY_SYMBOL, (tall - height) / 2), tall, gap)


def _embolden(sheets: list[Sheet]) -> None:
    """Eyes need less clear space than fingers, and more ink."""

    def bolder(shape: Shape) -> Shape:
        if isinstance(shape, Dot) and shape.layer == "pip":
            return replace(shape, diameter=5.0)
        if isinstance(shape, Stroke) and shape.layer == "wall":
            return replace(shape, width=4.0)
        return shape

    for sheet in sheets:
        sheet.shapes = list(map(bolder, sheet.shapes))
