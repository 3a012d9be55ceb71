"""A folder for each person who shares the computer, with their settings, games and records."""

import json
from contextlib import suppress
from pathlib import Path
from urllib.parse import unquote

from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError, did_you_mean, folded, plain, quoted

from .export import DiskDocuments
from .files import read_text, write_atomically
from .progress import ProgressFile
from .records import Records
from .save_format import parse_line
from .saves import Saves, file_stem
from .settings_file import SettingsFile

FORMAT = 1
PREFIX = "profile-"


class Profile:
    """A store on the disk. The one without a name lives in the home folder itself."""

    def __init__(self, home: Path, name: str = "") -> None:
        self.home = home
        self.name = name
        self.folder = home / "profiles" / f"{PREFIX}{file_stem(name)}" if name else home
        self.kept_settings = SettingsFile(self.folder)
        self.saves = Saves(self.folder)
        self.records = Records(self.folder)
        self.progress = ProgressFile(self.folder)
        self.documents = DiskDocuments()
        self.sounds_folder = home / "sounds"
        """Everyone who shares the computer shares it."""

    def sound_packs(self) -> dict[str, Path]:
        return sound_packs(self.sounds_folder)

    def profile_names(self) -> list[str]:
        return profile_names(self.home)

    def other_profile(self, name: str) -> "Profile":
        return Profile(self.home, name)

    def make_usual(self) -> None:
        """Have the next launch open it."""
        self.folder.mkdir(parents=True, exist_ok=True)
        content = json.dumps({"format": FORMAT, "name": self.name}).encode()
        write_atomically(self.home / "profile.json", content)


def sound_packs(folder: Path) -> dict[str, Path]:
    """The folder of each pack, by its name."""
    with suppress(OSError):
        return {plain(path.name): path for path in sorted(folder.iterdir()) if path.is_dir()}
    return {}


def profile_names(home: Path) -> list[str]:
    folders = (path.name for path in home.glob(f"profiles/{PREFIX}*") if path.is_dir())
    return sorted((plain(unquote(name.removeprefix(PREFIX))) for name in folders), key=folded)


def open_profile(home: Path, name: str | None) -> Profile:
    """With None, the one that was chosen last."""
    known = {folded(one): one for one in ("", *profile_names(home))}
    if name is None:
        return Profile(home, known.get(folded(_usual(home)), ""))
    if folded(name) not in known:
        fault = _("There is no profile {name}.", name=quoted(name))
        raise RefusalError(did_you_mean(fault, name, known, _("Add one in the main menu.")))
    return Profile(home, known[folded(name)])


def _usual(home: Path) -> str:
    with suppress(OSError, RefusalError):
        match parse_line(read_text(home / "profile.json", 1000)):
            case {"name": str(name)}:
                return name
    return ""
