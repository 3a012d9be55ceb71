"""The installer and the portable zip, under Wine. The installed game's tests go in their order."""

import shutil
from contextlib import closing
from pathlib import Path
from zipfile import ZipFile

import pytest

from labyrinthus_access import __version__
from labyrinthus_access.games.registry import GAMES
from tests.conftest import require
from tests.rig import wait_for
from tests.rig.hosting import build
from tests.rig.serving import Client
from tests.rig.wine import Wine

KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\LabyrinthusAccess"
KEY_CHECK = Path(__file__).with_name("console_keys.py")
TO_THE_END = "\n" * 3000


@pytest.fixture(scope="module")
def built_for_windows(tmp_path_factory):
    require("makensis", "micromamba", "wine", "Xvfb")
    return build("build_windows.py", tmp_path_factory.mktemp("windows"))


@pytest.fixture(scope="module")
def wine(built_for_windows, tmp_path_factory):
    with closing(Wine(folder := tmp_path_factory.mktemp("wine"))) as running:
        yield running
    shutil.rmtree(folder)


@pytest.fixture(scope="module")
def setup(built_for_windows):
    return built_for_windows / f"Labyrinthus-Access-{__version__}-setup.exe"


@pytest.fixture
def installed(wine, setup):
    folder = wine.user / "AppData/Local/Programs/Labyrinthus Access"
    if not folder.exists():
        wine.run(setup, "/S")
    return folder


def entries(wine):
    return {path.stem: path.read_bytes() for path in wine.user.rglob("Start Menu/**/*.lnk")}


def test_it_installs_silently_for_one_user(wine, installed, setup):
    assert b'level="asInvoker"' in setup.read_bytes()
    assert __version__ in wine.run("reg", "query", KEY, "/v", "DisplayVersion")
    links = entries(wine)
    assert b"labyrinthus.exe" in links.pop("Labyrinthus Access")
    assert b"labyrinthus-page.exe" in links.pop("Labyrinthus Access in the browser")
    assert not links
    licences = (installed / "licences.txt").read_text("utf-8-sig")
    assert licences.startswith("labyrinthus-access") and "PYTHON SOFTWARE FOUNDATION" in licences
    for package in installed.glob("*/Lib/site-packages/*.dist-info"):
        assert package.stem.partition("-")[2] in licences
    assert "GNU LESSER GENERAL PUBLIC LICENSE" in licences
    assert not list(installed.rglob("*espeak*ng*"))
    assert [path.name for path in installed.glob("**/accessible_output2/lib/*")] == [
        "nvdaControllerClient64.dll"
    ]


@pytest.mark.parametrize("game", GAMES)
def test_the_game_plays_saves_and_prints(wine, installed, game):
    program = installed / "labyrinthus.exe"
    started = ("play", game, "--players", "João", "--seed", "1")
    assert "Saved as Zoë" in wine.run(program, *started, lines=f"\nsave Zoë {game}\nquit\n")
    assert " win" in wine.run(program, "resume", f"zoë {game}", lines=TO_THE_END)
    for form, start in (("swell", b"%PDF"), ("brf", b""), ("stl", None)):
        written = wine.folder / f"Zoë {game} {form}"
        assert "Wrote" in wine.run(program, "print", game, "--format", form, "-o", written.name)
        assert written.read_bytes().startswith(start) if start else written.stat().st_size


def test_another_python_has_no_say_and_the_speech_libraries_load(wine, installed):
    others = {"PYTHONHOME": r"C:\nowhere", "PYTHONPATH": r"C:\nowhere"}
    assert "Saving: works" in wine.run(installed / "labyrinthus.exe", "doctor", env=others)
    loading = "import accessible_output2.outputs.nvda, comtypes, prism, pythoncom, pyttsx3, ssl"
    assert wine.run(installed / "labyrinthus-runtime/python.exe", "-I", "-c", loading) == ""


@pytest.mark.parametrize(
    ("game", "speech"), [("labyrinthus", "text"), ("shifting", "reader"), ("doolhof", "voice")]
)
def test_the_keys_of_a_console_reach_the_game(wine, installed, game, speech):
    import pexpect

    python = installed / "labyrinthus-runtime/python.exe"
    arguments = [str(python), "-I", str(KEY_CHECK), "play", game, "--speech", speech]
    with pexpect.spawn("wine", arguments, env=wine.env, timeout=120) as console:
        shown = console.read()
    assert console.exitstatus == 0, shown


def test_the_page_is_served_and_opens_again_and_no_upgrade_starts_meanwhile(wine, installed, setup):
    program, browser = installed / "labyrinthus-page.exe", wine.folder / "browser.bat"
    browser.write_text("@echo Opened %1")
    with wine.start(program, "--no-open") as server:
        try:
            address = server.stdout.readline().split()[-1]
            with closing(Client(address, link={"game": "shifting"})) as client:
                assert client.press("w") and client.view["parts"]
            assert wine.run(program, env={"BROWSER": browser.name}) == f"Opened {address}\n"
            before = wine.files(installed)
            wine.run(setup, "/S", status=2)
            assert wine.files(installed) == before
        finally:
            wine.run("taskkill", "/f", "/im", "python.exe")


def test_an_upgrade_and_the_uninstaller_leave_the_saved_games(wine, installed, setup):
    program, saved = installed / "labyrinthus.exe", wine.user / "AppData/Local/labyrinthus-access"
    wine.run(program, "play", "doolhof", lines="\nsave Friday\nquit\n")
    kept = {path: path.read_bytes() for path in wine.files(saved)}
    outdated = installed / "labyrinthus-runtime/Lib/site-packages/labyrinthus_access/outdated.py"
    outdated.touch()
    wine.run(setup, "/S")
    assert not outdated.exists()
    assert {path: path.read_bytes() for path in wine.files(saved)} == kept
    assert "resumed" in wine.run(program, "resume", "Friday", lines="quit\n")

    kept = wine.files(saved)
    wine.run(installed / "uninstall.exe", "/S")
    wait_for(lambda: not installed.exists(), "the uninstaller", timeout=120)
    wait_for(lambda: wine.start("reg", "query", KEY).wait() == 1, "its key to go")
    assert entries(wine) == {} and wine.files(saved) == kept


def test_the_portable_zip_keeps_its_games_beside_it(wine, built_for_windows):
    stick = wine.folder / "prefix/drive_c/Zoë's stick"
    with ZipFile(built_for_windows / f"Labyrinthus-Access-{__version__}-portable.zip") as archive:
        archive.extractall(stick)
        # Explorer's limit of 260 must leave room for the folder that it is unzipped in.
        assert max(map(len, archive.namelist())) < 160
    before = wine.files()
    wine.run(stick / "Labyrinthus-Access/labyrinthus.exe", "play", "doolhof", lines="\nquit\n")
    moved = (stick / "Labyrinthus-Access").rename(stick / "moved")
    assert " win" in wine.run(moved / "labyrinthus.exe", "resume", lines=TO_THE_END)
    assert list(moved.glob("saved/games/*")) and (moved / "licences.txt").exists()
    assert wine.files() == before
