"""The built site while it loads, as an app, and when it is updated."""

import re
import shutil
from contextlib import closing

import pytest

from tests.rig.browser import launch
from tests.rig.hosting import wait_until_kept


def test_it_speaks_while_it_loads_and_keeps_no_early_key(visit, host):
    host.flowing.clear()
    ana = visit(locale="nl-NL")
    ana.page.goto(f"{host.address}?game=labyrinthus&seed=1")
    ana.wait_to_hear("Het spel wordt geladen. De eerste keer duurt dat langer.")
    assert ana.page.locator("html").get_attribute("lang") == "nl"
    assert ana.violations() == []
    ana.wait_to_hear("procent")
    ana.heard(), ana.page.keyboard.press("Space")
    ana.wait_to_hear("procent")
    assert 10 < int(re.search(r"(\d+) procent", ana.text("caption"))[1]) < 100
    host.flowing.set()
    ana.settle()
    assert ana.key("Space").startswith("4. ")


def test_a_later_visit_loads_in_the_chosen_language_and_voice(visit):
    ana = visit().open("?lang=pt", speech="Com a voz")
    ana.context.add_init_script(
        "spoken = []; speechSynthesis.speak = (u) => (spoken.push([u.text, u.lang]), u.onend())"
    )
    ana.come_again()
    assert ana.page.evaluate("spoken[0]") == ["Carregando.", "pt-BR"]


@pytest.mark.parametrize(
    "missing", ["worker.js", "storage.js", "pyodide.js", ".wasm", "game.bin", "stdlib.zip"]
)
def test_a_file_that_does_not_come_is_told_and_another_try_works(visit, host, missing):
    host.missing.append(missing)
    ana = visit()
    ana.page.goto(host.address)
    ana.wait_to_hear("The game could not be fetched.")
    host.missing.clear()
    with ana.page.expect_navigation():
        ana.page.locator("#reconnect").click()
    ana.settle()
    assert ana.text("title").startswith("How do you want to hear")


def test_a_host_that_knows_few_types_will_do(visit, host):
    host.unknown_types += [".wasm", ".mjs", ".webmanifest", ".json", ".zip", ".wav", ".ttf"]
    assert visit().open().text("title").startswith("Main menu")


def test_chromium_can_install_it_as_an_app(playwright, host, tmp_path):
    with closing(launch(playwright, profile=tmp_path / "profile")) as own_profile:
        page = own_profile.new_page()
        page.goto(host.address)
        page.evaluate("navigator.serviceWorker.ready.then(() => true)")
        session = own_profile.new_cdp_session(page)
        assert session.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
        assert session.send("Page.getAppManifest")["manifest"]["startUrl"] == host.address


def next_release(site, folder, number):
    """The same site as a later build would name it, with a title that shows which it is."""
    shutil.copytree(site, folder, ignore=shutil.ignore_patterns("print"), copy_function=shutil.copy)
    [game] = folder.glob("game-*")
    game.rename(folder / f"game-{number}")
    for path in (folder / "index.html", folder / "service-worker.js"):
        text = path.read_text().replace(game.name, f"game-{number}")
        text = re.sub(r'"name": "\w+"', f'"name": "{number}"', text)
        path.write_text(text.replace("<title>", f"<title>Release {number} "))
    return folder


def wait_for_the_sounds(visitor, site):
    """Chromium puts an update off for minutes if the page is fetching as it comes."""
    visitor.page.wait_for_function(
        """(count) => count <= performance.getEntriesByType("resource")
            .filter(({ name }) => name.endsWith(".wav")).length""",
        arg=len(list(site.glob("game-*/sounds/*.wav"))),
    )


def test_an_update_comes_whole_and_keeps_the_games(visit, host, built_site, tmp_path):
    ana = visit().open("?game=doolhof&seed=1")
    where = ana.key("Enter", "Enter", "Enter", "w")
    wait_until_kept(ana)
    for number in (2, 3):
        wait_for_the_sounds(ana, built_site)
        host.folder, host.asked[:] = next_release(built_site, tmp_path / str(number), number), []
        ana.page.evaluate("""async () => {
            const workers = navigator.serviceWorker;
            const changed = new Promise((done) => (workers.oncontrollerchange = done));
            await (await workers.ready).update();
            await changed;
        }""")
        assert ana.key("w") == where
        assert not [path for path in host.asked if path.startswith("runtime")]
        assert "resumed" in ana.reload()
        assert ana.page.title().startswith(f"Release {number}") and ana.key("w") == where
    assert len(ana.page.evaluate("caches.keys()")) == 2
