"""A person's choice in the making. Nothing in the game changes until it ends in an action."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from labyrinthus_access.core.rules import Action, S
from labyrinthus_access.narration.controls import HOW_TO_SCAN, Controls, Wording
from labyrinthus_access.narration.cues import Earcon, Message
from labyrinthus_access.narration.language import _, later
from labyrinthus_access.narration.lists import list_item, numbered
from labyrinthus_access.narration.refusal import RefusalError

Reply = Action | list[Message]
"""The action that a key or a command settles on, or else what to say."""
HOW_TO_CHOOSE = Wording(
    keys=later("Up and Down go through the moves, and Enter confirms."),
    lines=later("Type a move's number, or press Enter for the first."),
    switch=HOW_TO_SCAN,
    buttons=later("Choose a move with Next or on the board, and press Confirm."),
)


class Choice(NamedTuple):
    action: Action
    message: Message
    spot: str = ""
    """Where on the board it is pointed at, if anywhere."""


class Chooser(Generic[S]):
    """A list of choices, best first. A game extends it to let a move be tried or built."""

    also_needed: tuple[str, ...] = ()
    """The commands that it takes, besides the list, to reach every move."""

    def __init__(
        self, choices: Sequence[Choice] = (), pending: str = "", *, controls: Controls
    ) -> None:
        self._choices = choices
        self._pending = pending
        self.controls = controls
        self.draft: Any = None
        """All that the player has done so far. It is handed on when only the wording changes."""

    @property
    def choices(self) -> Sequence[Choice]:
        return self._choices

    @property
    def pending(self) -> str:
        """What the choice is about."""
        return self._pending

    @property
    def selected(self) -> int | None:
        return int(self.draft or 0)

    def select(self, index: int) -> list[Message]:
        self.draft = index
        return [self.item(index)]

    def item(self, index: int, earcon: str = "menu") -> Message:
        return list_item(self.choices[index].message, index, len(self.choices), earcon)

    def browse(self, step: int) -> list[Message]:
        """Go to the next or the previous choice. From none, that is the first or the last."""
        at = min(step, 0) if self.selected is None else self.selected + step
        return self.select(at % len(self.choices))

    def listed(self) -> list[Message]:
        return [numbered(choice.message, at) for at, choice in enumerate(self.choices)]

    def offer(self) -> list[Message]:
        """Just one choice where the controls can browse to the rest, and else all of them."""
        if not self.controls.browses:
            first, *rest = self.listed()
            return [first._replace(earcons=(Earcon("choice"),)), *rest]
        return [self.item(self.selected or 0, "choice")]

    def pick(self, number: int) -> Action:
        if number - 1 not in range(len(self.choices)):
            raise RefusalError(_("Choose from 1 to {count}.", count=len(self.choices)))
        return self.choices[number - 1].action

    def confirm(self) -> Reply:
        return self.pick((self.selected or 0) + 1)

    @property
    def confirming(self) -> str:
        """What ``confirm`` would do now, for a button."""
        return _("Confirm")

    def take(self, index: int) -> Reply:
        """For a choice that has been pointed at."""
        return self.pick(index + 1)

    def leading_to(self, spot: str) -> list[int]:
        return [at for at, choice in enumerate(self.choices) if choice.spot == spot]

    def press(self, key: str) -> Reply | None:
        """Handle a key ahead of the commands, or return None to leave it to them."""
        if key in ("up", "down"):
            return self.browse(1 if key == "down" else -1)
        if key in ("home", "end"):
            return self.select(0 if key == "home" else len(self.choices) - 1)
        return None

    def handlers(self) -> Mapping[str, Callable[[str], Reply]]:
        """The commands that it takes, ahead of the table's own."""
        return {}

    def cancel(self) -> list[Message] | None:
        """Drop what is being tried, or return None if nothing is."""
        return None

    def imagine(self, view: S) -> S | None:
        """The board as it would be after what is being tried."""
        return None

    def advice(self) -> str:
        return self.controls.advise(HOW_TO_CHOOSE)
