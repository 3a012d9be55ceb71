"""What a mode offers to a front end that has buttons."""

from collections.abc import Callable, Sequence
from typing import Literal, NamedTuple


class Button(NamedTuple):
    label: str
    press: Callable[[], object]
    step: Callable[[int], object] | None = None
    """For a value: go to the next one, or for -1 to the previous one."""


class Field(NamedTuple):
    """A place for a typed line or a file, which the front end fills by its own means."""

    kind: Literal["text", "file"]
    label: str
    completions: Sequence[str] = ()


class Keypad(NamedTuple):
    """Each part has its own steady place, whatever the mode."""

    title: str
    main: Button | None = None
    """The usual next thing, which Enter does too."""

    items: Sequence[Button] = ()
    selected: int | None = None
    browse: Callable[[int], object] | None = None
    """Goes to the next item, or for -1 to the previous one."""

    back: Button | None = None
    tools: Sequence[Button] = ()
    field: Field | None = None
    wants_keys: bool = False
    """Whether any key means something here, so that the play area needs the focus."""

    moment: int = 0
    """It changes when the items come to mean something else, as they do after a move."""
