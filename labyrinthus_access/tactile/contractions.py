"""English text as contracted Unified English Braille (grade 2), in Unicode cells."""

import re
import unicodedata
from collections.abc import Iterator
from functools import lru_cache

from . import contraction_signs as signs

_BLANK = "\u2800"
_CAPITAL, _CAPITALS, _CAPITALS_END = "⠠", "⠠⠠", "⠠⠄"
_GRADE_1, _NUMBER = "⠰", "⠼"
_OPENING_QUOTE, _CLOSING_QUOTE = "⠦", "⠴"

_ACCENT = "[\u0300-\u036f]"
_PARTS = re.compile(
    rf"(?P<letters>(?:[A-Za-z]{_ACCENT}?)+)|(?P<number>(?:(?<![A-Za-z.,])\.)?[0-9][0-9,.]*)|.",
    re.DOTALL,
)
_SAME_CASE = re.compile(
    rf"(?P<capitals>(?:[A-Z]{_ACCENT}?){{2,}})|[A-Za-z][a-z\u0300-\u036f]*",
)
_ACCENTED = re.compile(f"(.)({_ACCENT})")
# Only these may come between a word that stands alone and a space or a hyphen.
_WORD_START = re.compile(r"""(?:^|-)[(\["']*$""")
_WORD_END = re.compile(r"""(?i:'(?:d|ll|re|s|t|ve))?[,;:.!?)\]"']*(?:-|$)""")
# A number turns contractions off as far as the next hyphen.
_IN_GRADE_1 = re.compile(r"[0-9][^-]*$")
_AFTER_DIGIT = re.compile(r"[0-9][,.]*$")
_LOWER_CELLS = frozenset("⠂⠄⠆⠐⠒⠔⠖⠠⠢⠤⠦⠰⠲⠴⠶")
_LOWER_PUNCTUATION = frozenset(",;:.!?'\"-")

# Of two spellings with as many cells, the one with the better kinds of sign wins.
_CELL_COST = 100
_GROUPSIGNS = {
    letters: (cells, len(cells) * _CELL_COST - merit)
    for merit, table in (
        (9, signs.STRONG_CONTRACTIONS),
        (6, signs.FIRST_SYLLABLES),
        (4, signs.STRONG_GROUPSIGNS),
        (2, signs.LOWER_GROUPSIGNS | signs.MIDDLE_GROUPSIGNS),
        (1, signs.FINAL_LETTER),
        (0, signs.INITIAL_LETTER),
    )
    for letters, cells in table.items()
}
_BY_FIRST_TWO: dict[str, list[str]] = {}
for _group in _GROUPSIGNS:
    _BY_FIRST_TWO.setdefault(_group[:2], []).append(_group)

_JOINTS: dict[str, list[tuple[str, str]]] = {}
for _joint in signs.JOINTS:
    _left, _right = _joint.split("|")
    _JOINTS.setdefault(_left[-1] + _right[0], []).append((_left, _right))

_LONGER_WORDS = {
    "".join(parts): parts
    for parts in (entry.replace("]", "[").split("[") for entry in signs.LONGER_WORDS)
} | {word: ["", word, ""] for word in signs.SHORTFORMS}
_SHORTFORM_BY_RULE = re.compile(
    rf"(^(?:{'|'.join(signs.SHORTFORMS_BEFORE_CONSONANT)})(?![aeiouy])"
    rf"|{'|'.join(signs.SHORTFORMS_ANYWHERE)})"
)
_WORD_CELLS = {*signs.WORDSIGNS.values(), *signs.SHORTFORMS.values(), signs.ENOUGH}


def contract(text: str) -> str:
    """Each word is done by itself, so a line may break at any space.

    Braille cells pass through. A character that has no sign raises KeyError.
    """
    return _BLANK.join(map(_sequence, text.replace(_BLANK, " ").split(" ")))


@lru_cache(maxsize=8192)
def _sequence(text: str) -> str:
    """All that stands between two spaces."""
    text = unicodedata.normalize("NFD", text)
    parts = list(_PARTS.finditer(text))
    cells = [_part(part) for part in parts]
    words = [index for index, part in enumerate(parts) if part["letters"]]
    # Without an upper dot somewhere, a finger can't tell how high the cells are.
    if words and len(parts) > 1 and _LOWER_CELLS.issuperset("".join(cells)):
        last = parts[words[-1]][0]
        # In full, "enough" gets its upper dots from its groupsigns.
        cells[words[-1]] = _with_capitals(last, contracted=last.lower() == "enough")
    return "".join(cells)


def _part(found: re.Match[str]) -> str:
    part, before, after = found[0], found.string[: found.start()], found.string[found.end() :]
    if found["letters"]:
        return _letters(part, before, after)
    if found["number"]:
        return _NUMBER + "".join(signs.DIGITS.get(char) or signs.PUNCTUATION[char] for char in part)
    if _BLANK <= part <= "⠿":
        return part
    return _punctuation(part, before, after)


def _punctuation(mark: str, before: str, after: str) -> str:
    at_start, after_number = _WORD_START.search(before), _IN_GRADE_1.search(before)
    if mark == '"' and at_start and not _WORD_END.match(after):
        return _OPENING_QUOTE
    # After a number, the mark may as well mean inches, so it keeps the sign that has no direction.
    if mark == '"' and not at_start and _WORD_END.match(after) and not after_number:
        return _CLOSING_QUOTE
    between_letters = before[-1:].isalpha() and after[:1].isalpha()
    reads_as_contraction = (
        (mark in ",:;!?" and between_letters)
        or (mark == "?" and at_start)
        or (mark in ":;." and at_start and after[:1].isalpha())
        or (mark == ";" and not before and not after)
    )
    if reads_as_contraction and not after_number:
        return _GRADE_1 + signs.PUNCTUATION[mark]
    return signs.PUNCTUATION[mark]


