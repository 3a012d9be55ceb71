"""The results of finished games: a line of JSON for each, which is only ever appended."""

import json
from pathlib import Path

from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError, plain, unreadable

from .files import read_text
from .save_format import NAME_LIMIT, parse_line
from .store import Result

FORMAT = 1
SIZE_LIMIT = 20_000_000


class Records:
    def __init__(self, home: Path) -> None:
        self._path = home / "records.jsonl"

    def read(self) -> tuple[list[Result], list[str]]:
        """The results, and what the player should know about lines that couldn't be read."""
        try:
            text = read_text(self._path, SIZE_LIMIT)
        except (FileNotFoundError, NotADirectoryError):
            return [], []
        except (OSError, RefusalError) as error:
            return [], [str(unreadable(self._path, error))]
        lines = {n: _result(line) for n, line in enumerate(text.split("\n"), 1) if line.strip()}
        damaged = [number for number, result in lines.items() if result is None][:1]
        faults = [
            _("Line {n} of the records can't be read, and is left out.", n=n) for n in damaged
        ]
        return list({result.id: result for result in lines.values() if result}.values()), faults

    def add(self, result: Result) -> None:
        self._path.parent.mkdir(parents=True, exist_ok=True)
        with self._path.open("a+b") as file:
            # A write that was cut short must not spoil the next.
            file.seek(max(file.tell() - 1, 0))
            lead = b"" if file.read(1) in (b"", b"\n") else b"\n"
            file.write(lead + json.dumps({"format": FORMAT, **result._asdict()}).encode() + b"\n")


def _result(line: str) -> Result | None:
    def names(values: list[object]) -> list[str]:
        return [plain(str(name)[:NAME_LIMIT]) for name in values]

    match parse_line(line):
        case {
            "format": 1,
            "id": str(name),
            "game": str(game),
            "options": dict(options),
            "people": list(people),
            "bots": int(bots),
            "winners": list(winners),
            "turns": int(turns),
        }:
            chosen = {key: plain(str(value)) for key, value in options.items()}
            return Result(name, game, chosen, names(people), bots, names(winners), turns)
    return None
