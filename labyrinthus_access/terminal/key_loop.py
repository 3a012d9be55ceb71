"""Play by single keys."""

from labyrinthus_access.narration.controls import KEYS
from labyrinthus_access.ui.shell.shell import Shell

from .interpreter import lasting_objects
from .outlet import TerminalOutlet
from .scheduling import Inbox, ThreadScheduler


class KeyLoop:
    controls = KEYS

    def __init__(self) -> None:
        self.inbox = Inbox()
        self.scheduler = ThreadScheduler(self.inbox)

    def run(self, shell: Shell, outlet: TerminalOutlet) -> None:
        """Hand the shell each key and each posted task, until it is done."""
        # The first words are already sounding while this slow import runs.
        with lasting_objects():
            from .keyboard import Keyboard
        # The terminal's use can change in play: by a setting, or when an output dies.
        while not shell.done:
            Keyboard(shell, outlet, self.inbox).run()