def _letters(letters: str, before: str, after: str) -> str:
    if _IN_GRADE_1.search(before):
        reads_as_digit = _AFTER_DIGIT.search(before) and "a" <= letters[0] <= "j"
        return (_GRADE_1 if reads_as_digit else "") + _with_capitals(letters, contracted=False)
    at_start = bool(_WORD_START.search(before))
    if at_start and _WORD_END.match(after) and _SAME_CASE.fullmatch(letters):
        touched = not _LOWER_PUNCTUATION.isdisjoint(before[-1:] + after[:1])
        return _standing_alone(letters, touched=touched)
    return _with_capitals(letters, at_start=at_start)


def _standing_alone(letters: str, *, touched: bool) -> str:
    word, capitals = letters.lower(), _capital_sign(letters)
    if word in signs.WORDSIGNS:
        return capitals + signs.WORDSIGNS[word]
    if word in signs.LOWER_WORDSIGNS and not touched:
        return capitals + signs.LOWER_WORDSIGNS[word]
    if word == "enough":
        return capitals + signs.ENOUGH
    if cells := _with_shortform(word):
        return capitals + cells
    cells = _with_groupsigns(word, at_start=True)
    if cells not in _WORD_CELLS:
        return capitals + cells
    # These cells would read as another word, as x does as "it" and st as "still".
    spelled = _spelled(word)
    return (_GRADE_1 if spelled == cells else "") + capitals + spelled


def _capital_sign(letters: str) -> str:
    capitals = sum(map(str.isupper, letters))
    return _CAPITALS if capitals > 1 else _CAPITAL * capitals


def _with_capitals(letters: str, *, contracted: bool = True, at_start: bool = True) -> str:
    """No contraction bridges a capital sign, so the letters between two are done by themselves."""
    cells = []
    for run in _SAME_CASE.finditer(letters):
        small, is_first = run[0].lower(), run.start() == 0
        cells += [
            _capital_sign(run[0]),
            _with_groupsigns(small, at_start=at_start and is_first)
            if contracted
            else _spelled(small),
            _CAPITALS_END if run["capitals"] and run.end() < len(letters) else "",
        ]
    return "".join(cells)


def _spelled(word: str) -> str:
    """Braille has an accent before its letter."""
    chars = _ACCENTED.sub(r"\2\1", word)
    return "".join(signs.LETTERS.get(char) or signs.ACCENTS[char] for char in chars)


def _with_shortform(word: str) -> str | None:
    if word in signs.NO_SHORTFORM:
        return None
    if word in _LONGER_WORDS:
        head, short, tail = _LONGER_WORDS[word]
    elif word.endswith("s") and word[:-1] in _LONGER_WORDS:
        head, short, tail = _LONGER_WORDS[word[:-1]]
        tail += "s"
    elif found := _SHORTFORM_BY_RULE.search(word):
        head, short, tail = word[: found.start()], found[0], word[found.end() :]
    else:
        return None
    return (
        _with_groupsigns(word, at_start=True, stop=len(head))
        + signs.SHORTFORMS[short]
        + _with_groupsigns(word, at_start=True, start=len(word) - len(tail))
    )


def _with_groupsigns(word: str, *, at_start: bool, start: int = 0, stop: int | None = None) -> str:
    """The best spelling of the word, or of a slice of it, found from the end backwards."""
    stop = len(word) if stop is None else stop
    best = {stop: (0, "")}
    for place in reversed(range(start, stop)):
        best[place] = min(
            (cost + best[end][0], cells + best[end][1])
            for end, cells, cost in _signs_at(word, place, at_start=at_start)
            if end <= stop
        )
    return best[start][1]


def _signs_at(word: str, place: int, *, at_start: bool) -> Iterator[tuple[int, str, int]]:
    """Each sign that may begin here: where it ends, its cells and its cost."""
    if word[place + 1 : place + 2] in signs.ACCENTS:
        yield place + 2, _spelled(word[place : place + 2]), _CELL_COST
    else:
        yield place + 1, signs.LETTERS.get(word[place]) or signs.ACCENTS[word[place]], _CELL_COST
    for group in _BY_FIRST_TWO.get(word[place : place + 2], ()):
        if word.startswith(group, place) and _may_use(group, word, place, at_start=at_start):
            cells, cost = _GROUPSIGNS[group]
            # Against the usual order, "ence" wins over "en" with "ea", "ed" or "er".
            yield place + len(group), cells, cost - (_CELL_COST // 2 if group == "ence" else 0)


def _may_use(group: str, word: str, place: int, *, at_start: bool) -> bool:
    end = place + len(group)
    rest = word[end:]
    if rest[:1] in signs.ACCENTS or any(_is_joint(word, inner) for inner in range(place + 1, end)):
        return False
    if group in signs.FIRST_SYLLABLES:
        return at_start and place == 0 and bool(re.match(signs.AFTER_FIRST_SYLLABLE[group], rest))
    if group in signs.MIDDLE_GROUPSIGNS:
        return place > 0 and bool(rest)
    if group in signs.FINAL_LETTER:
        return place > 0
    if group == "ing":
        return place > 0 or not at_start
    return True


def _is_joint(word: str, place: int) -> bool:
    left, right = f"^{word[:place]}", f"{word[place:]}$"
    joints = _JOINTS.get(word[place - 1 : place + 1], ())
    return any(left.endswith(before) and right.startswith(after) for before, after in joints)
