"""Makes a printed set and says what was written, for the menu and the command line alike."""

import time
from collections.abc import Callable
from typing import Any

from labyrinthus_access.core.rules import Options
from labyrinthus_access.games.protocol import Game
from labyrinthus_access.narration.cues import joined
from labyrinthus_access.narration.language import _
from labyrinthus_access.tactile.order import SUFFIXES, Order

PROGRESS_INTERVAL = 1.0


def usual_name(game: Game[Any], order: Order) -> str:
    """Of the set's file or folder."""
    return f"{game.name}-{order.format}{SUFFIXES.get(order.format, '')}"


def write_set(
    game: Game[Any],
    options: Options,
    order: Order,
    write: Callable[[bytes | dict[str, bytes]], str],
    tell: Callable[[str], None],
) -> list[str]:
    """Returns what was written and where, then the steps. ``tell`` gets the progress."""
    from labyrinthus_access.tactile.formats import make

    last = time.monotonic()

    def progress(done: int, count: int) -> None:
        nonlocal last
        if done < count and time.monotonic() - last >= PROGRESS_INTERVAL:
            last = time.monotonic()
            tell(_("{percent} percent.", percent=100 * done // count))

    made = make(game.set_up(options, game.seats[0]).print_set(), order, progress)
    return [joined((write(made.content), made.summary)), *made.steps]
