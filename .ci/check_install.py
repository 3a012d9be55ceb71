"""Installs the wheel and the repository afresh, and checks that each one works."""

import os
import subprocess
import sys
import tempfile
import time
import venv
from contextlib import closing
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from tests.rig.serving import Client, Served  # noqa: E402
from tests.rig.sound import Recorder, SoundServer  # noqa: E402

PLAY = ["play", "labyrinthus", "--players", "Ana", "--bots", "1", "--seed", "1"]
CATALOGUE = (
    "from labyrinthus_access.narration import language as l; print(l._catalogue('en').info())"
)


def check(folder: Path, requirement: str, server: SoundServer, recorder: Recorder) -> None:
    venv.create(folder, with_pip=True)
    env = os.environ | server.env | {"LABYRINTHUS_HOME": str(folder / "home")}

    def run(program: str, *arguments: str, lines: str = "") -> str:
        command = [folder / "bin" / program, *arguments]
        return subprocess.check_output(command, input=lines, text=True, cwd=folder, env=env)

    run("pip", "install", "-q", requirement)
    assert "wins!" in run("labyrinthus", *PLAY, lines="\n" * 3000)
    assert "'language': 'en'" in run("python", "-c", CATALOGUE)
    installed = {path.name for path in folder.glob("lib/*/*/labyrinthus_access/sounds/*")}
    assert installed == {path.name for path in ROOT.glob("sounds/*.wav")}
    start = time.monotonic()
    run("labyrinthus", *PLAY, "--speech", "voice", "--no-sounds", lines="quit\n")
    assert recorder.sound_times(start)
    for game in ("shifting", "doolhof"):
        assert " win" in run("labyrinthus", "play", game, "--seed", "1", lines="\n" * 3000)
    for game in ("labyrinthus", "shifting", "doolhof"):
        assert '"solution"' in run("labyrinthus", "puzzle", game, "--level", "10", "--json")
    for game, name in (("labyrinthus", "swell"), ("shifting", "stl")):
        assert "Wrote" in run("labyrinthus", "print", game, "--format", name)
    hosting = (
        "host",
        "doolhof",
        "--people",
        "1",
        "--seed",
        "1",
        "--host",
        "127.0.0.1",
        "--port",
        "0",
    )
    assert " win" in run("labyrinthus", *hosting, lines="\n" * 3000)
    check_page(folder)
    print(f"plays, speaks, prints and serves: {requirement}")


def check_page(folder: Path) -> None:
    static = [*ROOT.glob("labyrinthus_access/web/static/*.*")]
    names = ["", "regular.ttf", "sounds/bump.wav", *(p.name for p in static if p.suffix != ".html")]
    served = Served(folder / "home", program=[folder / "bin/labyrinthus"])
    try:
        for name in names:
            assert build_opener(ProxyHandler({})).open(served.address + name).read(), name
        for game in ("labyrinthus", "shifting", "doolhof"):
            with closing(Client(served.address, link={"game": game})) as client:
                assert client.press("w")
                assert client.view["parts"]
    finally:
        errors = served.kill()
    assert errors == ""


def main() -> None:
    with (
        tempfile.TemporaryDirectory() as name,
        closing(SoundServer()) as server,
        closing(Recorder(server)) as recorder,
    ):
        pip = [sys.executable, "-m", "pip"]
        subprocess.run([*pip, "wheel", "-q", "--no-deps", "-w", name, ROOT], check=True)
        check(Path(name, "wheel"), str(next(Path(name).glob("*.whl"))), server, recorder)
        check(Path(name, "git"), f"git+{ROOT.as_uri()}", server, recorder)


if __name__ == "__main__":
    main()
