"""What a game brings to the interface. Labels are marked with ``later`` and translated on use.

Every state that reaches a narrator, an adviser or a guide is a view, so they can't tell
a secret that the listener may not hear. A chooser gets the view of the seat that chooses, and must
speak of its secrets only when that seat is the audience's confidant.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, NamedTuple, Protocol

from labyrinthus_access.core.rules import Action, Bots, Event, Options, Rules, S, S_contra
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.controls import Wording
from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.language import later
from labyrinthus_access.tactile.model import PrintSet

from .challenges import Challenges
from .chooser import Chooser
from .options import Option
from .scene import Scene
from .teaching import Course, Problem


class Command(NamedTuple):
    name: str
    keys: tuple[str, ...]
    label: str
    aliases: tuple[str, ...] = ()
    private: bool = False
    """Whether it is answered with the player's secrets, even at a shared keyboard."""

    imagined: bool = False
    """Whether it is answered about the move being tried, when there is one."""

    needs: tuple[str, str] | None = None
    """An option and its value, without which help leaves it out."""

    yields: bool = False
    """Whether it is newer than some settings files, and so gives way if they use its key."""

    switches_on: str | None = None
    """An option that whoever asks this question will want from then on."""

    has_button: bool = False
    """Whether a game's own command is needed so often that the page has a button for it."""


FOUR_DIRECTIONS = (
    Command("up", ("up",), later("Explore one square up")),
    Command("down", ("down",), later("Explore one square down")),
    Command("left", ("left",), later("Explore one square left")),
    Command("right", ("right",), later("Explore one square right")),
)
HOW_TO_DRAW = Wording(
    keys=later("Space draws."),
    lines=later("Enter draws."),
    switch=later("Press to draw."),
    buttons=later("Press Draw."),
)
NEXT_PIECE = Command("piece", ("o",), later("Jump to the next piece"))


class Question(NamedTuple):
    """How one of a game's own questions was asked."""

    seat: int
    square: str
    """The cursor's, or else the player's."""

    text: str
    """What was typed after the command."""

    again: int
    """How often it has just been asked, with no other command between."""


Answer = Callable[[S, Question], list[Message]]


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
        """What to know at the start of a game, such as its aim."""

    def tell(self, events: Sequence[Event], state: S_contra) -> list[Message]:
        """One draw or move, with all that it brought about."""

    def matters(self, events: Sequence[Event]) -> bool:
        """Whether these events moved a person's piece or let a person move."""

    def idle(self, events: Sequence[Event]) -> bool:
        """Whether these events are a draw that changed nothing."""

    def summary(self, events: Sequence[Event], state: S_contra) -> list[Message]:
        """Several turns in few words."""

    def undone(self, events: Sequence[Event]) -> list[Message]: ...

    def result(self, state: S_contra) -> Message: ...


class Adviser(Protocol[S_contra]):
    """Answers the questions that every game has."""

    def hint(self, state: S_contra, seat: int) -> list[Message]: ...

    def where(self, state: S_contra, seat: int) -> list[Message]: ...

    def need(self, state: S_contra, seat: int) -> list[Message]: ...

    def danger(self, state: S_contra, seat: int) -> list[Message]:
        """What the rivals can do to this seat before its next turn, and with which numbers."""

    def why(self, state: S_contra, seat: int, last: tuple[S_contra, int] | None) -> list[Message]:
        """Why the seat can move or can't. Its last draw comes with the state before it."""

    def score(self, state: S_contra) -> list[Message]: ...

    def overview(self, state: S_contra) -> list[Message]: ...


class Guide(Protocol[S_contra]):
    """Leads the exploring cursor, and draws the board around it."""

    def home(self, state: S_contra, seat: int) -> str: ...

    def find(self, state: S_contra, text: str) -> str:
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
    narrator: Callable[[Audience], Narrator[S]]
    adviser: Callable[[Audience], Adviser[S]]
    chooser: Callable[[Audience, S], Chooser[S]]
    guide: Callable[[Audience], Guide[S]]
    scene: Callable[[Audience, S, Chooser[S] | None], Scene]
    """The board as a picture. It is also given the choice in the making, if there is one."""

    print_set: Callable[[], PrintSet]
    tour: Callable[[Audience], list[Message]]
    """The stops of a tour of the printed board."""

    own_dice: bool = False
    answers: Callable[[Audience], Mapping[str, Answer[S]]] = lambda _audience: {}
    """To the game's own questions, by name."""

    carried_over: Callable[[S], Options] = lambda _state: {}
    """The options that a finished game changes for its rematch."""

    practice: Callable[[Audience, S, Action], Sequence[Problem]] | None = None
    """What a person has to work out about a draw, before it is played."""


class BoardFile(NamedTuple):
    """For a game whose board people can edit."""

    text: Callable[[Options], str]
    """The game's own board, or the one that the options name."""

    read: Callable[[str], Any]
    """Turns a file's text into the option "board". Raises a refusal that names the line."""

    named: Option | None = None
    """Where the game has several boards, the option that names one in place of a file."""


@dataclass(frozen=True)
class Game(Generic[S]):
    name: str
    title: str
    seats: range
    options: Sequence[Option]
    directions: Sequence[Command]
    """The steps of the exploring cursor."""

    landmarks: Sequence[Command]
    """The kinds of square that the exploring cursor jumps to."""

    how_to_play: Mapping[str, Sequence[str]]
    """The paragraphs under each heading."""

    course: Callable[[], Course]
    set_up: Callable[[Options, int], Kit[S]]
    """Where there is a seed, it comes among the options."""

    analyse: Callable[[Mapping[str, Any]], dict[str, Any]]
    challenges: Callable[[], Challenges]
    board_file: BoardFile | None = None
    print_options: Sequence[Option] = ()
    moves: Sequence[Command] = ()
    """Its own commands that its choosers take."""

    questions: Sequence[Command] = ()
    practice: Options | None = None
    """The options of a game for practising sums, where it has one."""

    has_draws: bool = True
    has_secrets: bool = False
    how_to_draw: Wording = HOW_TO_DRAW
    drawing: str = later("Draw")
    """The name of the button that draws."""

    explore_advice: str = later("Arrows explore, and Escape goes back to the game.")
    """A command's name in braces stands for its key."""
