"""Turns messages into cues for the outlet, and keeps them for hearing again."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field

from labyrinthus_access.narration.cues import Earcon, Message, sounded
from labyrinthus_access.narration.history import History
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.storage.settings import Settings

from .braille import BraillePager, whole
from .outlet import Outlet

INTERFACE_EARCONS = frozenset(("menu", "select", "refuse", "saved", "undo"))


@dataclass
class Shown:
    """What the screen shows of all that has been said since the last key or bot's turn."""

    fresh: list[str] = field(default_factory=list)
    passing: list[str] = field(default_factory=list)
    """The last of those words, which are not in the history."""

    messages: list[Message] = field(default_factory=list)
    """The same words, with their wording for braille."""

    page: int = 0
    more: bool = False
    """Whether the screen had no room for the end."""


class Announcer:
    def __init__(self, outlet: Outlet, settings: Callable[[], Settings]) -> None:
        self._outlet = outlet
        self._settings = settings
        self.history = History()
        self.last: list[Message] = []
        """What the repeat key says."""

        self.shown = self._shown_before = Shown()
        self.holds_secrets = False
        """Whether something has been said that the next player at this keyboard must not find."""

        self.braille = BraillePager()

    def interrupt(self) -> None:
        """Stop the voice, and clear the screen's words for a new answer."""
        self._outlet.stop()
        self._shown_before = self.shown
        self.begin_answer()

    def begin_answer(self) -> None:
        """What is said next takes the screen and the braille display."""
        self.shown = Shown()
        self.braille.begin_answer()

    def say(self, *messages: Message, keep: bool = True, follow: bool = False) -> None:
        """Say messages. ``keep`` adds them to the history, and ``follow`` to the last message."""
        self.echo(*messages)
        worded = [message._replace(earcons=(), pause=0) for message in messages if message.text]
        self.last = self.last + worded if follow else worded
        if keep:
            self.history.add(worded)
            self.shown.passing = []

    def echo(self, *messages: Message, paged_together: bool = False) -> None:
        """Say messages that are neither kept nor repeated."""
        pages = self.braille.pages_for(messages, together=paged_together)
        for message, page in zip(messages, pages, strict=True):
            self._send(message, page)
            if message.text:
                self._outlet.show(message.text)
                self.shown.fresh.append(message.text)
                self.shown.passing.append(message.text)
                self.shown.messages.append(message)

    def refuse(self, text: str) -> None:
        """Say why something can't be done."""
        self.echo(sounded(text, "refuse"))

    def speak_only(self, message: Message) -> None:
        """Send a message to speech and braille, and show nothing."""
        self._send(message, *self.braille.pages_for([message]))

    def _send(self, message: Message, page: str | None) -> None:
        self._outlet.say(message._replace(braille=page, earcons=self._wanted(message.earcons)))

    def pass_over(self, messages: Iterable[Message]) -> None:
        """Put messages in the history without saying them."""
        for message in messages:
            self.history.add([message])
            self._outlet.pass_over(self._wanted(message.earcons))

    def _wanted(self, earcons: tuple[Earcon, ...]) -> tuple[Earcon, ...]:
        settings = self._settings()
        if settings.earcons == "off" or not settings.volume:
            return ()
        if settings.earcons == "game":
            return tuple(earcon for earcon in earcons if earcon.name not in INTERFACE_EARCONS)
        return earcons

    def braille_from_start(self) -> None:
        """Show the last answer from its first page, since each part of it hid the one before."""
        if len(self.last) > 1:
            self.braille.begin_answer()
            self.speak_only(Message("", whole(self.last)))

    def next_page(self) -> None:
        """Go on with a long message, in braille and on the screen."""
        page = self.braille.next_page()
        if page:
            self._outlet.say(Message("", page))
        if self._outlet.display == "screen" and (page or self._shown_before.more):
            self.shown = self._shown_before
            self.shown.page += self.shown.more
        elif not page:
            raise RefusalError(_("There is no more of that message."))
        self._outlet.show(page)

    def output_failed(self, text: str, spoken: bool) -> None:
        """Tell of a fault. The output that took over may have said it aloud already."""
        if not spoken:
            self.speak_only(Message(text))
        self._outlet.show(text)
        if spoken and self._outlet.kind == "text":
            # The output may have died in the middle of these.
            for message in self.last:
                self._outlet.show(message.text)
        self.history.add([Message(text)])
        self.shown.passing = []
        self.shown.fresh.append(text)

    def forget_secrets(self) -> None:
        """Take any secrets off the display, and out of reach of the repeat key."""
        if self.holds_secrets:
            self.holds_secrets, self.last = False, []
            self.shown = self._shown_before = Shown()
            self.braille.forget()
            self._outlet.wipe()
