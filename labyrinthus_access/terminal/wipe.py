"""Takes printed text off the terminal."""

import shutil
from collections.abc import Callable

# Without this, a terminal keeps the erased lines above its window.
ERASE_SCROLLBACK = "\x1b[3J"


def wipe_terminal(write: Callable[[str], None], *, plain: bool) -> None:
    """With ``plain``, no escape code may be written, so the text can only be scrolled away."""
    if plain or not _erase():
        write("\n" * shutil.get_terminal_size().lines)


def _erase() -> bool:
    from prompt_toolkit.output import create_output

    try:
        terminal = create_output()
    except Exception:
        # On Windows it insists on a console, and its error's class can be imported only there.
        return False
    terminal.erase_screen()
    terminal.cursor_goto(0, 0)
    # The old Windows console knows no escape codes, and has just had its whole buffer erased.
    if type(terminal).__name__ != "Win32Output":
        terminal.write_raw(ERASE_SCROLLBACK)
    terminal.flush()
    return True
