"""A spoken menu. Arrows, Enter and Escape are enough to use it."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial
from typing import NamedTuple

from labyrinthus_access.narration.controls import HOW_TO_SCAN, Wording
from labyrinthus_access.narration.cues import Earcon, Message, joined, sounded
from labyrinthus_access.narration.language import _, later
from labyrinthus_access.narration.lists import list_item, numbered
from labyrinthus_access.narration.refusal import RefusalError, folded
from labyrinthus_access.narration.typed_words import meant

from ..shell.commands import RESET_KEYS
from ..shell.keypad import Button, Keypad
from ..shell.modes import Mode, Panel, Pick
from ..shell.shell import Shell
from .selection import as_number, moved_in_list, starting_at, stepped

HOW_TO_MOVE = Wording(
    keys=later("Up and Down move."),
    lines=later("Type an item's number."),
    switch=HOW_TO_SCAN,
    buttons=later("Press an item. Or go through them with Next, and press Choose."),
)
HOW_TO_CHOOSE = Wording(keys=later("Enter chooses."))
HOW_TO_CHANGE = Wording(keys=later("Left and Right change the value."))
HOW_TO_RESET = Wording(
    keys=later("{reset} resets it."),
    lines=later("Type help or reset and a number to explain or reset that item."),
)
HOW_TO_LEAVE = Wording(keys=later("Escape goes back."), lines=later("Type back to leave."))
HOW_TO_USE = Wording(
    keys=later("Up and Down move. Enter chooses."),
    lines=later("Type an item's number."),
    switch=HOW_TO_SCAN,
)
"""For the first menu that a player meets."""

NEAR = 25


class Item(NamedTuple):
    label: str
    choose: Callable[[], None]
    help: str = ""
    reset: Callable[[], None] | None = None
    sample: tuple[Earcon, ...] = ()
    """What is played before the label."""

    in_full: Callable[[], str] | None = None
    """A fuller label that is slow to find. A long list asks only for those near the selection."""


class Value(NamedTuple):
    """An item that holds a value. Left and Right step through the values, and so does Enter."""

    name: str
    value: str
    step: Callable[[int], None]
    help: str = ""
    reset: Callable[[], None] | None = None
    cycle: Callable[[], None] | None = None
    """What Enter does, where a step stops at the last value."""

    @property
    def label(self) -> str:
        return f"{self.name}: {self.value}"


def value_among(label: str, values: Mapping[str, str], choices: dict[str, str], name: str) -> Value:
    """An item that steps the choice with this name through the keys of ``values``."""

    def step(by: int) -> None:
        choices[name] = stepped(list(values), choices[name], by)

    return Value(label, values[choices[name]], step)


def _in_full(item: Item | Value) -> str:
    return item.in_full() if isinstance(item, Item) and item.in_full else item.label


class Menu(Mode):
    def __init__(
        self,
        shell: Shell,
        title: str | Callable[[], str],
        items: Callable[[], Sequence[Item | Value]],
        intro: str = "",
        *,
        index: int = 0,
        leave: Callable[[], None] | None = None,
    ) -> None:
        """A title is a function where its words can change while the menu is open."""
        self._shell = shell
        self._make_title: Callable[[], str] = (lambda: title) if isinstance(title, str) else title
        self._make_items = items
        self._items: Sequence[Item | Value] = ()
        self._intro = intro
        self._index = index
        self._leave = leave

    @property
    def _title(self) -> str:
        title = self._make_title()
        return title if title.endswith("?") else f"{title}."

    @property
    def _back(self) -> Callable[[], None] | None:
        return self._leave or (
            None if self._shell.modes.bottom is self else self._shell.modes.close
        )

    def arrive(self) -> None:
        self.announce()

    def announce(self, *, follow: bool = False) -> None:
        """Say the title, and the present item or else all of them."""
        self._items = self._make_items()
        self._index = min(self._index, len(self._items) - 1)
        heading = Message(joined((self._title, self._intro)), self._make_title())
        self._intro = ""
        if not self._shell.controls.browses:
            self._shell.announcer.say(heading, *self._listed(), keep=False, follow=follow)
        else:
            first, *rest = self._current()
            first = first._replace(text=joined((heading.text, first.text)))
            self._shell.announcer.say(first, *rest, keep=False, follow=follow)

    def refresh(self) -> None:
        """Its items have changed by themselves. The selection stays on its own, if that is left."""
        before = self._items[self._index].label if self._items else None
        self._items = self._make_items()
        labels = [item.label for item in self._items]
        self._index = (
            labels.index(before) if before in labels else min(self._index, len(labels) - 1)
        )

    def _listed(self) -> list[Message]:
        return [numbered(Message(label), at) for at, label in enumerate(self._labels())]

    def _labels(self) -> list[str]:
        return [
            _in_full(item) if abs(at - self._index) <= NEAR else item.label
            for at, item in enumerate(self._items)
        ]

    def _current(self) -> list[Message]:
        item = self._items[self._index]
        told = list_item(Message(_in_full(item)), self._index, len(self._items))
        if self._shell.settings.verbosity == "detailed":
            told = told._replace(text=joined((told.text, item.help)))
        if isinstance(item, Item) and item.sample:
            return [Message("", earcons=item.sample), told._replace(earcons=())]
        return [told]

    def move_to(self, index: int) -> None:
        self._index = index
        self._shell.announcer.say(*self._current(), keep=False)

    def press(self, key: str) -> bool:
        if (index := moved_in_list(key, self._index, len(self._items))) is not None:
            self.move_to(index)
        elif key in ("enter", "space"):
            self._choose(self._index)
        elif key in ("left", "right") and isinstance(item := self._items[self._index], Value):
            self._change(partial(item.step, 1 if key == "right" else -1))
        elif (
            key in RESET_KEYS
            and not self._shell.router.by_key(key)
            and (reset := self._items[self._index].reset)
        ):
            self._change(reset, resets=True)
        elif key == "escape" and self._back:
            self._back()
        elif (number := as_number(key)) is not None:
            self._choose(number - 1)
        else:
            return len(key) == 1 and key.isalpha() and self._jump(key)
        return True

    def _starting_with(self, start: str) -> list[int]:
        labels = enumerate(folded(item.label) for item in self._items)
        return [index for index, label in labels if label.startswith(folded(start))]

    def _jump(self, letter: str) -> bool:
        matches = self._starting_with(letter)
        if matches:
            self.move_to(next((index for index in matches if index > self._index), matches[0]))
        return bool(matches)

    def enter(self, line: str) -> bool:
        word, _space, rest = line.partition(" ")
        if not line:
            self._choose(self._index if self._shell.controls.browses else 0)
        elif (number := as_number(line)) is not None:
            self._choose(number - 1)
        elif (number := as_number(rest)) is not None and (verb := meant(word, ["help", "reset"])):
            self._explain_or_reset(verb, self._select(number - 1))
        elif meant(line, ["back"]) and self._back:
            self._back()
        elif not self._shell.router.by_name(line) and (matches := self._starting_with(line)):
            self._choose(matches[0])
        else:
            return False
        return True

    def _explain_or_reset(self, verb: str, item: Item | Value) -> None:
        if verb == "help":
            self._shell.announcer.say(Message(item.help or item.label), keep=False)
        elif item.reset:
            self._change(item.reset, resets=True)
        else:
            raise RefusalError(_("That item has nothing to reset."))

    def _select(self, index: int) -> Item | Value:
        if index not in range(len(self._items)):
            raise RefusalError(_("Choose from 1 to {count}.", count=len(self._items)))
        self._index = index
        return self._items[index]

    def _choose(self, index: int) -> None:
        item = self._select(index)
        if isinstance(item, Value):
            self._change(item.cycle or partial(item.step, 1))
        else:
            item.choose()

    def _change(self, change: Callable[[], None], *, resets: bool = False) -> None:
        change()
        # It is worded afterwards, since the change may be that of the language.
        news = _("Reset.") if resets else ""
        self._items = self._make_items()
        self._index = min(self._index, len(self._items) - 1)
        item = self._items[self._index]
        # In a terminal, NVDA skips a line as short as a bare number.
        text = (
            item.value if isinstance(item, Value) and self._shell.outlet.display != "text" else ""
        )
        told = sounded(joined((news, f"{text or item.label}.")), "select")
        self._shell.announcer.say(told._replace(braille=item.label), keep=False)

    def picks(self) -> Sequence[Pick]:
        places = range(len(self._items))
        picks = [Pick(partial(self.move_to, at), partial(self._choose, at)) for at in places]
        picks += [Pick(_("Back"), self._back)] if self._back else []
        return starting_at(picks, self._index)

    def advice(self) -> str:
        item = self._items[self._index]
        advice = [HOW_TO_MOVE, HOW_TO_CHANGE if isinstance(item, Value) else HOW_TO_CHOOSE]
        within_reach = [item] if self._shell.controls.browses else self._items
        if any(other.reset for other in within_reach):
            advice.append(HOW_TO_RESET)
        if self._back:
            advice.append(HOW_TO_LEAVE)
        return joined(map(self._shell.controls.advise, advice))

    def help(self) -> list[Message]:
        here = Message(f"{self._title} {self.advice()}")
        if not self._shell.controls.browses:
            return [here, *self._listed()]
        if about := self._items[self._index].help:
            return [Message(about), Message(self.advice())]
        if self._shell.controls.kind == "buttons":
            return [here, *self._current()]
        keys = self._shell.controls.keys
        jumps = _("A letter jumps to an item, and {commands} lists all keys.", **keys)
        return [here, Message(jumps), *self._current()]

    def panel(self) -> Panel:
        return Panel(self._make_title(), self._labels(), (0, self._index))

    def keypad(self) -> Keypad:
        items = [
            Button(
                label,
                partial(self._choose, at),
                partial(self._step, at, item) if isinstance(item, Value) else None,
            )
            for at, (label, item) in enumerate(zip(self._labels(), self._items, strict=True))
        ]
        return Keypad(
            self._make_title(),
            Button(_("Choose"), partial(self._choose, self._index)),
            items,
            self._index,
            lambda by: self.move_to((self._index + by) % len(items)),
            Button(_("Back"), self._back) if self._back else None,
        )

    def _step(self, index: int, value: Value, by: int) -> None:
        self._select(index)
        self._change(partial(value.step, by))


def ask_first(shell: Shell, question: str, yes: str, action: Callable[[], None]) -> None:
    """For what can't be undone. The action runs once the question has closed."""

    def agree() -> None:
        shell.modes.pop()
        action()

    shell.modes.open(
        Menu(shell, question, lambda: [Item(_("No"), shell.modes.close), Item(yes, agree)])
    )
