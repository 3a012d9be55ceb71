"""Shows a line that is being typed, with backspaces alone, so that any terminal can."""

import shutil
from collections.abc import Callable
from itertools import takewhile


def _cells(text: str) -> int:
    # This module is loaded before the first word, and the library is slow to load.
    from prompt_toolkit.utils import get_cwidth

    return get_cwidth(text)


class TypedLine:
    """The terminal's cursor is the line's, since screen readers and braille follow it."""

    def __init__(self) -> None:
        self._shown = ""
        self._cursor = 0
        self._start = 0

    @property
    def is_open(self) -> bool:
        return bool(self._shown)

    def show(self, text: str, at: int, write: Callable[[str], None]) -> None:
        """It touches only what has changed, since a screen reader speaks all that is new."""
        text, at = self._window(text, at)
        old, cursor = self._shown, self._cursor
        self._shown, self._cursor = text, at
        if text == old:
            write(_moves(text, cursor, at))
            return
        same = len(list(takewhile(lambda pair: pair[0] == pair[1], zip(old, text, strict=False))))
        blanks = " " * (_cells(old) - _cells(text))
        back = _moves(text + blanks, len(text + blanks), at)
        write(_moves(old, cursor, same) + text[same:] + blanks + back)

    def _window(self, text: str, at: int) -> tuple[str, int]:
        """A backspace can't go up a row, so a long line scrolls sideways."""
        room = max(2, shutil.get_terminal_size().columns - 1)
        if _cells(text) <= room:
            self._start = 0
        elif at < self._start or _cells(text[self._start : at + 1]) > room:
            self._start = max(0, at - room // 4)
        shown = text[self._start :]
        while _cells(shown) > room:
            shown = shown[:-1]
        return shown, at - self._start

    def end(self, write: Callable[[str], None]) -> None:
        if self._shown:
            write("\n")
        self._shown, self._cursor, self._start = "", 0, 0


def _moves(text: str, start: int, end: int) -> str:
    """Takes the cursor from one place in a text that is shown to another."""
    return text[start:end] + "\b" * _cells(text[end:start])
