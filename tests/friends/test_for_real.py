"""A real terminal, a real browser and a bot at one table."""

import re
import subprocess
import time
from contextlib import closing
from pathlib import Path

import pytest

from labyrinthus_access.narration.language import _, speaking
from labyrinthus_access.storage.profiles import Profile
from tests.conftest import require
from tests.rig import wait_for
from tests.rig.browser import DESK, PHONE, Visitor
from tests.rig.proxy import NGINX, Proxied
from tests.rig.relay import Relay

pytestmark = pytest.mark.slow
GAMES = {
    "labyrinthus": "--pieces 1 --seed 4",
    "shifting": "--cards 2 --assist guide --seed 1",
    "doolhof": "--board small --seed 1",
}
TEXT = "--speech text --no-sounds"


def worded(language, message, **fields):
    with speaking(language):
        return _(message, **fields)


@pytest.fixture
def phone(chromium):
    """Opens a link in a browser of its own."""
    visitors = []

    def open_link(link, name=None, **how):
        visitors.append(visitor := Visitor(chromium, link, ignore_https_errors=True, **how))
        visitor.open(speech=None)
        if name:
            visitor.page.locator("#question button[value=reader]").click()
            write(visitor, name)
        return visitor

    yield open_link
    for visitor in visitors:
        visitor.context.close()
    assert [error for visitor in visitors for error in visitor.errors] == []


@pytest.fixture
def proxied(tmp_path):
    require("openssl", also=Path(NGINX))
    sites = []
    yield lambda **how: sites.append(Proxied(tmp_path, **how)) or sites[-1]
    assert [site.close() for site in sites] == [""]


def write(visitor, text):
    visitor.page.locator("#line").fill(text)
    visitor.page.keyboard.press("Enter")
    visitor.settle()


def link_of(host):
    return re.search(r"http\S+", host.hear("?table="))[0]


def finish(home, host, visitor, language):
    """Each presses Enter or the main button whenever the server waits for them."""
    own_turn, over = (worded(language, text) for text in ("Your turn.", "The game is over."))
    records = Profile(home).records
    for _key in range(3000):
        title = visitor.text("title")
        if over in title:
            return wait_for(lambda: records.read()[0], "the terminal's record")
        if title.startswith(own_turn):
            visitor.use(visitor.page.locator("#main"))
        elif "Ana" in title:
            host.press("enter")
            visitor.settle()
    raise AssertionError(title)


def check_game(home, server_home, host, visitor):
    (result,) = finish(home, host, visitor, "nl")
    assert (result.people, result.bots) == (["Ana", "Bo"], 1)
    host.hear(worded("pt", "{name} wins!", name="").strip())
    assert worded("nl", "{name} wins!", name="").strip() in visitor.text("history")
    assert "Sua vez." in host.texts() and "beurt" not in " ".join(host.texts())
    (folder,) = server_home.glob("browsers/*")
    assert Profile(folder).records.read()[0][0].id == result.id


@pytest.mark.parametrize("game", GAMES)
def test_a_terminal_hosts_on_its_own_network(terminal, phone, home, game):
    own = "--name Ana --bots 1 --host 127.0.0.1 --port 0"
    host = terminal(f"host {game} {GAMES[game]} {own} --lang pt {TEXT}")
    check_game(home, home, host, phone(link_of(host), "Bo", locale="nl", **PHONE))
    host.send("c-c")
    assert host.wait() == 0


def test_through_nginx_with_tls(terminal, phone, proxied, home, run):
    site = proxied()
    untrusted = run(f"host doolhof --server {site.address}")
    assert (untrusted.status, "can't be trusted" in untrusted.error) == (1, True)
    arguments = f"host shifting {GAMES['shifting']} --name Ana --bots 1 --lang pt {TEXT}"
    trusting = {"SSL_CERT_FILE": str(site.certificate)}
    host = terminal(f"{arguments} --server {site.address}", env=trusting)
    assert link_of(host).startswith(f"{site.address}?table=")
    visitor = phone(link_of(host), "Bo", locale="nl")
    assert visitor.context.cookies()[0]["secure"]
    check_game(home, site.servers[0].home, host, visitor)


def host_on_page(visitor, name="Ana"):
    for button in ("With my screen reader", "Play with friends", "Host a table", "Open the table"):
        visitor.press(button)
    write(visitor, name)
    visitor.page.locator("#link").wait_for()
    return visitor.text("link")


def test_two_processes_are_routed_by_the_code(phone, proxied):
    site, seated = proxied(processes=2), {}
    for _table in range(20):
        host = phone(site.address)
        code = host_on_page(host).rpartition("=")[2]
        seated.setdefault(code >= "m", (host, code))
        if len(seated) == 2:
            break
    guests = {}
    for second, (host, code) in seated.items():
        # It starts at the other process, so the typed code has to take it across.
        guest = guests[second] = phone(site.address)
        guest.page.goto(f"{site.address}?table={seated[not second][1]}&watch"), guest.settle()
        for button in ("With my screen reader", "Cancel", "Play with friends", "Join a table"):
            guest.press(button)
        guest.page.locator("#line").fill(code.replace("-", " "))
        with guest.page.expect_navigation():
            guest.page.keyboard.press("Enter")
        guest.settle(), write(guest, "Bo")
        host.wait_to_hear("Bo has joined.")
    assert site.servers[0].kill() == ""
    seated[True][0].press("Draw")
    guests[True].wait_to_hear("Ana, ")
    guests[False].page.locator("#notice").wait_for()
    site.servers[0].start()
    guests[False].page.locator("#notice").wait_for(state="hidden")
    seated[False][0].wait_to_hear("You are back at your table.")
    seated[False][0].press("Draw")
    guests[False].wait_to_hear("Ana, ")


