"""The settings that are remembered, in a TOML file that people may edit."""

import tomllib
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from labyrinthus_access.narration.audience import VERBOSITIES
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import (
    RefusalError,
    cause_of,
    did_you_mean,
    folded,
    one_of,
    plain,
    quoted,
    whole_number,
)

from .files import read_text, write_atomically

FORMAT = 1
SIZE_LIMIT = 64_000
SPEECH_MODES = ("auto", "reader", "voice", "text")
SQUARE_STYLES = ("letters", "words")
BOARD_MODES = ("auto", "on", "off")
RATES = range(80, 451)
VOLUMES = range(101)


@dataclass
class Settings:
    verbosity: str = "normal"
    speech: str = "auto"
    voice: str = ""
    rate: int = 200
    volume: int = 70
    squares: str = "letters"
    board: str = "auto"


_READERS: dict[str, Callable[[Any, str], object]] = {
    "verbosity": lambda value, name: one_of(value, VERBOSITIES, name),
    "speech": lambda value, name: one_of(value, SPEECH_MODES, name),
    "voice": lambda value, _name: plain(str(value)),
    "rate": lambda value, name: whole_number(value, RATES, name),
    "volume": lambda value, name: whole_number(value, VOLUMES, name),
    "squares": lambda value, name: one_of(value, SQUARE_STYLES, name),
    "board": lambda value, name: one_of(value, BOARD_MODES, name),
}


class SettingsFile:
    def __init__(self, home: Path) -> None:
        self._path = home / "settings.toml"
        self.settings = Settings()
        self.faults: list[str] = []
        """What couldn't be read, in words for the player."""

        try:
            found = tomllib.loads(self._text())
        except (OSError, RefusalError, ValueError, RecursionError) as error:
            text = _(
                "The settings can't be read, so the defaults are used: {cause}.",
                cause=cause_of(error),
            )
            self.faults.append(text)
            return
        for key, value in found.items():
            try:
                self._read(folded(key), value)
            except RefusalError as refusal:
                self.faults.append(_("In the settings file: {fault}", fault=refusal))

    def _text(self) -> str:
        try:
            return read_text(self._path, SIZE_LIMIT)
        except (FileNotFoundError, NotADirectoryError):
            return ""

    def _read(self, name: str, value: object) -> None:
        if name in _READERS:
            setattr(self.settings, name, _READERS[name](value, name))
        elif name != "format":
            fault = _("There is no setting {name}.", name=quoted(name))
            raise RefusalError(did_you_mean(fault, name, _READERS))

    def remember(self, name: str) -> None:
        """Write one setting, and leave the rest of the file as it is, comments included."""
        import tomlkit

        try:
            document = tomlkit.parse(self._text())
        except (RefusalError, ValueError, RecursionError, tomlkit.exceptions.TOMLKitError):
            self._set_aside()
            document = tomlkit.document()
        keys = {folded(key): key for key in document}
        if "format" not in keys:
            document["format"] = FORMAT
        document[keys.get(name, name)] = getattr(self.settings, name)
        write_atomically(self._path, tomlkit.dumps(document).encode())

    def _set_aside(self) -> None:
        """Keep a broken file under another name, so that what a person typed is not lost."""
        number = 1
        while (kept := self._path.with_name(f"settings.broken-{number}.toml")).exists():
            number += 1
        self._path.replace(kept)
