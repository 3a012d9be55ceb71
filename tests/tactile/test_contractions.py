"""Contracted English braille: each rule by example, and the whole catalogue against liblouis."""

import re
import subprocess
from pathlib import Path

import pytest
from babel.messages.pofile import read_po
from hypothesis import given
from hypothesis import strategies as st

from labyrinthus_access.tactile import contraction_signs as signs
from labyrinthus_access.tactile.contractions import contract
from tests.conftest import require

BLANK = "\u2800"
CATALOGUES = Path(__file__).parents[2] / "locales" / "en" / "LC_MESSAGES"
RULES = {
    "wordsigns": ("but you it this which", "⠃ ⠽ ⠭ ⠹ ⠱"),
    "wordsigns among punctuation": ('(go), "so" can\'t so-so', "⠐⠣⠛⠐⠜⠂ ⠦⠎⠴ ⠉⠄⠞ ⠎⠤⠎"),
    "wordsigns only when standing alone": ("cans go/do it(s)", "⠉⠁⠝⠎ ⠛⠕⠸⠌⠙⠕ ⠊⠞⠐⠣⠎⠐⠜"),
    "lower wordsigns": ("be his was were enough in (was)", "⠆ ⠦ ⠴ ⠶ ⠢ ⠔ ⠐⠣⠴⠐⠜"),
    "lower wordsigns beside lower punctuation": ("was. his, to-be", "⠺⠁⠎⠲ ⠓⠊⠎⠂ ⠞⠕⠤⠃⠑"),
    "an upper dot in every sequence": ("in. enough, built-in.", "⠊⠝⠲ ⠢⠳⠣⠂ ⠃⠥⠊⠇⠞⠤⠔⠲"),
    "strong contractions": ("and hand force roof without", "⠯ ⠓⠯ ⠿⠉⠑ ⠗⠕⠷ ⠾⠳⠞"),
    "strong groupsigns": ("start shower moved", "⠌⠜⠞ ⠩⠪⠻ ⠍⠕⠧⠫"),
    "no ing at the start": ("ring ingot", "⠗⠬ ⠔⠛⠕⠞"),
    "middle groupsigns": ("eat seat sea eggs egg", "⠑⠁⠞ ⠎⠂⠞ ⠎⠑⠁ ⠑⠶⠎ ⠑⠛⠛"),
    "first syllables": ("begin control display", "⠆⠛⠔ ⠒⠞⠗⠕⠇ ⠲⠏⠇⠁⠽"),
    "no first syllables": ("best cone dish unconnected", "⠃⠑⠌ ⠉⠐⠕ ⠙⠊⠩ ⠥⠝⠉⠕⠝⠝⠑⠉⠞⠫"),
    "initial letters": ("day words cannot none", "⠐⠙ ⠘⠺⠎ ⠸⠉ ⠝⠐⠕"),
    "final letters, never at the start": ("round useless less", "⠗⠨⠙ ⠥⠎⠑⠨⠎ ⠇⠑⠎⠎"),
    "preference": ("other near offer named fenced", "⠕⠮⠗ ⠝⠑⠜ ⠷⠋⠻ ⠐⠝⠙ ⠋⠰⠑⠙"),
    "joints": ("nowhere react pothole", "⠝⠕⠐⠱ ⠗⠑⠁⠉⠞ ⠏⠕⠞⠓⠕⠇⠑"),
    "other sounds": ("severe coupon", "⠎⠑⠧⠻⠑ ⠉⠳⠏⠕⠝"),
    "shortforms": ("about Braille letters friend's", "⠁⠃ ⠠⠃⠗⠇ ⠇⠗⠎ ⠋⠗⠄⠎"),
    "shortforms in longer words": ("quickly unpaid couldn't", "⠟⠅⠇⠽ ⠥⠝⠏⠙ ⠉⠙⠝⠄⠞"),
    "shortforms refused": ("blinded shoulder abouts", "⠃⠇⠔⠙⠫ ⠩⠳⠇⠙⠻ ⠁⠃⠳⠞⠎"),
    "lone letters": ("a I o x. (e) X-ray", "⠁ ⠠⠊ ⠕ ⠰⠭⠲ ⠐⠣⠰⠑⠐⠜ ⠰⠠⠭⠤⠗⠁⠽"),
    "letters that would read as a word": ("ab Alt CD St. en", "⠰⠁⠃ ⠰⠠⠁⠇⠞ ⠰⠠⠠⠉⠙ ⠠⠎⠞⠲ ⠑⠝"),
    "marks that would read as a contraction": ("a,b ?", "⠁⠰⠂⠃ ⠰⠦"),
    "numbers": ("2018. 11.5 1,2 .5 2-3", "⠼⠃⠚⠁⠓⠲ ⠼⠁⠁⠲⠑ ⠼⠁⠂⠃ ⠼⠲⠑ ⠼⠃⠤⠼⠉"),
    "letters before a number": ("b2: e11 l10 A4", "⠃⠼⠃⠒ ⠑⠼⠁⠁ ⠇⠼⠁⠚ ⠠⠁⠼⠙"),
    "letters after a number": ("3D 3d 4k 1st 2-in", "⠼⠉⠠⠙ ⠼⠉⠰⠙ ⠼⠙⠅ ⠼⠁⠎⠞ ⠼⠃⠤⠔"),
    "capitals": ("The BRF PDFs VoiceOver", "⠠⠮ ⠠⠠⠃⠗⠋ ⠠⠠⠏⠙⠋⠠⠄⠎ ⠠⠧⠕⠊⠉⠑⠠⠕⠧⠻"),
    "quotes": ('"up," 5" "b2"', "⠦⠥⠏⠂⠴ ⠼⠑⠠⠶ ⠦⠃⠼⠃⠠⠶"),
    "accents": ("École thé", "⠠⠘⠌⠑⠉⠕⠇⠑ ⠹⠘⠌⠑"),
}


