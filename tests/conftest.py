import io
import json
import os
import shutil
import sys
from contextlib import closing
from random import Random
from typing import NamedTuple

import pytest
from hypothesis import settings

from labyrinthus_access import main
from labyrinthus_access.narration.controls import LINES
from labyrinthus_access.narration.language import LANGUAGES, use_language
from labyrinthus_access.storage.profiles import Profile
from labyrinthus_access.table import seating
from labyrinthus_access.table.rooms import plans
from tests.rig.browser import AXE, Visitor, launch
from tests.rig.player import Player
from tests.rig.seclusion import seclude

settings.register_profile("quick", derandomize=True, database=None, deadline=None, max_examples=40)
settings.load_profile("quick")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Whatever starts the real program, a sound server or a build is slow."""
    slow = {"terminal", "sound_server", "served", "built_site", "built_for_windows"}
    for item in items:
        if slow & set(item.fixturenames):
            item.add_marker(pytest.mark.slow)


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    return seclude(tmp_path, monkeypatch)


@pytest.fixture(autouse=True)
def _same_luck(monkeypatch):
    """Games that are given no seed in this process get the same seeds at every run."""
    rng = Random(2)
    for module in (seating, plans):
        monkeypatch.setattr(module, "SystemRandom", lambda: rng)


@pytest.fixture(params=LANGUAGES)
def language(request, home, monkeypatch):
    """Runs a test in each language, as the system's."""
    monkeypatch.setenv("LANGUAGE", request.param)
    use_language(request.param)
    yield request.param
    use_language("en")


class Run(NamedTuple):
    status: int
    lines: list[str]
    error: str

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def json(self):
        return [json.loads(line) for line in self.lines]


@pytest.fixture
def run(monkeypatch, capsys):
    """Runs the command in this process, with text or bytes piped in."""

    def command(arguments, piped=""):
        data = piped if isinstance(piped, bytes) else piped.encode()
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BufferedReader(io.BytesIO(data))))
        status = main(arguments.split() if isinstance(arguments, str) else arguments)
        captured = capsys.readouterr()
        return Run(status, captured.out.splitlines(), captured.err)

    return command


def require(*programs, also=None):
    """Skip where a real part is not installed. CI installs them all, so there it is a failure."""
    missing = [name for name in programs if not shutil.which(name)]
    missing += [also.name] if also and not also.exists() else []
    if missing or sys.platform != "linux":
        outcome = pytest.fail if os.environ.get("LABYRINTHUS_REQUIRE_RIG") else pytest.skip
        outcome(f"needs Linux with {', '.join(missing or programs)}")


@pytest.fixture
def sound_server():
    require("pulseaudio", "parec")
    from tests.rig.sound import SoundServer

    with closing(SoundServer()) as server:
        yield server


@pytest.fixture
def deep_buffer(sound_server):
    """Whatever plays from now on is far enough ahead that a late turn on a core leaves no gap."""
    sound_server.env["PULSE_LATENCY_MSEC"] = "200"


@pytest.fixture
def speech_server(sound_server):
    require("speech-dispatcher")
    from tests.rig.sound import SpeechServer

    with closing(SpeechServer(sound_server, logged=True)) as server:
        yield server


@pytest.fixture
def recorder(sound_server):
    from tests.rig.sound import Recorder

    with closing(Recorder(sound_server)) as recording:
        yield recording


@pytest.fixture
def terminal(tmp_path):
    if sys.platform == "win32":
        pytest.skip("needs a pseudo-terminal")
    from tests.rig.terminal import Terminal

    opened = []

    def launch(arguments, *servers, env=None, keys=True, **more):
        env = {name: value for server in servers for name, value in server.env.items()} | (
            env or {}
        )
        words = arguments.split(" ") if isinstance(arguments, str) else arguments
        opened.append(Terminal(list(filter(None, words)), tmp_path, env, **more))
        return opened[-1].ready() if keys else opened[-1]

    yield launch
    for game in opened:
        game.close()


@pytest.fixture
def served(home):
    from tests.rig.serving import Served

    server = Served(home)
    yield server
    assert server.kill() == ""


@pytest.fixture(scope="module")
def playwright():
    require("chromium", also=AXE)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as running:
        yield running


@pytest.fixture(scope="module")
def chromium(playwright):
    with closing(launch(playwright)) as browser:
        yield browser


@pytest.fixture
def address(served):
    return served.address


@pytest.fixture
def visit(chromium, address):
    """Makes a visitor with a browser profile of their own."""
    visitors = []

    def visitor(**how):
        visitors.append(Visitor(chromium, address, **how))
        return visitors[-1]

    yield visitor
    for one in visitors:
        one.context.close()
    assert [error for one in visitors for error in one.errors] == []


@pytest.fixture
def player(request, home):
    """Someone at the keys, in the language of the test."""
    if "language" in request.fixturenames:
        request.getfixturevalue("language")
    return Player(Profile(home))


@pytest.fixture
def typist(home):
    """Someone who types whole lines."""
    return Player(Profile(home), LINES)
