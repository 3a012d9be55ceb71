"""The one description of how a player gives commands, for all that must suit it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from .language import _


class Wording(NamedTuple):
    """One piece of advice, as each kind of controls needs it. An empty one is left unsaid.

    Each is marked with ``later``. A command's name in braces stands for its key.
    """

    keys: str = ""
    lines: str = ""


class Controls(NamedTuple):
    kind: Literal["keys", "lines"]

    browses: bool
    """Whether a list or a text is heard an item at a time. If not, it is read out whole."""

    has_text_box: bool
    """Whether a command can ask for its text. If not, the text is typed after the command."""

    keeps_pace: bool
    """Whether things may happen as time passes: bots wait for the voice, and a switch scans."""

    stays_when_over: bool
    """Whether Enter leaves a finished game open. A script's endless Enters must end it."""

    scripted: bool = False
    """Whether the lines come from a program, which relies on a game's defaults never changing."""

    keys: Mapping[str, str] = {}
    """The spoken name of each command's key. The shell fills it in."""

    def advise(self, wording: Wording, **fields: object) -> str:
        """The advice in the words that suit these controls."""
        message: str = getattr(wording, self.kind)
        return _(message, **{**self.keys, **fields}) if message else ""


KEYS = Controls("keys", browses=True, has_text_box=True, keeps_pace=True, stays_when_over=True)
LINES = Controls(
    "lines", browses=False, has_text_box=False, keeps_pace=False, stays_when_over=False
)
