"""The one description of how a player gives commands, for all that must suit it."""

from collections.abc import Mapping
from typing import Literal, NamedTuple

from .language import _, later


class Wording(NamedTuple):
    """One piece of advice, as each kind of controls needs it. An empty one is left unsaid.

    Each is marked with ``later``. A command's name in braces stands for its key.
    """

    keys: str = ""
    lines: str = ""
    switch: str = ""
    buttons: str = ""


def by_enter(text: str, switch: str, buttons: str = "") -> Wording:
    """For what Enter does, both as a key and as an empty line."""
    return Wording(text, text, switch, buttons)


HOW_TO_SCAN = later("Press the switch when you hear your choice.")
PRESS_CONFIRM = later("Press Confirm.")


class Controls(NamedTuple):
    kind: Literal["keys", "lines", "switch", "buttons"]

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

    has_f_keys: bool = True
    """Whether they are at hand. If not, advice names the keys that stand in for them."""

    in_browser: bool = False
    """Whether a browser keeps Tab, Control and the F keys, so that Shift stands in for them."""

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
PAGE = KEYS._replace(has_f_keys=False, in_browser=True)
