"""What a game brings to the interface. Labels are marked with ``later`` and translated on use."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol

from labyrinthus_access.core.rules import Action, Bots, Event, Options, Rules, S, S_contra
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.refusal import one_of
from labyrinthus_access.tactile.model import PrintSet


class Option(NamedTuple):
    """One of a game's options: a flag on the command line and an item of the set-up menu."""

    name: str
    label: str
    values: Mapping[str, str]
    """Each value with its label."""

    default: str

    def read(self, options: Options) -> str:
        return one_of(options.get(self.name, self.default), self.values, self.name)


class Control(NamedTuple):
    """One of a game's own commands."""

    name: str
    keys: tuple[str, ...]
    label: str


class Choice(NamedTuple):
    action: Action
    message: Message


class Drawing(NamedTuple):
    """The board on the screen."""

    rows: list[list[tuple[str, str]]]
    """Runs of text, each with a role such as "wall" or "piece-1" that the screen colours."""

    cursor: tuple[int, int]
    """The column and the row of the character that the terminal's cursor should sit on."""

    legend: list[str]


class Narrator(Protocol[S_contra]):
    """Tells what happens."""

    def opening(self) -> str:
        """The aim of the game in a sentence."""

    def tell(self, events: Sequence[Event], state: S_contra) -> list[Message]:
        """One draw or move, with all that it brought about."""

    def matters(self, events: Sequence[Event]) -> bool:
        """Whether these events moved a person's piece or let a person move."""

    def summary(self, events: Sequence[Event]) -> list[Message]:
        """Several turns in few words."""

    def undone(self, events: Sequence[Event]) -> list[Message]: ...

    def result(self, state: S_contra) -> Message: ...


class Adviser(Protocol[S_contra]):
    """Answers a player's questions."""

    def choices(self, state: S_contra) -> list[Choice]:
        """The choices, best first, each with its consequence."""

    def pending(self, state: S_contra) -> str:
        """What the choice that is due is about."""

    def hint(self, state: S_contra, seat: int) -> list[Message]: ...

    def where(self, state: S_contra, seat: int) -> list[Message]: ...

    def need(self, state: S_contra, seat: int) -> list[Message]: ...

    def score(self, state: S_contra) -> list[Message]: ...

    def overview(self, state: S_contra) -> list[Message]: ...


class Guide(Protocol[S_contra]):
    """Leads the exploring cursor, and draws the board around it."""

    def home(self, state: S_contra, seat: int) -> str: ...

    def find(self, text: str) -> str:
        """The square that a typed name means. Raises a refusal if there is none."""

    def step(self, state: S_contra, square: str, direction: str) -> tuple[str, Message]: ...

    def landmarks(self, state: S_contra, kind: str) -> Sequence[str]: ...

    def describe(self, state: S_contra, square: str) -> Message: ...

    def around(self, state: S_contra, square: str) -> list[Message]: ...

    def way(self, state: S_contra, square: str) -> list[Message]: ...

    def draw(self, state: S_contra, square: str) -> Drawing: ...


@dataclass(frozen=True)
class Kit(Generic[S]):
    """A game set up with its options, for a number of seats."""

    options: Options
    """All that is needed to set it up again, so that it can be saved."""

    rules: Rules[S]
    bots: Bots[S]
    own_dice: bool
    narrator: Callable[[Audience], Narrator[S]]
    adviser: Callable[[Audience], Adviser[S]]
    guide: Callable[[Audience], Guide[S]]
    print_set: Callable[[], PrintSet]
    tour: Callable[[Audience], list[Message]]
    """The stops of a tour of the printed board."""


@dataclass(frozen=True)
class Game(Generic[S]):
    name: str
    title: str
    seats: range
    options: Sequence[Option]
    directions: Sequence[Control]
    """The steps of the exploring cursor."""

    landmarks: Sequence[Control]
    """The kinds of square that the exploring cursor jumps to."""

    how_to_play: Sequence[str]
    set_up: Callable[[Options, int], Kit[S]]
    board_text: Callable[[], str]
    """The game's own board, as a file to edit."""

    read_board: Callable[[str], Any]
    """Turns a board file's text into the option "board". Raises a refusal that names the line."""

    analyse: Callable[[Mapping[str, Any]], dict[str, Any]]
