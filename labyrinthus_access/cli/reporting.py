"""How a command that writes something tells the outcome."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

from labyrinthus_access.narration.cues import joined
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.storage.export import ExistsError
from labyrinthus_access.storage.profiles import Profile

from .streams import is_terminal, write


def report(lines: list[str], spoken: int, profile: Profile) -> None:
    write("".join(f"{line}\n" for line in lines))
    if is_terminal(sys.stdout):
        from .aloud import say_aloud

        say_aloud(lines[:spoken], profile)


@contextmanager
def advising_force() -> Iterator[None]:
    try:
        yield
    except ExistsError as refusal:
        raise RefusalError(joined((str(refusal), _("Add --force to replace it.")))) from None
