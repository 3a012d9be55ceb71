"""The two programs that a player starts. Each is pip's usual launcher, with start.py inside."""

from importlib.resources import files
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

from .runtime import RUNTIME

PROGRAMS = {"labyrinthus.exe": [], "labyrinthus-page.exe": ["serve"]}
# With -I, no other Python on the computer has a say in this one.
FIRST_LINE = f"#!<launcher_dir>\\{RUNTIME}\\python.exe -I\n"


def write_launchers(folder: Path, *, portable: bool) -> None:
    launcher = (files("distlib") / "t64.exe").read_bytes()
    for name, command in PROGRAMS.items():
        script = BytesIO()
        with ZipFile(script, "w") as archive:
            archive.write(Path(__file__).with_name("start.py"), "start.py")
            call = f"from start import start\nstart({command}, portable={portable})\n"
            archive.writestr("__main__.py", call)
        (folder / name).write_bytes(launcher + FIRST_LINE.encode() + script.getvalue())
