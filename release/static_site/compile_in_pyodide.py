"""Packs the game for the site. It runs in Pyodide, and fails if the game doesn't load there.

Compiling at each visit would take most of the wait, so all that the game loads is compiled here.
"""

import json
import marshal
import sys
from importlib import import_module
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

INSTALLED, OUTPUT = Path("/installed"), Path("/output")
GAME = "labyrinthus_access"
WHOLE = (GAME, "ftfy", "tomlkit")
"""Of the other libraries, only the modules that drawing the boards has loaded are packed."""

LEFT_OUT = (
    *(f"{GAME}/{part}/" for part in ("cli", "terminal", "sounds", "web/server", "web/static")),
    f"{GAME}/__main__.py",
    "ftfy/cli.py",
)
ELSEWHERE = {
    *("accessible_output2", "filelock", "manifold3d", "miniaudio", "msgspec", "numpy"),
    *("prompt_toolkit", "pyttsx3", "reportlab", "websockets"),
}
"""A module that needs one of these is for a server, a terminal or a printer."""

NEVER_USED = (
    *("_pyrepl/", "concurrent/", "ctypes/", "dbm/", "email/", "http/", "multiprocessing/"),
    *("sqlite3/", "unittest/", "wsgiref/", "xmlrpc/", "zoneinfo/"),
    *("doctest.py", "ftplib.py", "imaplib.py", "mailbox.py", "pdb.py", "pydoc.py", "smtplib.py"),
)
"""Python's own modules that would only lengthen the first visit."""


def load_the_game() -> None:
    sys.dont_write_bytecode = True
    for name in ("lzma", "difflib", "_strptime", "encodings.utf_8_sig"):
        import_module(name)
    sys.path.append(str(INSTALLED))
    sys.modules.update(dict.fromkeys(ELSEWHERE))  # type: ignore[arg-type]
    for name in whole_packages():
        if name.endswith(".py"):
            try:
                import_module(name.removesuffix(".py").removesuffix("/__init__").replace("/", "."))
            except ModuleNotFoundError as error:
                if str(error.name).partition(".")[0] not in ELSEWHERE:
                    raise
    import_module(f"{GAME}.web.site.pyodide_browser")
    draw_each_board()


def draw_each_board() -> None:
    """Some libraries load their modules only as they work."""
    from labyrinthus_access.games.registry import GAMES
    from labyrinthus_access.web.site.runner import Runner

    for game in GAMES:
        sent: list[str] = []
        browser: Any = SimpleNamespace(send=sent.append, publish=None)
        place = {"heard": -1, "link": {"game": game}, "bookmark": {}, "offset": 0}
        device = {"languages": [], "buttons": False, "clipboard": False}
        Runner(browser, "/tmp/home").receive(json.dumps({"type": "hello", **place, **device}))
        assert any("shapes" in json.loads(text) for text in sent), f"{game} has no picture"


def whole_packages() -> list[str]:
    paths = (path for name in WHOLE for path in (INSTALLED / name).rglob("*") if path.is_file())
    names = (path.relative_to(INSTALLED).as_posix() for path in paths)
    return sorted(n for n in names if not n.startswith(LEFT_OUT) and "__pycache__" not in n)


def loaded_from(place: Path | str) -> set[str]:
    files = (str(getattr(module, "__file__", "")) for module in list(sys.modules.values()))
    return {file.removeprefix(f"{place}/") for file in files if file.startswith(f"{place}/")}


def add(archive: ZipFile, name: str, content: bytes, *, compiled: bool) -> None:
    """With no date, so that the same release gives the same bytes."""
    if compiled:
        code = compile(content, name, "exec", dont_inherit=True, optimize=2)
        name, content = f"{name}c", MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
    archive.writestr(ZipInfo(name), content, archive.compression, 9)


def main() -> None:
    library = next(path for path in sys.path if path.endswith(".zip"))
    load_the_game()
    loaded, own = loaded_from(INSTALLED), loaded_from(library)
    data = (name for name in whole_packages() if not name.endswith(".py"))
    with ZipFile(OUTPUT / "game.zip", "w") as archive:
        for name in sorted({*loaded, *data}):
            add(archive, name, (INSTALLED / name).read_bytes(), compiled=name.endswith(".py"))
    with (
        ZipFile(library) as source,
        ZipFile(OUTPUT / "python_stdlib.zip", "w", ZIP_DEFLATED) as archive,
    ):
        for name in source.namelist():
            if name in own or not name.startswith(NEVER_USED):
                add(archive, name, source.read(name), compiled=name in own)


main()
