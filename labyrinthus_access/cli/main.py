"""Runs a command, and turns every failure into words and an exit status."""

import argparse
import os
import sys
import time
from collections.abc import Sequence
from contextlib import suppress

from labyrinthus_access.narration.language import use_language
from labyrinthus_access.narration.refusal import RefusalError, folded
from labyrinthus_access.storage.files import home_folder
from labyrinthus_access.storage.profiles import Profile, open_profile
from labyrinthus_access.terminal.interpreter import lasting_objects

from .arguments import read_arguments
from .early_flags import early_value
from .failure import log_failure
from .streams import is_terminal, prepare_output

SUCCESS, FAILURE, BAD_INPUT = 0, 1, 2


def run(argv: Sequence[str] | None) -> int:
    started = time.monotonic()
    arguments = sys.argv[1:] if argv is None else list(argv)
    prepare_output()
    profile = None
    try:
        profile = _open_profile(arguments)
        return _dispatch(read_arguments(arguments), profile, started)
    except SystemExit as done:  # --help and --version
        return int(done.code or SUCCESS)
    except RefusalError as refusal:
        _complain(str(refusal), arguments, profile)
        return BAD_INPUT
    except KeyboardInterrupt:
        return FAILURE
    except BrokenPipeError:
        # The reader has gone. Without this, Python would complain as it flushes on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILURE
    except Exception as error:
        _complain(log_failure(error), arguments, profile)
        return FAILURE


def _open_profile(arguments: Sequence[str]) -> Profile:
    """It is opened ahead of the parser, since it knows the language of all that follows."""
    flagged = folded(early_value(arguments, "--lang") or "")
    use_language(flagged)
    name = early_value(arguments, "--profile")
    profile = open_profile(home_folder(), name)
    use_language(flagged or profile.kept_settings.settings.language)
    # Its faults have to be worded again, in the language that it names.
    return open_profile(profile.home, name) if profile.kept_settings.faults else profile


def _dispatch(arguments: argparse.Namespace, profile: Profile, started: float) -> int:
    # Each command imports only what it needs, to keep the time to the first word short.
    if arguments.command == "analyse":
        from .analyse import analyse

        return SUCCESS if analyse(arguments.game, arguments.file) else BAD_INPUT
    if arguments.command == "simulate":
        from .simulate import simulate

        simulate(arguments)
    elif arguments.command == "print":
        from .printing import print_set

        print_set(arguments, profile)
    elif arguments.command == "board":
        from .printing import write_board

        write_board(arguments, profile)
    elif arguments.command == "records":
        from .records import print_records

        print_records(profile)
    elif arguments.command == "replay" and arguments.output:
        from .records import print_history

        print_history(arguments, profile)
    elif arguments.command == "puzzle" and arguments.json:
        from .puzzles import print_puzzle

        print_puzzle(arguments, profile)
    elif arguments.command == "serve":
        with lasting_objects():
            from .serve import serve

        serve(arguments)
    elif arguments.command == "doctor":
        from .doctor import doctor

        doctor(profile)
    else:
        with lasting_objects():
            from .session import run_session

        return SUCCESS if run_session(arguments, profile, started) else FAILURE
    return SUCCESS


def _complain(text: str, arguments: Sequence[str], profile: Profile | None) -> None:
    with suppress(OSError):
        print(text, file=sys.stderr, flush=True)
    text_only = "--speech text" in " ".join(arguments).replace("=", " ").lower()
    if is_terminal(sys.stderr) and not text_only:
        from .aloud import say_aloud

        with suppress(Exception, KeyboardInterrupt):
            say_aloud([text], profile)
