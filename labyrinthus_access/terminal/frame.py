"""Lays out one picture of the screen, at any size: the board, the choices and the latest words."""

import re
from itertools import zip_longest
from textwrap import wrap
from typing import NamedTuple

from prompt_toolkit.utils import get_cwidth

from labyrinthus_access.narration.language import _, speaking
from labyrinthus_access.ui.shell.modes import Panel
from labyrinthus_access.ui.shell.shell import Shell

from .viewport import BLANK, Viewport

PANEL_WIDTH = 30
LEAST_WORDS = 5
"""The lines that words keep under a board that doesn't fit."""

SHORT_LIST = 5
MARK = "> "
Line = list[tuple[str, str]]


class Frame(NamedTuple):
    lines: list[Line]
    cursor: tuple[int, int] | None
    more: bool = False
    """Whether the latest words go on, on a further page."""


def frame(shell: Shell, columns: int, rows: int) -> Frame:
    """The picture of the shell as it is now, in its language."""
    with speaking(shell.language):
        return _frame(shell, columns, rows)


def _frame(shell: Shell, columns: int, rows: int) -> Frame:
    drawings = (mode.drawing() for mode in reversed(list(shell.modes)))
    drawing, panel = next(filter(None, drawings), None), shell.modes.top.panel()
    if drawing is None:
        return _words(shell, panel, [], columns, rows)
    board = Viewport(drawing, shell.settings.zoom)
    beside = columns - PANEL_WIDTH - 2
    if board.width <= beside or (shell.settings.zoom > 1 and beside >= PANEL_WIDTH):
        width = min(board.width, beside)
        cells, cursor = board.view(width, rows)
        words = _words(shell, panel, drawing.legend, columns - width - 2, rows)
        pairs = zip_longest(cells, words.lines)
        lines = [
            [*(left or [BLANK] * width), BLANK, BLANK, *(right or [])] for left, right in pairs
        ]
        offset = (width + 2, 0)
    elif not shell.modes.top.commands and rows < board.height + 2 * LEAST_WORDS:
        # A menu over the game needs the little room that there is.
        return _words(shell, panel, [], columns, rows)
    else:
        cells, cursor = board.view(columns - 1, max(rows - LEAST_WORDS, rows // 2))
        words = _words(shell, panel, [], columns, rows - len(cells))
        lines, offset = [*cells, *words.lines], (0, len(cells))
    if words.cursor:
        cursor = (offset[0] + words.cursor[0], offset[1] + words.cursor[1])
    return Frame(lines, cursor, words.more)


def _wrapped(texts: list[str], width: int) -> list[str]:
    # A text with wide characters gets half the room, so that none is cut off.
    return [
        line
        for text in texts
        for line in wrap(text, max(1, width if get_cwidth(text) <= len(text) else width // 2))
    ]


def _words(shell: Shell, panel: Panel, legend: list[str], columns: int, rows: int) -> Frame:
    """Room goes to the selection first, then the latest words, the list, and the history."""
    width = max(len(MARK) + 1, columns - 1)
    items, chosen, cursor = _items(_near_cursor(panel, rows), width)
    fresh = _wrapped(shell.announcer.shown.fresh, width)
    least = min(len(chosen) + (rows > LEAST_WORDS), rows // 2) if chosen else 0
    news, more = _page(shell, fresh, rows - least)
    room = rows - len(news)
    title = _title(panel.title, width, room - len(chosen))
    room -= len(title)
    above = [*_wrapped(legend, width), ""] if legend else []
    above = above if room - len(above) >= min(len(items), SHORT_LIST) else []
    room -= len(above)
    top = max(0, min(chosen.start - max(0, room - len(chosen)) // 2, len(items) - room))
    top = max(top, cursor[1] - room + 1) if cursor else top
    head = [*title, *items[top : top + room]]
    room = rows - len(above) - len(head) - 1
    if room >= len(fresh):
        past = [message.text for message in list(shell.announcer.history.messages)[-rows:]]
        news = ["", *_wrapped(past + shell.announcer.shown.passing, width)[::-1][:room][::-1]]
    lines = [*([("", line)] for line in above), *head, *([("", line)] for line in news)]
    at = cursor and (cursor[0], len(above) + len(title) + cursor[1] - top)
    return Frame(lines, at, more)


def _near_cursor(panel: Panel, rows: int) -> Panel:
    """Only those items of a long list that could be on the screen."""
    column, index = panel.cursor or (0, 0)
    start = max(0, index - rows)
    cursor = panel.cursor and (column, index - start)
    return Panel(panel.title, panel.items[start : index + rows + 1], cursor)


def _title(text: str, width: int, rows: int) -> list[Line]:
    """As many of its sentences as fit."""
    sentences = re.split(r"(?<=[.?!]) ", text)
    starts = (" ".join(sentences[:count]) for count in range(len(sentences), 0, -1))
    fitting = (lines for start in starts if len(lines := _wrapped([start], width)) <= rows)
    return [[("title", line)] for line in next(fitting, [])]


def _items(panel: Panel, width: int) -> tuple[list[Line], range, tuple[int, int] | None]:
    """The list's lines, which of them are the selection, and the cursor's place."""
    lines: list[Line] = []
    chosen, cursor, room = range(0), None, width - len(MARK)
    for index, item in enumerate(panel.items):
        parts, column = _wrapped([item], room) or [""], panel.cursor[0] if panel.cursor else 0
        selected = panel.cursor is not None and panel.cursor[1] == index
        if selected and column:
            # A line that is being typed scrolls sideways.
            start = next(at for at in range(column + 1) if get_cwidth(item[at:column]) <= room)
            parts, column = [item[start : start + room]], get_cwidth(item[start:column])
        if selected:
            chosen = range(len(lines), len(lines) + len(parts))
            cursor = (len(MARK) + column, len(lines))
        for at, part in enumerate(parts):
            lead = MARK if selected and not at else " " * len(MARK)
            lines.append([("", lead), ("selected" if selected else "", part)])
    return lines, chosen, cursor


def _page(shell: Shell, lines: list[str], rows: int) -> tuple[list[str], bool]:
    if len(lines) <= rows or rows < 2:
        return lines[:rows], False
    start = min(shell.announcer.shown.page * (rows - 1), len(lines) - rows)
    if start + rows == len(lines):
        return lines[start:], False
    return [
        *lines[start : start + rows - 1],
        _("{braille} shows more.", **shell.controls.keys),
    ], True
