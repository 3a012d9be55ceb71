"""Play by single keys."""

import sys
from collections.abc import Callable

from labyrinthus_access.narration.controls import KEYS
from labyrinthus_access.ui.shell.shell import Shell
from labyrinthus_access.ui.shell.switch_filter import SwitchFilter

from .interpreter import lasting_objects
from .outlet import TerminalOutlet
from .scheduling import Inbox, ThreadScheduler

CARET_KEYS = ("up", "down", "left", "right", "home", "end", "pageup", "pagedown", "delete")


def _caret_hush() -> Callable[[], bool]:
    if sys.platform == "win32":
        from labyrinthus_access.output.windows import CaretHush

        return CaretHush().hush
    return lambda: False


class KeyLoop:
    def __init__(self) -> None:
        self.controls = KEYS._replace(has_f_keys=sys.platform != "darwin")
        self.inbox = Inbox()
        self.scheduler = ThreadScheduler(self.inbox)

    def run(self, shell: Shell, outlet: TerminalOutlet) -> None:
        """Hand the shell each key and each posted task, until it is done."""
        # The first words are already sounding while this slow import runs.
        with lasting_objects():
            from .keyboard import Keyboard
        press = key_handler(shell, outlet)
        # The terminal's use can change in play: by a setting, or when an output dies.
        while not shell.done:
            Keyboard(shell, outlet, self.inbox, press).run()


def key_handler(shell: Shell, outlet: TerminalOutlet) -> Callable[[str], None]:
    """What becomes of each key between the terminal and the shell."""
    switch, hush_nvda = SwitchFilter(), _caret_hush()

    def press(key: str) -> None:
        if switch.ignores(key, shell.settings):
            return
        # In a line that is typed as text, what NVDA reads at the caret is the answer.
        if key in CARET_KEYS and not outlet.typing and hush_nvda():
            outlet.nudge_cursor()
        shell.press(key)

    return press
