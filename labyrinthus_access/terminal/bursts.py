"""Tells what only looks like keys: a paste, a lone Control, or one key that came as several."""

import time
from collections import deque

from prompt_toolkit.key_binding import KeyPress
from prompt_toolkit.keys import Keys

from labyrinthus_access.ui.widgets.entry import LINE_LIMIT

CONTROL_ALONE = Keys.F24
"""prompt_toolkit has no name for Control by itself, and on Windows it never reports this key."""

PASTE_GAP = 0.25
PASTE_VARIETY = 12


class UnmarkedPaste:
    """Without the screen, the terminal doesn't mark a paste, and it would act as keys."""

    def __init__(self) -> None:
        self._goes_on_until = 0.0

    def take(self, first: str, waiting: deque[KeyPress]) -> str | None:
        """The text if a paste begins here, nothing if one goes on, and None for a real key."""
        text = ""
        if time.monotonic() >= self._goes_on_until:
            if len(waiting) < LINE_LIMIT:
                return None
            text = first + "".join(press.data for press in waiting)
            # A held key has no variety, and text has no arrows.
            if "\x1b" in text or len(set(text)) < PASTE_VARIETY:
                return None
        waiting.clear()
        self._goes_on_until = time.monotonic() + PASTE_GAP
        return text


def take_rest_of_key(escape: str, waiting: deque[KeyPress], *, typing: bool) -> bool:
    """After an Escape, returns whether that only began another key, and takes the rest of it.

    Alt with a key comes as Escape and that key, all at once. So does a sequence that the library
    doesn't know. Escape and a whole arrow are more often two quick keys, but a line that is being
    typed must not be lost to that guess.
    """
    if not waiting or waiting[0].key in (Keys.Escape, Keys.ControlC):
        return False
    if escape == "\x1b" and waiting[0].data.startswith("\x1b") and not typing:
        return False
    if waiting.popleft().data in ("[", "O"):
        while waiting and waiting.popleft().data in tuple("0123456789;:[<=>?"):
            pass
    return True
