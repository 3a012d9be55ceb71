"""A line that is typed in text output, as a terminal emulator shows it."""

import shutil

import pyte
from hypothesis import given
from hypothesis import strategies as st
from prompt_toolkit.utils import get_cwidth

from labyrinthus_access.terminal.typed_line import TypedLine

COLUMNS = shutil.get_terminal_size().columns
EDITS = st.lists(st.tuples(st.text("ab é迷", max_size=60), st.integers(0, 60)), max_size=8)


@given(EDITS)
def test_the_terminals_cursor_is_always_on_the_lines(edits):
    screen, line = pyte.Screen(COLUMNS, 3), TypedLine()
    write = pyte.Stream(screen).feed
    for text, at in edits:
        line.show(text, at := min(at, len(text)), write)
        if get_cwidth(text) < COLUMNS:
            assert screen.display[0].rstrip() == text.rstrip()
            assert screen.cursor.x == get_cwidth(text[:at])
        assert screen.cursor.y == 0
        assert screen.buffer[0][screen.cursor.x].data == (text[at : at + 1] or " ")
