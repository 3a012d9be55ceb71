"""Pages an answer for the braille display, across all of its messages."""

from collections.abc import Sequence

from labyrinthus_access.narration.cues import BRAILLE_CELLS, MORE, Message, braille_pages


def whole(messages: Sequence[Message]) -> str:
    """Several messages as one text, with a sign between those that end in none."""
    texts = [message.compact for message in messages if message.compact]
    return " ".join((*map(_closed, texts[:-1]), *texts[-1:]))


def _closed(text: str) -> str:
    return text if text.endswith((".", "?", "!", ":")) else f"{text};"


def as_one_text(messages: Sequence[Message]) -> bool:
    """Whether they must be paged together, because one of them is too long for the display."""
    return any(len(message.compact) > BRAILLE_CELLS for message in messages)


class BraillePager:
    """A page that says there is more stays on the display, and what follows joins its rest."""

    def __init__(self) -> None:
        self._rest: list[Message] = []
        self._holding = False

    def begin_answer(self) -> None:
        """The next message takes the display. Until then, the last answer can be paged on."""
        self._holding = False

    def page_for(self, text: str) -> str | None:
        """What to show for a message, or None if it has to wait behind the page that is shown."""
        if self._holding:
            self._rest.append(Message(text))
            return None
        page = self._first_page(text)
        self._holding = bool(self._rest)
        return page

    def next_page(self) -> str:
        """Nothing, at the end."""
        return self._first_page(whole(self._rest)) if self._rest else ""

    def forget(self) -> None:
        self._rest, self._holding = [], False

    def _first_page(self, text: str) -> str:
        first, *others = braille_pages(text)
        rest = " ".join(page.removesuffix(MORE) for page in others)
        self._rest = [Message(rest)] if rest else []
        return first
