"""The built site in the real Chromium, from a plain file server."""

import datetime
import json
from contextlib import closing
from pathlib import Path

import pytest

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.language import LANGUAGES, speaking
from labyrinthus_access.web.site.ready_sets import ready_sets
from tests.rig.browser import PHONE, Visitor
from tests.rig.hosting import wait_until_kept
from tests.rig.page import LocalPage


def downloaded(visitor, button):
    with visitor.page.expect_download() as waiting:
        visitor.press(button)
    return Path(waiting.value.path()).read_bytes()


def actions(content):
    return [json.loads(line) for line in content.splitlines()[1:]]


@pytest.mark.parametrize("game", GAMES)
def test_a_game_outlasts_a_reload_is_the_terminals_and_plays_again_offline(
    visit, host, run, home, game
):
    ana, asked = visit(), []
    ana.context.on("request", lambda request: asked.append(request.url))
    ana.open(f"?game={game}&seed=7")
    ana.key(*["Enter"] * 9)
    where = ana.key("w")
    assert "resumed" in ana.reload()
    assert ana.key("w") == where
    assert ana.page.locator("#picture path").count() > 10
    assert " win" in ana.play_out(lambda: ana.key("Enter"))
    assert ana.violations() == []

    run(f"play {game} --seed 7 --assist preview", "\n" * 3000)
    [in_terminal] = home.glob("games/*")
    ana.key("Escape")
    assert actions(downloaded(ana, "Download the saved")) == actions(in_terminal.read_bytes())
    assert all(url.removeprefix("blob:").startswith(host.address[:16]) for url in asked)
    assert not [path for path in host.asked if path.startswith(("print", "/"))]

    wait_until_kept(ana)
    host.close()
    ana.context.new_cdp_session(ana.page).send("Network.clearBrowserCache")
    ana.context.set_offline(True)
    ana.open(f"?game={game}&seed=8")
    assert " win" in ana.play_out(lambda: ana.key("Enter"))
    assert ana.page.evaluate("played.length")


@pytest.mark.parametrize("game", GAMES)
def test_the_daily_puzzle_is_the_terminals(visit, run, home, game):
    ana = visit(timezone_id="UTC").open(f"?puzzle={game}", speech=None)
    today = datetime.datetime.now(datetime.UTC).date()
    in_terminal = run(f"puzzle {game} --daily --date {today}", "quit\n").lines
    heard = ana.page.evaluate("received.flatMap((one) => one.cues ?? []).map((cue) => cue.text)")
    assert in_terminal[0] in heard
    native = LocalPage(home, link={"puzzle": game})
    assert native.view["labels"] == ana.page.evaluate("received.findLast((m) => m.labels).labels")


def test_every_item_of_the_main_menu_and_the_next_level_works(visit):
    """The site has only a part of Python and of our libraries."""
    ana = visit(**PHONE).open()
    items, heard = ana.page.locator("#items .item"), []

    def go_to_main_menu():
        for _step in range(6):
            if ana.text("title").startswith("Main menu"):
                return
            ana.use(ana.page.locator("#back"))
        ana.come_again()

    for name in ("Journey", "Learn", "Settings", "Records", "Print", "Backup", "Play with"):
        heard.append(ana.press(name))
        assert ana.violations() == []
        for label in items.all_inner_texts():
            if not ana.text("title").startswith("Main menu"):
                go_to_main_menu()
            ana.press(name)
            if label in items.all_inner_texts() and not label.startswith(("Language", "Download")):
                heard.append(ana.press(label))
        go_to_main_menu()
    assert len(heard) > 30
    assert [text for text in heard if "went wrong" in text] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_tutorial_the_hardest_puzzle_and_a_hint_work(visit, game):
    ana = visit().open(f"?tutorial={game}")
    heard = [ana.key("Enter", "h")]
    ana.open(f"?puzzle={game}&level=10&seed=1")
    heard += [*ana.heard(), ana.key("?"), ana.key("e", "ArrowUp")]
    assert all(heard) and "went wrong" not in " ".join(heard)


def test_a_set_is_fetched_when_it_is_asked_for_and_offline_that_is_explained(
    visit, host, built_site
):
    ana = visit().open()
    ana.press("Print a board"), ana.press("Game"), ana.press("Paper")
    assert not [path for path in host.asked if path.startswith("print")]
    name = "print/en/shifting-craft-a3-en.pdf"
    assert downloaded(ana, "Download the set") == (built_site / name).read_bytes()
    ana.settle()
    assert "pages of A3" in ana.text("history") and "glue" in ana.text("history").lower()
    host.missing.append(".pdf")
    ana.press("Paper"), ana.press("Download the set")
    ana.page.get_by_text("The set can't be fetched.").first.wait_for()


def test_the_lists_of_sets_lead_to_every_set(chromium, host, built_site):
    with closing((teacher := Visitor(chromium, host.address)).context):
        teacher.page.goto(f"{host.address}print/")
        for language, name in LANGUAGES.items():
            if language != "en":
                teacher.page.get_by_role("link", name=name).click()
                teacher.page.wait_for_url(f"**/{language}.html")
            links = teacher.page.locator("main a")
            with speaking(language):
                paths = [one.path for one in ready_sets()]
            assert links.evaluate_all("all => all.map((a) => a.href)") == [
                host.address + path for path in paths
            ]
            assert len(set(links.all_inner_texts())) == len(paths)
            assert all((built_site / path).stat().st_size > 1000 for path in paths)
            assert teacher.violations() == []


@pytest.mark.parametrize("way", ["link", "words", "link to the site"])
def test_an_invitation_leads_to_its_tables_server(visit, chromium, served, way):
    with closing((bo := Visitor(chromium, served.address)).context):
        bo.open()
        bo.press("Play with friends"), bo.press("Host a table"), bo.press("Open the table")
        bo.page.keyboard.type("Bo"), bo.key("Enter")
        link = bo.page.locator("#link").filter(has_text="table=").inner_text()
        code = link.partition("table=")[2]

        def answer(text):
            ana.page.keyboard.type(text)
            ana.page.keyboard.press("Enter")

        ana = visit()
        if way == "link to the site":
            ana.open(f"?table={code}").press("Give the server's address")
        else:
            ana.open().press("Play with friends"), ana.press("Join a table")
            answer(link if way == "link" else code.replace("-", " ").title())
        if way != "link":
            ana.page.get_by_label("The address of the server").wait_for()
            answer(served.address)
        ana.page.wait_for_url(f"{served.address}**")
        ana.page.get_by_label("Your name at the table").wait_for()
        answer("Ana")
        bo.page.locator("#history").get_by_text("Ana").first.wait_for()
