"""Pages an answer for the braille display, across all of its messages."""

from collections.abc import Sequence

from labyrinthus_access.narration.cues import BRAILLE_CELLS, Message, braille_pages


def whole(messages: Sequence[Message]) -> str:
    """Several messages as one text, with a sign between those that end in none."""
    texts = [message.compact for message in messages if message.compact]
    return " ".join((*map(_closed, texts[:-1]), *texts[-1:]))


def _closed(text: str) -> str:
    return text if text.endswith((".", "?", "!", ":")) else f"{text};"


class BraillePager:
    """A page that says there is more stays on the display, and what follows joins its rest."""

    def __init__(self) -> None:
        self._rest: list[str] = []
        self._holding = False

    def begin_answer(self) -> None:
        """The next message takes the display. Until then, the last answer can be paged on."""
        self._holding = False

    def pages_for(self, messages: Sequence[Message], *, together: bool = False) -> list[str | None]:
        """What to show with each. If one is too long, they are paged together from the first."""
        texts = [message.compact for message in messages]
        if any(texts) and (together or max(map(len, texts)) > BRAILLE_CELLS):
            first = next(at for at, text in enumerate(texts) if text)
            texts = [whole(messages) if at == first else "" for at in range(len(texts))]
        return [self._page_for(text) if text else None for text in texts]

    def _page_for(self, text: str) -> str | None:
        if self._holding:
            self._rest[-1:] = braille_pages(f"{_closed(self._rest[-1])} {text}")
            return None
        page, *self._rest = braille_pages(text)
        self._holding = bool(self._rest)
        return page

    def next_page(self) -> str:
        """Nothing, at the end."""
        self._holding = False
        return self._rest.pop(0) if self._rest else ""

    def forget(self) -> None:
        self._rest, self._holding = [], False