def louis(direction, lines):
    require("lou_translate")
    command = ["lou_translate", direction, "unicode.dis,en-ueb-g2.ctb"]
    text = subprocess.check_output(command, input="\n".join(lines) + "\n", encoding="utf-8")
    return text.replace("\u2019", "'").splitlines()


def check(words):
    theirs = dict(zip(words, louis("--forward", words), strict=True))
    assert {word: contract(word) for word in words} == theirs


@pytest.fixture(scope="module")
def catalogue_words():
    texts = []
    for path in CATALOGUES.glob("*.po"):
        with path.open("rb") as file:
            for message in filter(lambda message: message.id, read_po(file)):
                texts += message.string if message.pluralizable else [message.string]
    words = sorted({word for word in " ".join(texts).split() if not re.search("[{}]", word)})
    assert len(words) > 2000
    return words


@pytest.mark.parametrize("rule", RULES)
def test_rule(rule):
    text, cells = RULES[rule]
    assert contract(text).split(BLANK) == cells.split()


def test_cells_and_spaces_pass_through():
    assert contract("") == ""
    assert contract(f" ⠿⠶,  it{BLANK}it") == f"{BLANK}⠿⠶⠂{BLANK * 2}⠭{BLANK}⠭"


@pytest.mark.parametrize("text", ["€", "ß", "a\u0323", "a\nb"])
def test_a_character_without_a_sign_is_refused(text):
    with pytest.raises(KeyError):
        contract(text)


@given(st.lists(st.text("abeghinstAEÉé01⠿,.:;!?'-()\"/"), min_size=1))
def test_any_word_becomes_cells_whatever_its_neighbours(words):
    cells = contract(" ".join(words))
    assert cells.split(BLANK) == list(map(contract, words))
    assert re.fullmatch("[\u2800-\u283f]*", cells)


def test_the_examples_are_those_of_liblouis():
    check([word for text, _cells in RULES.values() for word in text.split()])


def test_every_sign_is_that_of_liblouis():
    check(
        [
            *signs.LETTERS,
            *signs.WORDSIGNS,
            *signs.SHORTFORMS,
            *signs.INITIAL_LETTER,
            *(f"m{ending}" for ending in signs.FINAL_LETTER),
            *(re.sub(r"[][]", "", word.replace("]n", "]n't")) for word in signs.LONGER_WORDS),
            *(f"a{mark}" for mark in signs.PUNCTUATION),
            *"àéîñüåç",
            "1234567890",
        ]
    )


def test_every_word_of_the_catalogue_is_that_of_liblouis(catalogue_words):
    check(catalogue_words)


def test_liblouis_reads_every_word_of_the_catalogue_back(catalogue_words):
    # liblouis 3.24 misreads its own cells for these two: as "AnaeaBo" and as "en".
    words = [word for word in catalogue_words if word not in ("Ana,Bo", "enough")]
    assert louis("--backward", map(contract, words)) == words
