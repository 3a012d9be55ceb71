"""The contract between a game's rules and everything that plays them."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any, Protocol, TypeVar

S = TypeVar("S")
S_contra = TypeVar("S_contra", contravariant=True)

Action = tuple[str | int, ...]
"""A verb and its arguments, such as ``("draw", 3)``. It is saved as a JSON list."""

Options = Mapping[str, Any]
"""Everything that shapes the rules of one match, as JSON values."""


@dataclass(frozen=True)
class Event:
    """A fact that an action brought about."""

    audience: tuple[int, ...] | None = field(default=None, kw_only=True)
    """The seats that may hear it, or None for everyone."""

    def heard_by(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


E = TypeVar("E", bound=Event)


def all_of(events: Iterable[Event], kind: type[E]) -> list[E]:
    return [event for event in events if isinstance(event, kind)]


def first_of(events: Iterable[Event], kind: type[E]) -> E | None:
    return next((event for event in events if isinstance(event, kind)), None)


class RevealedError(Exception):
    """An undo would let a person keep what they have learned of a card."""


class IllegalActionError(ValueError):
    """The rules do not allow this action in this state."""


class Rules(Protocol[S]):
    """Pure functions over an immutable state. Chance is an action like any other."""

    def start(self) -> S: ...

    def deal(self, rng: Random) -> Action | None:
        """The action that shuffles the game before it begins, if it has anything to shuffle."""

    def hide_again(
        self, restored: S, undone: S, people: Collection[int], rng: Random
    ) -> Action | None:
        """The action that hides again what these people saw between the two states of an undo.

        Raises RevealedError where nothing can.
        """

    def turn(self, state: S) -> int | None:
        """The seat to act, or None when the game is over."""

    def midway(self, state: S) -> bool:
        """Whether a turn has been begun, and a choice must finish it."""

    def outcomes(self, state: S) -> Sequence[Action]:
        """The equally likely results of the draw that is due. Empty when none is due."""

    def choices(self, state: S) -> Sequence[Action]:
        """What the seat to act may choose, with identical moves listed once."""

    def may_choose(self, state: S, action: Action) -> bool:
        """Whether the seat to act may ask for this action. A draw or a shuffle is never theirs.

        It is true of all the choices, and of legal actions that their list leaves out.
        """

    def play_on(self, state: S) -> Action | None:
        """The action that continues a won game for the other places, if there is one."""

    def apply(self, state: S, action: Action) -> tuple[S, Sequence[Event]]: ...

    def view(self, state: S, seat: int | None) -> S:
        """The state without what this seat may not know. For None, without every secret."""

    def winners(self, state: S) -> Sequence[int]: ...

    def turns_taken(self, state: S) -> int: ...


class Bots(Protocol[S_contra]):
    """The computer players of one match."""

    def prepare(self) -> None:
        """Do the slow work that the first choice would otherwise wait for."""

    def choose(self, view: S_contra, level: str, rng: Random) -> Action:
        """Pick one of the choices at the level easy, normal or strong, or in one of the styles."""
