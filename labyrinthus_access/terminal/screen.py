"""The screen, on prompt_toolkit."""

from functools import cache
from itertools import groupby
from operator import itemgetter
from textwrap import wrap

from prompt_toolkit.application import get_app
from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import Layout, Window
from prompt_toolkit.layout.controls import FormattedTextControl
from prompt_toolkit.styles import DynamicStyle, Style
from prompt_toolkit.utils import get_cwidth

from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.language import speaking
from labyrinthus_access.ui.shell.shell import Shell

from .frame import Frame, Line, frame
from .themes import styles


@cache
def _style(theme: str, colours: str) -> Style:
    return Style.from_dict(styles(theme, colours))


class Screen:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._made: tuple[object, Frame] | None = None
        self._failure = ""
        self.style = DynamicStyle(lambda: _style(shell.settings.theme, shell.settings.colours))
        self.layout = Layout(Window(FormattedTextControl(self._text), style="class:text"))

    def outdate(self) -> None:
        self._made = None

    def _frame(self, columns: int, rows: int) -> Frame:
        try:
            return frame(self._shell, columns, rows)
        except Exception as error:
            # The game can be played by ear without its picture.
            if not self._failure:
                with speaking(self._shell.language):
                    self._failure = self._shell.on_failure(error)
                    self._shell.announcer.echo(Message(self._failure))
            text = " ".join(self._shell.announcer.shown.fresh)
            return Frame([[("", line)] for line in wrap(text, max(columns - 1, 1))], None)

    def _text(self) -> StyleAndTextTuples:
        size = get_app().output.get_size()
        if self._made is None or self._made[0] != size:
            self._made = (size, self._frame(size.columns, size.rows))
        lines, cursor, self._shell.announcer.shown.more = self._made[1]
        column, row = cursor or (0, 0)
        marked = (_marked(line, column) if at == row else line for at, line in enumerate(lines))
        cells = [cell for line in marked for cell in (("", "\n"), *line)][1:]
        # The library keeps its last pictures, so a piece for every cell would cost megabytes.
        runs = (
            (role, "".join(text for _role, text in run))
            for role, run in groupby(cells, itemgetter(0))
        )
        return [(role if role[:1] in "[" else f"class:{role}", text) for role, text in runs]


def _marked(line: Line, column: int) -> Line:
    """The real cursor sits on the selection, because braille displays and magnifiers follow it."""
    cells = [*((role, char) for role, text in line for char in text), ("", " ")]
    widths = (get_cwidth("".join(char for _role, char in cells[:at])) for at in range(len(cells)))
    at = next((at for at, width in enumerate(widths) if width >= column), len(cells) - 1)
    return [*cells[:at], ("[SetCursorPosition]", ""), *cells[at:]]
