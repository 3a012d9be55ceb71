"""Text for a reader that follows the terminal's cursor."""

from collections.abc import Callable


class Trailing:
    """Holds back each line's end, so that the cursor stays on the last message.

    After an arrow or Escape, Orca reads new text only if it ends at the cursor. And a braille
    display shows the cursor's line, which would otherwise always be empty.
    """

    def __init__(self, write: Callable[[str], None]) -> None:
        self._write = write
        self._held = ""

    def write(self, text: str) -> None:
        if text:
            shown = text.removesuffix("\n")
            self._write(self._held + shown)
            self._held = text[len(shown) :]

    def close(self) -> None:
        self._write(self._held)
