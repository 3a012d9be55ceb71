"""The screen: the board beside the present choices and the latest messages."""

from functools import cached_property
from textwrap import wrap

from prompt_toolkit.application import get_app
from prompt_toolkit.data_structures import Point
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import Container, DynamicContainer, HSplit, Layout, VSplit, Window
from prompt_toolkit.layout.controls import FormattedTextControl
from prompt_toolkit.styles import Style
from prompt_toolkit.utils import get_cwidth

from labyrinthus_access.games.protocol import Drawing

from .mode import Panel
from .shell import Shell

PANEL_WIDTH = 30
MARK = "> "
# The terminal's own text colour is kept wherever it can be, since that is what its user can read.
STYLE = {
    "wall": "ansibrightblue bold",
    "passage": "ansigreen bold",
    "level": "bold",
    "exit": "bold underline",
    "title": "bold",
    "selected": "reverse",
    **{
        f"piece-{seat}": f"ansiblack bg:ansibright{colour} bold"
        for seat, colour in enumerate(
            ("yellow", "cyan", "green", "magenta", "red", "blue"), start=1
        )
    },
}


class _Frame:
    """What one redraw shows."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    @cached_property
    def drawing(self) -> Drawing | None:
        return self._shell.modes[0].drawing()

    @cached_property
    def panel(self) -> Panel:
        return self._shell.mode.panel()


class Screen:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._frame = _Frame(shell)
        self.style = Style.from_dict(STYLE)
        self._board = Window(
            FormattedTextControl(self._board_text, get_cursor_position=self._board_cursor),
            dont_extend_width=True,
        )
        self._panel = Window(
            FormattedTextControl(self._panel_text), wrap_lines=True, dont_extend_height=True
        )
        self._log = Window(FormattedTextControl(self._log_text, get_cursor_position=self._log_end))
        self._log_lines: list[str] = []
        words = HSplit([self._panel, Window(height=1), self._log])
        self._beside = VSplit([self._board, Window(width=2), words])
        self._stacked = HSplit([self._board, self._panel])
        self._words = words
        self.layout = Layout(DynamicContainer(self._arrange), self._panel)

    def outdate(self) -> None:
        self._frame = _Frame(self._shell)
        # The real cursor sits on the selection, because braille displays and magnifiers follow it.
        on_board = self._frame.panel.cursor is None
        self.layout.current_window = self._board if on_board else self._panel

    def _free_width(self) -> int:
        """The columns that the board leaves for words."""
        drawing = self._frame.drawing
        rows = drawing.rows if drawing else []
        used = max((sum(len(text) for _role, text in row) + 2 for row in rows), default=0)
        return get_app().output.get_size().columns - used

    def _text_width(self) -> int:
        free = self._free_width()
        return max(1, (free if free >= PANEL_WIDTH else get_app().output.get_size().columns) - 1)

    def _arrange(self) -> Container:
        if self._frame.drawing is None:
            return self._words
        return self._beside if self._free_width() >= PANEL_WIDTH else self._stacked

    def _board_text(self) -> StyleAndTextTuples:
        rows = self._frame.drawing.rows if self._frame.drawing else []
        runs = [run for row in rows for run in (("", "\n"), *row)][1:]
        return [(f"class:{role}" if role else "", text) for role, text in runs]

    def _board_cursor(self) -> Point:
        return Point(*self._frame.drawing.cursor) if self._frame.drawing else Point(0, 0)

    def _panel_text(self) -> StyleAndTextTuples:
        panel, drawing, width = self._frame.panel, self._frame.drawing, self._text_width()
        text: StyleAndTextTuples = []
        if drawing and self._arrange() is self._beside:
            text.append(("", "\n".join(drawing.legend) + "\n\n"))
        text.append(("class:title", "\n".join(wrap(panel.title, width))))
        for index, item in enumerate(panel.items):
            if get_cwidth(item) + len(MARK) > width and len(panel.items) > 1:
                item = "\n    ".join(wrap(item, max(1, width - 4)))
            if panel.cursor and panel.cursor[1] == index:
                column = panel.cursor[0]
                text += [("", f"\n{MARK}"), ("class:selected", item[:column])]
                text += [("[SetCursorPosition]", ""), ("class:selected", item[column:]), ("", " ")]
            else:
                text.append(("", f"\n{' ' * len(MARK)}{item}"))
        return text

    def _log_text(self) -> str:
        shell, rows = self._shell, get_app().output.get_size().rows
        kept = [message.text for message in list(shell.history.messages)[-rows:]]
        texts, width = kept + shell.latest, self._text_width()
        self._log_lines = [line for text in texts for line in wrap(text, width)]
        return "\n".join(self._log_lines)

    def _log_end(self) -> Point:
        return Point(0, max(0, len(self._log_lines) - 1))
