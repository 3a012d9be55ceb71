"""Papers, parts, players, contracted braille, labels and the first page."""

import re
from collections import Counter

import pytest

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.games.shifting.print import pictures
from labyrinthus_access.games.shifting.print.touch_shapes import SHAPES
from labyrinthus_access.games.shifting.rules.layout import TREASURES
from labyrinthus_access.tactile import braille
from labyrinthus_access.tactile.sheet import PLAYERS, Braille, Text
from labyrinthus_access.tactile.styles import style_of
from tests.conftest import require
from tests.tactile.measure import louis
from tests.tactile.sets import brf_pages, make, pages_and_files, set_of

SWELL = style_of("swell", in_colour=True)


def shapes_of(pages):
    return [shape for sheet, _style in pages for shape in sheet.shapes]


@pytest.mark.slow
def test_three_swell_sets_for_two_players_take_18_sheets_of_letter(language, monkeypatch):
    count = 0
    for game in GAMES:
        printed = set_of(game)
        pages, _files = pages_and_files(monkeypatch, printed, "swell", "letter", players=2)
        swell = [at for at, (_sheet, style) in enumerate(pages, start=1) if style == SWELL]
        assert swell == list(range(2, 2 + len(swell)))
        said = " ".join(shape.text for shape in pages[0][0].shapes if isinstance(shape, Text))
        assert re.search(rf"\b{len(pages)}\b.* 2 .* {swell[-1]} ", said)
        for at, (sheet, _style) in enumerate(pages, start=1):
            cells = [shape.cells for shape in sheet.shapes if isinstance(shape, Braille)]
            assert bool(cells) == (at in swell), "braille is raised, and nothing else is"
            assert all(first.startswith(braille.translate(printed.title)) for first in cells[:1])
        raised = "".join(s.cells for s in shapes_of(pages) if isinstance(s, Braille))
        assert all(
            braille.translate(word) in raised for word in printed.rules.paragraphs[-1].split()
        )
        count += len(swell)
    assert count <= 18


def test_on_tabloid_labyrinthus_is_one_sheet(monkeypatch):
    pages, _files = pages_and_files(
        monkeypatch, set_of("labyrinthus"), "swell", "tabloid", parts=["board"]
    )
    assert [sheet.name for sheet, _style in pages] == ["board"]


@pytest.mark.parametrize(
    ("parts", "names"),
    [
        (["key"], ["key"]),
        (["pieces"], ["parts"]),
        (["labels"], ["labels"]),
        (["rules"], ["rules", "reference"]),
        (["key", "board"], ["first-page", "board", "key", "steps", "cutting-list"]),
    ],
)
def test_only_the_parts_that_are_asked_for_are_printed(parts, names, monkeypatch):
    pages, files = pages_and_files(monkeypatch, set_of("labyrinthus"), "craft", "a3", parts=parts)
    assert [sheet.name for sheet, _style in pages] == names
    assert (b"magnet under" in files["instructions.txt"]) == ("pieces" in parts)