def test_a_page_hosts_with_a_qr_code_and_the_clipboard(served, phone, terminal, tmp_path):
    require("zbarimg")
    host = phone(
        served.address, permissions=["clipboard-read", "clipboard-write"], color_scheme="dark"
    )
    link = host_on_page(host, "<i>Ana</i>")
    host.wait_to_hear("The link is on the clipboard.")
    assert host.page.evaluate("navigator.clipboard.readText()") == link
    host.page.locator("#qr").screenshot(path=tmp_path / "qr.png")
    read = subprocess.run(["zbarimg", "-q", "--raw", tmp_path / "qr.png"], capture_output=True)
    assert read.stdout.decode().strip() == link
    guest = terminal(["join", link, "--name", "\x1b[5mBo", *TEXT.split()])
    guest.hear("You are at the table of <i>Ana</i>.")
    host.page.locator("#main").wait_for(), host.press("Chat"), host.press("Type a message")
    host.page.locator("#line").fill("half a")
    guest.send("'"), guest.hear("Message:")
    guest.send("\x1b[200~<img src=x onerror=alert(1)>\x1b[201~"), guest.send("enter")
    guest.hear("says: <img")
    host.settle()
    assert (host.page.input_value("#line"), host.focus) == ("half a", "line")
    write(host, "\x1b[2J\x1b]0;x\x07hi")
    host.wait_to_hear("[5mBo says: <img src=x onerror=alert(1)>")
    guest.hear("says: [2J ]0;x hi")
    assert host.page.locator("main img, main i").count() == 0
    assert not re.search(rb"\x1b\[5m|\x1b\[2J|\x1b]0|\x07", guest.raw)


@pytest.mark.parametrize("device", [DESK, {"viewport": {"width": 320, "height": 600}}], ids=str)
def test_the_screens_of_a_table_pass_axe_and_keep_the_focus(served, phone, device):
    def check(visitor, *buttons):
        for button in ("", *buttons):
            visitor.press(button) if button else visitor.settle()
            # Otherwise axe-core counts a button that has scrolled half under the dock as small.
            visitor.page.evaluate("scrollTo(0, 0)")
            assert (visitor.violations(), bool(visitor.focus)) == ([], True), button
            assert visitor.page.evaluate("document.documentElement.scrollWidth <= innerWidth")

    host = phone(served.address, **device)
    link = host_on_page(host)
    check(host, "The invitation", "Back", "The table's options", "Back")
    guest = phone(link, "Bo", **device)
    host.wait_to_hear("Bo has joined.")
    check(host, "Draw", "Undo")
    guest.wait_to_hear("Ana asks to undo their last move.")
    check(
        guest,
        "The table menu",
        "Agree",
        "The table menu",
        "People",
        "Ana",
        "Back",
        "Back",
        "Move my seat",
    )
    guest.page.locator("#link").wait_for()
    second = phone(guest.text("link"), **device)
    second.wait_to_hear("You are at the table of Ana.")
    guest.wait_to_hear("Your seat has moved to another device.")
    check(guest)


def test_a_page_that_is_closed_is_away_and_gets_its_seat_by_the_link(served, phone):
    host = phone(served.address)
    link = host_on_page(host)
    guest = phone(link, "Bo")
    guest.page.goto("about:blank")
    host.wait_to_hear("Bo is away.")
    host.press("The table menu"), host.press("Let a bot stand in")
    guest.page = guest.context.new_page()
    guest.open(speech=None)
    guest.wait_to_hear("You are at the table of Ana.")
    host.wait_to_hear("Bo is back.")


def test_a_game_is_playable_with_a_delay_and_keys_stop_speech_without_the_server(
    served, terminal, phone, home
):
    with closing(Relay(served.port, delay=0.3)) as slow:
        options = f"{GAMES['doolhof']} --name Ana --bots 1 --lang pt {TEXT}"
        host = terminal(f"host doolhof {options} --server {slow.address}")
        visitor = phone(link_of(host), "Bo", locale="nl")
        host.hear("Sua vez.")
        # The second key comes while the first is on its way. Its stop comes before either answer.
        start = len(host.cues)
        host.send("enter"), time.sleep(0.05), host.send("t")
        wait_for(lambda: host.answer(start, ("speech",)), "the answer")
        kinds = [cue["kind"] for cue in host.cues[start:]]
        assert kinds[kinds.index("stop") + 1] == "stop"
        check_game(home, served.home, host, visitor)
