"""Maze games for blind and low-vision players.

The public interface is the command line and the names in ``__all__``. All submodules are private.
"""

import gc
from collections.abc import Sequence

__all__ = ["__version__", "main"]

__version__ = "0.1.0"


def main(argv: Sequence[str] | None = None) -> int:
    """Run the ``labyrinthus`` command with these arguments, and return its exit status."""
    from .terminal.interpreter import lasting_objects

    with lasting_objects():
        from .cli.main import run
    try:
        return run(argv)
    finally:
        gc.unfreeze()