@pytest.mark.parametrize(
    ("game", "players", "wanted"),
    [
        ("labyrinthus", 2, {0: 3, 1: 3}),
        ("doolhof", 3, {0: 1, 1: 1, 2: 1}),
        ("shifting", 2, {0: 1, 2: 1}),
    ],
)
def test_there_are_pieces_for_the_players_and_two_take_opposite_homes(
    game, players, wanted, monkeypatch
):
    order = {"parts": ["pieces"], "players": players}
    pages, _files = pages_and_files(monkeypatch, set_of(game), "craft", **order)
    layers = Counter(shape.layer for shape in shapes_of(pages))
    assert {at: layers[layer] for at, layer in enumerate(PLAYERS) if layers[layer]} == wanted
    models = [name for name in make(set_of(game), "stl", **order).content if "pieces" in name]
    assert models == [f"pieces-{shape + 1}.stl" for shape in wanted]


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_contracted_braille_reads_back_as_the_same_words(game):
    require("lou_translate")
    printed = set_of(game, **({"seed": 7} if game == "shifting" else {}))
    made = make(printed, "brf", contracted=True)
    pages = brf_pages(made.content)
    body = "\n".join(line for page in pages for line in page[1:])
    read = " ".join(louis(body, back=True, display="en-us-brf.dis", contracted=True).split())
    for chapter in (printed.rules, printed.reference, printed.listing):
        assert " ".join(chapter.paragraphs) in read
    assert "Contracted Unified English Braille." in read
    assert "Its braille is contracted Unified English Braille." in made.steps
    assert len(made.content) < 0.95 * len(make(printed, "brf").content)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_every_label_of_a_contracted_sheet_reads_back(game, monkeypatch):
    require("lou_translate")
    pages, _files = pages_and_files(monkeypatch, set_of(game), "swell", contracted=True)
    labels = {s.cells: s.text for s in shapes_of(pages) if isinstance(s, Braille) and s.text}
    read = louis("\n".join(labels), back=True, contracted=True).lower().splitlines()
    assert read == [text.lower() for text in labels.values()]
    assert braille.translate("the") == "⠞⠓⠑", "the next set is uncontracted again"


@pytest.mark.slow
def test_a_craft_set_has_one_label_for_each_marked_place(printed, monkeypatch):
    pages, files = pages_and_files(monkeypatch, printed, "craft")
    marked = [sheet for sheet, _style in pages if sheet.name.startswith(("board", "parts"))]
    places = [s for sheet in marked for s in sheet.shapes if isinstance(s, Braille)]
    assert sum(s.layer == "label" for sheet in marked for s in sheet.shapes) == len(places) > 15
    rows = [row for page in brf_pages(files["labels.brf"]) for row in page[page.index("") :]]
    embossed = Counter(label for row in rows for label in row.split("  ") if label)
    assert embossed == Counter(braille.as_ascii(place.cells) for place in places)
    assert make(printed, "brf", parts=["labels"]).content == files["labels.brf"]
    shown = {
        re.sub(r" \(\d+\)", "", shape.text)
        for sheet, _style in pages
        if sheet.name.startswith("labels")
        for shape in sheet.shapes
        if isinstance(shape, Text)
    }
    assert {place.text for place in places} <= shown


def test_a_slate_is_punched_from_the_back():
    assert braille.mirrored("⠁⠃⠼") == "⠧⠘⠈"


@pytest.mark.parametrize("form", ["craft", "swell", "large-print"])
def test_the_first_page_has_the_sheets_the_materials_and_the_time(form, monkeypatch):
    pages, _files = pages_and_files(monkeypatch, set_of("doolhof"), form, "a3", players=3)
    said = " ".join(shape.text for shape in pages[0][0].shapes if isinstance(shape, Text))
    for words in (f"{len(pages)} pages of A3", "3 ferrite magnets", "uncontracted", "minutes"):
        assert words in said
    assert ("string" in said, "fuser" in said) == (form == "craft", form == "swell")


def test_every_treasure_has_a_picture_of_its_own(language):
    names = pictures.picture_names()
    assert len(set(names.values())) == len(TREASURES)
    assert all(pictures.picture(treasure, 14) for treasure in TREASURES)
    assert all(names[treasure] == treasure for treasure in SHAPES), "a shape is the same thing"


def contrast(colour):
    channels = (int(colour[at : at + 2], 16) / 255 for at in (1, 3, 5))
    red, green, blue = (((part + 0.055) / 1.055) ** 2.4 for part in channels)
    return 1.05 / (0.2126 * red + 0.7152 * green + 0.0722 * blue + 0.05)


def test_swell_print_has_no_black_in_it_and_the_contrast_that_it_can():
    assert "ff" in re.findall("..", SWELL["print"][1:])
    assert contrast(SWELL["print"]) >= 4.5
    assert contrast(style_of("swell", in_colour=False)["print"]) >= 3
