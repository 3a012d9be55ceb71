"""Each language's braille, judged by liblouis."""

import re
from string import ascii_lowercase

import pytest

from labyrinthus_access.games.shifting.print import embossed as shifting
from labyrinthus_access.narration.language import LANGUAGES, use_language
from labyrinthus_access.tactile import braille
from labyrinthus_access.tactile.booklet import booklet
from labyrinthus_access.tactile.braille_codes import CODES
from labyrinthus_access.tactile.order import Order
from labyrinthus_access.tactile.pdf import write_pdf
from labyrinthus_access.tactile.styles import style_of
from tests.conftest import require
from tests.tactile.measure import Page, louis
from tests.tactile.sets import brf_pages, make

SWELL = style_of("swell", in_colour=True)
CELLS = re.compile("[\u2800-\u283f]")


def check(texts):
    require("lou_translate")
    theirs = dict(zip(texts, louis("\n".join(texts)).split("\n"), strict=True))
    assert {text: braille.translate(text) for text in texts} == theirs


def test_every_language_has_a_code():
    assert set(CODES) == set(LANGUAGES)


def test_every_sign_is_that_of_liblouis(language):
    signs = [*ascii_lowercase, *CODES[language].signs]
    if language == "pt":
        # liblouis 3.24 has dot 6 for the apostrophe, where literary braille has dot 3.
        signs.remove("'")
    letters = [sign for sign in signs if sign.isalpha()]
    marks = {"(": "(a", "¡": "¡a", "¿": "¿a", '"': '"a', "'": "a'a"}
    check(
        [
            *letters,
            *map(str.upper, letters),
            *(marks.get(sign, f"a{sign}") for sign in signs if sign not in letters),
            *("1234567890", "4k", "3D", "A4", "a1, b2.", "2-3", "1:2", "BRF", "IJs", "SN22"),
        ]
    )


@pytest.mark.parametrize(
    ("code", "cells"),
    [
        ("en", "⠼⠁⠚⠰⠃ ⠼⠁⠲⠰⠁ ⠼⠁⠂⠑ ⠰⠁"),
        ("pt", "⠼⠁⠚⠐⠃ ⠼⠁⠄⠐⠁ ⠼⠁⠂⠑ ⠐⠁"),
        ("nl", "⠼⠁⠚⠠⠃ ⠼⠁⠲⠠⠁ ⠼⠁⠂⠑ ⠠⠁"),
        ("es", "⠼⠁⠚⠐⠃ ⠼⠁⠄⠐⠁ ⠼⠁⠂⠑ ⠐⠁"),
    ],
)
def test_a_letter_never_reads_as_a_digit(code, cells):
    """liblouis 3.24 is no judge of this: in Portuguese and Spanish, it writes 10b as 102."""
    use_language(code)
    ours = [*map(braille.translate, ("10b", "1.a", "1,5")), braille.lone_letter("a")]
    assert ours == cells.split()


@pytest.mark.slow
def test_every_text_that_goes_into_braille_is_that_of_liblouis(printed, monkeypatch):
    texts, translate = set(), braille.translate
    with monkeypatch.context() as patch:
        for module in (braille, shifting):
            patch.setattr(module, "translate", lambda text: texts.add(text) or translate(text))
        for name in ("swell", "craft", "brf"):
            make(printed, name)
    assert set(printed.rules.paragraphs[0].split()) < texts
    check(sorted(text for text in texts if text and not CELLS.search(text)))


def test_the_narrowest_brf_keeps_its_limits_and_has_the_dots_of_liblouis(printed):
    require("lou_translate")
    pages = brf_pages(make(printed, "brf", "a4").content)
    assert max(len(line) for page in pages for line in page) == 31
    assert max(map(len, pages)) <= 25
    assert all(re.search(r" #[A-J]+$", heading) for heading, *_body in pages)
    name = louis(printed.title, display="en-us-brf.dis")
    assert all(heading.startswith(name) for heading, *_body in pages)
    # Where the first line has no room for the section's title, the second has it.
    bodies = (page[1 if page[0].startswith(f"{name}3") else 2 :] for page in pages)
    words = " ".join(word for body in bodies for line in body for word in line.split())
    for chapter in (*printed.chapters(Order("brf")).values(), printed.listing):
        assert (
            louis("\n".join(chapter.paragraphs), display="en-us-brf.dis").replace("\n", " ")
            in words
        )


@pytest.mark.slow
def test_the_rendered_dots_of_the_rules_are_those_of_liblouis(language, kit, tmp_path):
    require("pdftoppm", "lou_translate")
    printed, path = kit.print_set(), tmp_path / "rules.pdf"
    sheets = booklet(printed, Order("swell", parts=["rules"])).sheets
    sheet = next(sheet for sheet in sheets if sheet.name == "braille-rules")
    path.write_bytes(write_pdf("", [(sheet, SWELL)], {}, lambda *_progress: None))
    read = Page(path, 1).braille()
    assert len(read) > 20
    text = " ".join((printed.title, "1", printed.rules.title, *printed.rules.paragraphs))
    assert louis(text).startswith(braille.BLANK.join(read))
