"""What a shell and a table need kept. The other modules here keep it in files."""

import datetime
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import PurePath
from typing import Any, NamedTuple, Protocol, TypeVar

from labyrinthus_access.core.rules import Action

from .save_format import Record, Setup
from .settings import Settings

T = TypeVar("T")

SaveKey = Any
"""Stands for one saved game. Only the store that gave it out knows what it is."""

Location = PurePath
"""Names a document or a folder, and can't open it."""


class Result(NamedTuple):
    """How one game ended, for the records."""

    id: str
    """The saved game's. A later line with the same one replaces it, as after playing on."""

    game: str
    options: dict[str, str]
    people: list[str]
    bots: int
    winners: list[str]
    """The people among them."""

    turns: int
    level: str = ""
    """That of the bots. It is empty without bots, and like the rest, in the oldest records."""

    assist: str = ""
    """The most assistance that was used at any time."""

    helped: bool = False
    """Whether a hint or an undo was used."""


OUTCOMES = OPEN, SOLVED, TOLD = ("open", "solved", "told")
"""A puzzle is still open, or has been solved, or its answer has been told."""


class Effort(NamedTuple):
    """How a puzzle has gone so far."""

    misses: int = 0
    hints: int = 0
    outcome: str = OPEN

    @property
    def flawless(self) -> bool:
        return self == Effort(outcome=SOLVED)


class PuzzleResult(NamedTuple):
    game: str
    level: int
    effort: Effort
    reached: int
    """The player's level after it."""


class DailyResult(NamedTuple):
    """A later one for the same game and date replaces it."""

    game: str
    date: datetime.date
    effort: Effort


class StageResult(NamedTuple):
    stage: str
    stars: int


Achievement = PuzzleResult | DailyResult | StageResult


class Ticket(NamedTuple):
    """A player's way back to a table on a server."""

    server: str
    code: str
    token: str
    name: str
    game: str
    watches: bool = False
    listens: str = ""
    """Where the server listened, if this computer ran it for the table."""


class Journal(Protocol):
    """Keeps one saved game up to date. A change raises OSError if it can't be kept."""

    @property
    def name(self) -> str | None: ...

    @property
    def content(self) -> bytes: ...

    def append(self, actions: Iterable[Action]) -> None: ...

    def keep(self, count: int) -> None:
        """Drop all but the first actions."""

    def set_up(self, setup: Setup) -> None:
        """Replace the game's setup, as when an option changes or an aid is noted."""


class SavedGames(Protocol):
    def recent(self) -> Sequence[SaveKey]:
        """The games that saved themselves, the last one played first."""

    def named(self) -> Mapping[str, SaveKey]: ...

    @property
    def empty(self) -> bool: ...

    def read(self, key: SaveKey) -> Record:
        """Raises a refusal that names the cause."""

    def age(self, key: SaveKey) -> float:
        """The seconds since it last changed."""

    def journal(self, setup: Setup, actions: Sequence[Action], key: SaveKey | None) -> Journal:
        """For a new game, or for the one that was read with this key."""

    def save_as(self, name: str, content: bytes) -> str:
        """Keep a copy under a name. Returns the new name of any game that had to make way."""

    def check_name(self, key: SaveKey, name: str) -> None:
        """Raises a refusal if the game can't be given this name."""

    def rename(self, key: SaveKey, name: str) -> None:
        """A game that saved itself becomes a named one. Raises a refusal or OSError."""

    def delete(self, key: SaveKey) -> None:
        """Raises OSError if that fails."""


class RecordBook(Protocol):
    def read(self) -> tuple[list[Result], list[str]]:
        """The results, and what the player should know about those that couldn't be read."""

    def add(self, result: Result) -> None: ...

    def withdraw(self, game_id: str) -> None:
        """Forget the result of a game that is no longer won. Raises OSError if that fails."""


class ProgressBook(Protocol):
    def read(self) -> tuple[list[Achievement], list[str]]:
        """Oldest first, and what the player should know about those that couldn't be read."""

    def add(self, achievement: Achievement) -> None:
        """Raises OSError if it can't be kept."""


class TicketBook(Protocol):
    def read(self) -> list[Ticket]:
        """The newest first."""

    def add(self, ticket: Ticket) -> None:
        """Raises OSError if it can't be kept."""

    def remove(self, token: str) -> None:
        """Raises OSError if that fails."""


class KeptSettings(Protocol):
    settings: Settings

    @property
    def faults(self) -> list[str]:
        """What couldn't be read, in words for the player."""

    def blame(self, key: str, fault: str) -> None:
        """Add a fault that was found in this setting."""

    def remember(self, *names: str, commands: Iterable[str] = ()) -> str:
        """Keep these settings and these commands' keys. Returns where broken ones were put."""


class Documents(Protocol):
    """Where printed sets and histories go, for people to open with other programs."""

    @property
    def are_downloads(self) -> bool:
        """Whether a browser gets them, so that there is no folder to choose."""

    def in_turn(self, work: Callable[[], T]) -> T:
        """Do the heavy work of making one. Where many share a computer, they take turns."""

    def usual_folder(self) -> Location: ...

    def find_folder(self, text: str) -> Location | None:
        """The folder that a person has typed, if there is one."""

    def free_name(self, location: Location) -> Location:
        """The location itself, or else the same with the first number that isn't in use."""

    def write(self, location: Location, content: bytes | dict[str, bytes], *, replace: bool) -> str:
        """Write a file or a folder's files. Returns what to tell, or raises a refusal."""

    def copy(self, text: str) -> bool:
        """Put a text on the clipboard, if there is one. It may be slow."""


class Store(Protocol):
    """All that is kept for one profile."""

    @property
    def name(self) -> str:
        """Empty for the shared profile."""

    @property
    def kept_settings(self) -> KeptSettings: ...

    @property
    def saves(self) -> SavedGames: ...

    @property
    def records(self) -> RecordBook: ...

    @property
    def progress(self) -> ProgressBook: ...

    @property
    def tickets(self) -> TicketBook: ...

    @property
    def documents(self) -> Documents: ...

    @property
    def sounds_folder(self) -> Location:
        """Where people put their sound packs."""

    def sound_packs(self) -> Iterable[str]: ...

    def profile_names(self) -> list[str]: ...

    def other_profile(self, name: str) -> "Store":
        """Read that profile afresh. Its faults are worded in the language in use."""

    def make_usual(self) -> None:
        """Have the next launch open this profile."""

    def check_name(self, name: str) -> None:
        """Raises a refusal if this profile, or for the shared one a new one, can't be so named."""

    def rename(self, name: str) -> None:
        """It has to be read afresh after this. Raises a refusal or OSError."""

    def delete(self) -> None:
        """Remove all that is kept for it. Raises OSError if that fails."""
