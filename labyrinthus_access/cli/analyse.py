"""The ``analyse`` command: positions in as JSON Lines, one answer out for each."""

import json
from collections.abc import Iterable
from pathlib import Path
from typing import Any

from labyrinthus_access.games.protocol import Game
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.nesting import shallow
from labyrinthus_access.narration.refusal import RefusalError, folded, plain, unreadable

from .streams import input_lines, lines_of, write

LINE_LIMIT = 100_000


def analyse(game: Game[Any], file: str | None) -> bool:
    """Answer every line. Returns whether all of them were good."""
    if file in (None, "-"):
        return _answer_all(game, input_lines(LINE_LIMIT))
    try:
        stream = Path(str(file)).open(encoding="utf-8")  # noqa: SIM115
    except OSError as error:
        raise unreadable(file, error) from None
    with stream:
        return _answer_all(game, lines_of(stream, LINE_LIMIT))


def _answer_all(game: Game[Any], lines: Iterable[str | None]) -> bool:
    all_good = True
    for number, line in enumerate(lines, start=1):
        if line is not None and not plain(line):
            continue
        try:
            answer = game.analyse(_position(line))
        except RefusalError as refusal:
            answer, all_good = {"error": _("Line {n}: {fault}", n=number, fault=refusal)}, False
        write(json.dumps(answer) + "\n")
    return all_good


def _position(line: str | None) -> dict[str, Any]:
    if line is None:
        raise RefusalError(_("A line can have at most {count} letters.", count=LINE_LIMIT))
    try:
        position = json.loads(shallow(plain(line)))
    except (ValueError, RecursionError) as error:
        cause = _("there is a mistake at letter {n}", n=getattr(error, "colno", 1))
        raise RefusalError(_("This is not JSON: {cause}.", cause=cause)) from None
    if not isinstance(position, dict):
        raise RefusalError(_("A position must be a JSON object."))
    return {folded(key): value for key, value in position.items()}
