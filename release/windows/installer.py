"""Has NSIS pack the installer, with our own sentences in each language."""

from pathlib import Path

from building import RELEASE, run
from PIL import Image

from labyrinthus_access import __version__
from labyrinthus_access.narration.language import LANGUAGES, _, speaking

from .runtime import RUNTIME

NSIS_LANGUAGES = {"en": "English", "pt": "PortugueseBR", "nl": "Dutch", "es": "Spanish"}


def _words() -> dict[str, str]:
    """NSIS brings those of the buttons and the progress."""
    return {
        "Welcome": _(
            "This installs three maze games for blind and low-vision players. It installs them for "
            "you alone, and needs no administrator. Any saved games are kept."
        ),
        "Finished": _(
            "The Start menu now has the game, and the same game as a page in your browser."
        ),
        "PageEntry": _("Labyrinthus Access in the browser"),
        "Running": _("The game is running. Close it, and then try again."),
        "Removing": _("This removes the game. Your saved games, settings and records stay."),
        "TooOld": _("The game needs Windows 10 or newer, in 64 bits."),
    }


def _quoted(text: str) -> str:
    return '"' + text.replace("$", "$$").replace('"', '$\\"') + '"'


def _languages() -> str:
    lines, removals = [], []
    for language in LANGUAGES:
        name = NSIS_LANGUAGES[language]
        lines.append(f"!insertmacro MUI_LANGUAGE {name}")
        with speaking(language):
            words = _words()
        for key, text in words.items():
            lines.append(f"LangString {key} ${{LANG_{name.upper()}}} {_quoted(text)}")
        removals.append(f'Delete "$SMPROGRAMS\\{words["PageEntry"]}.lnk"')
    # Windows may have had another language when the entry was made.
    return "\n".join((*lines, "!macro RemovePageEntries", *removals, "!macroend", ""))


def write_installer(program: Path, output: Path, work: Path) -> None:
    (work / "languages.nsh").write_text(_languages(), "utf-8-sig")
    Image.open(RELEASE / "icon.png").save(program / RUNTIME / "labyrinthus.ico")
    kilobytes = sum(path.stat().st_size for path in program.rglob("*")) // 1024
    values = {"VERSION": __version__, "RUNTIME": RUNTIME, "KILOBYTES": kilobytes}
    paths = {"PROGRAM": program, "OUTPUT": output, "WORK": work}
    defined = [f"-D{name}={value}" for name, value in (*values.items(), *paths.items())]
    script = Path(__file__).with_name("installer.nsi")
    run("makensis", "-V2", "-WX", *defined, script, LC_ALL="C.UTF-8")
