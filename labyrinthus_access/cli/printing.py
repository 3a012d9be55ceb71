"""The ``print`` and ``board`` commands."""

import argparse
import sys
from functools import partial
from pathlib import Path

from labyrinthus_access.narration.language import _, either
from labyrinthus_access.narration.refusal import RefusalError, plain
from labyrinthus_access.storage.export import DiskDocuments, export
from labyrinthus_access.storage.profiles import Profile
from labyrinthus_access.tactile.order import FORMATS, Order, check
from labyrinthus_access.ui.menus.print_job import usual_name, write_set

from .reporting import advising_force, report


def print_set(arguments: argparse.Namespace, profile: Profile) -> None:
    if arguments.format is None:
        raise RefusalError(_("Add --format with {formats}.", formats=either(FORMATS)))
    order = Order(
        arguments.format,
        arguments.paper,
        in_colour=not arguments.black_and_white,
        contracted=arguments.braille == "contracted",
        parts=arguments.parts,
        players=arguments.players,
    )
    check(order, arguments.game.seats[-1])
    path = arguments.output or Path(usual_name(arguments.game, order))
    _progress(_("Making the set."))
    with advising_force():
        write = partial(DiskDocuments().write, path, replace=arguments.force)
        told = write_set(arguments.game, arguments.options, order, write, _progress)
    report(told, spoken=2, profile=profile)


def write_board(arguments: argparse.Namespace, profile: Profile) -> None:
    game = arguments.game
    if game.board_file is None:
        raise RefusalError(_("{game} has no board file to correct.", game=_(game.title)))
    path = arguments.output or Path(f"{game.name}-board.toml")
    with advising_force():
        export(path, game.board_file.text(arguments.options).encode(), replace=arguments.force)
    text = _(
        "Wrote {path}. Correct it, then give it to play or print with --board.",
        path=plain(str(path)),
    )
    report([text], spoken=1, profile=profile)


def _progress(text: str) -> None:
    print(text, file=sys.stderr, flush=True)
