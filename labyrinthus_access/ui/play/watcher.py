"""How a tutorial, a practice game, a challenge or a table of friends looks in on ordinary play."""

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import Protocol

from labyrinthus_access.games.assistance import HINT
from labyrinthus_access.games.protocol import Command
from labyrinthus_access.narration.cues import Message
from labyrinthus_access.table.intents import Intent

from ..shell.commands import Handler


class Place(Protocol):
    """Where a game is played, if not just here. It answers these in place of the game's mode."""

    @property
    def wants_line(self) -> bool: ...

    def bookmark(self) -> Mapping[str, str]: ...

    def end(self) -> None: ...

    def farewell(self) -> str: ...


class Watcher:
    """Play tells it what the player does, and gives it a say first. This one never objects."""

    left_out: Collection[str] = ()
    """The commands that it always refuses."""

    commands: Sequence[Command] = ()
    """Its own, which work beside the game's."""

    handlers: Mapping[str, Handler] = {}
    """For those, and for any of the game's that it carries out in its own way."""

    place: Place | None = None

    @property
    def wants_each_draw(self) -> bool:
        """Whether the player must make every draw, whatever the settings say."""
        return False

    @property
    def allows_unasked_hints(self) -> bool:
        return HINT not in self.left_out

    def at_hand(self) -> Sequence[str]:
        """The names of its commands that need a button or a pick just now."""
        return ()

    def takes_over(self) -> bool:
        """Play is about to go on by itself. Returns whether another mode has taken its place."""
        return False

    def closing(self) -> Sequence[Message]:
        """What it has to add once the end of the game has been told."""
        return ()

    @property
    def has_the_floor(self) -> bool:
        """Whether it speaks next, so that play neither offers a choice nor closes the game."""
        return False

    def before_command(self, name: str) -> None:
        """It may raise a refusal."""

    def after_command(self, name: str) -> None:
        """The command has run without a refusal."""

    def before_intent(self, intent: Intent, submit: Callable[[Intent], None]) -> None:
        """Submit the player's draw or move, now or later, or raise a refusal."""
        submit(intent)

    def after_intent(self) -> None:
        """The table has played it, and nothing has been said of it yet."""
