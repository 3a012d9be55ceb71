"""The commands that a person sits down to: the menu, a game, a tutorial, a replay or a tour."""

import argparse
import errno
import sys
from collections.abc import Callable
from contextlib import closing, suppress
from functools import partial

from labyrinthus_access.core.scheduler import InlineScheduler
from labyrinthus_access.narration.controls import KEYS, LINES
from labyrinthus_access.output.cue_log import CueLog
from labyrinthus_access.output.linux import is_running
from labyrinthus_access.output.output import Output
from labyrinthus_access.output.voice import Preferences
from labyrinthus_access.storage.profiles import Profile
from labyrinthus_access.table.lobby import Lobby
from labyrinthus_access.terminal.devices import TerminalDevices, preferred
from labyrinthus_access.terminal.interpreter import lasting_objects, responsive
from labyrinthus_access.terminal.lines import LineLoop
from labyrinthus_access.terminal.outlet import TerminalOutlet
from labyrinthus_access.terminal.scheduling import Inbox, LineScheduler, ThreadScheduler
from labyrinthus_access.terminal.trailing import Trailing
from labyrinthus_access.ui.app import new_shell
from labyrinthus_access.ui.settings.checks import checked
from labyrinthus_access.ui.shell.shell import Shell

from .failure import log_failure
from .first_mode import first_mode
from .streams import is_terminal, standard_input, write

PATIENCE = 20.0


def run_session(arguments: argparse.Namespace, profile: Profile, started: float) -> bool:
    """Returns whether it went without an unexpected error."""
    faults, settings = checked(profile), profile.kept_settings.settings
    settings.verbosity = arguments.verbosity or settings.verbosity
    settings.language = arguments.lang or settings.language
    settings.switch = "on" if arguments.switch else settings.switch
    at_keyboard, on_terminal = is_terminal(sys.stdin), is_terminal(sys.stdout)
    by_lines = arguments.lines or not (at_keyboard and on_terminal)
    inbox, inline = Inbox(), LineScheduler() if at_keyboard else InlineScheduler()
    scheduler = inline if by_lines else ThreadScheduler(inbox)
    first = first_mode(arguments, profile, Lobby(profile.saves, scheduler), at_keyboard=at_keyboard)
    speech = arguments.speech or (settings.speech if at_keyboard else "text")

    with closing(CueLog(arguments.cue_log, started)) as log, responsive():
        output = Output(
            speech,
            preferred(settings, profile.sounds_folder, Preferences()),
            log,
            inbox.post,
            sounds=not arguments.no_sounds,
            audible=at_keyboard or speech != "text",
        )
        trailing = Trailing(write)
        followed = not by_lines and output.kind == "text" and is_running("orca", "brltty")
        outlet = TerminalOutlet(
            output,
            TerminalDevices(output, settings, profile.sounds_folder),
            trailing.write if followed else write,
            plain=by_lines,
            on_terminal=on_terminal,
        )
        shell = new_shell(outlet, scheduler, profile, LINES if by_lines else KEYS)
        failures: list[Exception] = []
        shell.on_failure = partial(_note_failure, failures)
        if by_lines:
            lines = LineLoop(shell, inline, inbox)
            if not at_keyboard:
                outlet.devices.wait_for = lines.wait_briefly
            read_input = partial(lines.run, standard_input)
        else:
            read_input = partial(_read_keys, shell, outlet, inbox)
        patience = 0.0
        try:
            _converse(
                shell,
                partial(shell.start, first, [*filter(None, (output.notice, *faults))]),
                read_input,
            )
            patience = PATIENCE
        except (EOFError, OSError) as error:
            # A closed terminal ends the game quietly. Every move is saved already.
            if isinstance(error, OSError) and error.errno != errno.EIO:
                raise
        finally:
            with suppress(OSError):
                trailing.close()
            with suppress(KeyboardInterrupt):
                output.close(patience)
    return not failures


def _note_failure(failures: list[Exception], error: Exception) -> str:
    failures[:] = [error]
    text = log_failure(error)
    if not is_terminal(sys.stderr):
        print(text, file=sys.stderr, flush=True)
    return text


def _converse(shell: Shell, start: Callable[[], None], read_input: Callable[[], None]) -> None:
    try:
        start()
        read_input()
    except KeyboardInterrupt:
        shell.outlet.stop()
        shell.quit()


def _read_keys(shell: Shell, outlet: TerminalOutlet, inbox: Inbox) -> None:
    # The first words are already sounding while this slow import runs.
    with lasting_objects():
        from labyrinthus_access.terminal.keyboard import run_keyboard
    run_keyboard(shell, outlet, inbox)
