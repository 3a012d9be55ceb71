"""The commands that a person sits down to, such as the menu, a game, a puzzle or a tour."""

import argparse
import errno
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from functools import partial

from labyrinthus_access.core.scheduler import Task
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.output.cue_log import CueLog
from labyrinthus_access.output.linux import is_running
from labyrinthus_access.output.openers import windows_reader_runs
from labyrinthus_access.output.output import Output
from labyrinthus_access.output.voice import Preferences
from labyrinthus_access.storage.profiles import Profile
from labyrinthus_access.table.lobby import Lobby
from labyrinthus_access.terminal.devices import TerminalDevices, preferred
from labyrinthus_access.terminal.dialer import TerminalDialer
from labyrinthus_access.terminal.interpreter import lasting_objects, responsive
from labyrinthus_access.terminal.key_loop import KeyLoop
from labyrinthus_access.terminal.line_loop import LineLoop
from labyrinthus_access.terminal.outlet import TerminalOutlet
from labyrinthus_access.terminal.trailing import Trailing
from labyrinthus_access.ui.app import new_shell
from labyrinthus_access.ui.settings.checks import checked
from labyrinthus_access.ui.shell.shell import Shell

from .failure import log_failure
from .first_mode import first_mode
from .own_server import OwnServer
from .streams import input_lines, is_terminal, write

PATIENCE = 20.0


def run_session(arguments: argparse.Namespace, profile: Profile, started: float) -> bool:
    """Returns whether it went without an unexpected error."""
    faults, settings = checked(profile), profile.kept_settings.settings
    settings.verbosity = arguments.verbosity or settings.verbosity
    settings.language = arguments.lang or settings.language
    settings.switch = "on" if arguments.switch else settings.switch
    at_keyboard = is_terminal(sys.stdin)
    by_lines = arguments.lines or not (at_keyboard and is_terminal(sys.stdout))
    loop = LineLoop(input_lines, scripted=not at_keyboard) if by_lines else KeyLoop()
    own, lobby = OwnServer(), Lobby(profile.saves, loop.scheduler)
    with lasting_objects():
        first = first_mode(arguments, profile, lobby, own, at_keyboard=at_keyboard)

    with closing(CueLog(arguments.cue_log, started)) as log, responsive():
        with lasting_objects():
            output = _open_output(arguments, profile, log, loop.inbox.post)
        trailing = Trailing(write)
        followed = not by_lines and output.kind == "text" and _cursor_is_followed()
        outlet = TerminalOutlet(
            output,
            TerminalDevices(output, settings, profile.sounds_folder),
            trailing.write if followed else write,
            plain=by_lines or os.environ.get("TERM", "").lower() in ("dumb", "unknown"),
            on_terminal=is_terminal(sys.stdout),
        )
        shell = new_shell(outlet, loop.scheduler, profile, loop.controls)
        failures: list[Exception] = []
        shell.on_failure = partial(_note_failure, failures)
        shell.dialer = TerminalDialer(loop.inbox.post, own.serve)
        notices = [notice for notice in (output.notice, *faults) if notice]
        if arguments.command == "host" and not at_keyboard:
            # A script takes the first line for the link.
            while notices:
                print(notices.pop(0), file=sys.stderr, flush=True)
        patience = 0.0
        try:
            with _quitting_on_interrupt(shell):
                shell.start(first, notices)
                loop.run(shell, outlet)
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
            with suppress(KeyboardInterrupt):
                own.close(linger=bool(patience) and not at_keyboard)
    if isinstance(shell.stopped_by, RefusalError):
        raise shell.stopped_by
    if shell.stopped_by:
        print(shell.stopped_by, file=sys.stderr, flush=True)
    return not (failures or shell.stopped_by)


def _cursor_is_followed() -> bool:
    return windows_reader_runs() or is_running("orca", "brltty")


def _open_output(
    arguments: argparse.Namespace, profile: Profile, log: CueLog, post: Callable[[Task], None]
) -> Output:
    settings, at_keyboard = profile.kept_settings.settings, is_terminal(sys.stdin)
    speech = arguments.speech or (settings.speech if at_keyboard else "text")
    preferences = preferred(settings, profile.sounds_folder, Preferences())
    audible = at_keyboard or speech != "text"
    return Output(speech, preferences, log, post, sounds=not arguments.no_sounds, audible=audible)


def _note_failure(failures: list[Exception], error: Exception) -> str:
    failures[:] = [error]
    text = log_failure(error)
    if not is_terminal(sys.stderr):
        print(text, file=sys.stderr, flush=True)
    return text


@contextmanager
def _quitting_on_interrupt(shell: Shell) -> Iterator[None]:
    try:
        yield
    except KeyboardInterrupt:
        shell.outlet.stop()
        shell.quit()
