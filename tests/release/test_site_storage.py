"""What the built site keeps in the browser, and what it does when it can't."""

import json
from copy import copy
from pathlib import Path

FIXTURE = Path(__file__).parents[1] / "storage/format-1/browser-database.json"
LINK = "?game=labyrinthus&seed=1"
FILL = """async ({ name, version, store, entries }) => {
  const request = indexedDB.open(name, version);
  request.onupgradeneeded = () => {
    const files = request.result.createObjectStore(store);
    for (const [path, { content, changed }] of Object.entries(entries))
      files.put({ content: content && new TextEncoder().encode(content), changed }, path);
  };
  await new Promise((done) => (request.onsuccess = done));
  request.result.close();
}"""


def type_line(visitor, text):
    visitor.page.keyboard.type(text)
    return visitor.key("Enter")


def test_the_database_of_the_first_release_opens_whole(visit, host):
    ana = visit()
    ana.page.goto(f"{host.address}licences.txt")
    ana.page.evaluate(FILL, json.loads(FIXTURE.read_bytes()))
    ana.open(speech=None)
    assert ana.text("title").startswith("Main menu, Zoë")
    assert "resumed" in ana.press("Continue the last game")
    assert "damaged" not in ana.text("history")


def test_undo_renaming_and_deleting_are_kept_too(visit):
    ana = visit().open()
    ana.press("Profiles"), ana.press("Add a profile"), type_line(ana, "Zoë")
    ana.open(LINK)
    third = ana.key("Space", "Space", "Space")
    ana.key("u")
    assert "resumed" in ana.reload() and ana.key("Space") == third
    ana.come_again()
    ana.press("Profiles"), ana.press("Rename or delete"), ana.press("Zoë"), ana.press("Rename")
    type_line(ana, "Zed"), ana.press("Yes")
    assert "Main menu, Zed. Continue the last game" in ana.come_again()
    ana.press("Profiles"), ana.press("Rename or delete"), ana.press("Zed"), ana.press("Delete")
    ana.press("Yes")
    ana.come_again(), ana.press("Profiles")
    assert "Z" not in ana.text("items")


def test_a_backup_takes_games_to_another_browser(visit):
    ana = visit().open(LINK)
    where = ana.key(*["Enter"] * 30, "w")
    ana.come_again(), ana.press("Backup")
    with ana.page.expect_download() as waiting:
        assert ana.press("Download all").startswith("Downloading labyrinthus-backup-20")
    phone = visit().open()
    phone.press("Backup"), phone.press("Restore a backup")
    phone.page.locator("#file").set_input_files(waiting.value.path())
    phone.wait_to_hear("The backup is restored. 1 game was added.")
    phone.settle(), phone.come_again(), phone.press("Continue the last game")
    phone.page.locator("#caption").focus()
    assert phone.key("w") == where


def test_refused_storage_is_told_and_the_game_plays_on(visit, host):
    ana = visit()

    def without_storage(route):
        refusal = "indexedDB.open = () => { throw new DOMException('', 'SecurityError'); };\n"
        route.fulfill(response=(real := route.fetch()), body=refusal + real.text())

    ana.context.route("**/storage.js", without_storage)
    ana.context.add_init_script("""
        for (const name of ["localStorage", "sessionStorage"])
            Object.defineProperty(window, name, { get() { throw new DOMException(""); } });
        navigator.serviceWorker.register = () => Promise.reject(new DOMException(""));
    """)
    ana.open("?game=doolhof&seed=1", speech=None)
    ana.wait_to_hear("This browser doesn't let the game save.")
    heard = ana.play_out(lambda: ana.key("Enter"))
    assert " win" in heard and "save" not in heard


def test_full_storage_is_told_once_and_saving_catches_up(visit, host):
    ana = visit()
    ana.page.goto(f"{host.address}licences.txt")
    session, origin = ana.context.new_cdp_session(ana.page), ana.page.evaluate("origin")
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
    ana.open(LINK)
    ana.key("Space")
    ana.page.locator("#history").get_by_text("storage is full").wait_for()
    assert "No move" in ana.key("Space")
    assert ana.text("history").count("storage is full") == 1
    session.send("Storage.overrideQuotaForOrigin", {"origin": origin})
    ana.page.keyboard.press("Space")
    ana.wait_to_hear("Saving works again.")
    where = ana.key(*["Enter"] * 20, "w")
    assert "resumed" in ana.reload() and ana.key("w") == where


def test_a_second_tab_takes_over_and_the_first_can_take_back(visit, host):
    ana = visit().open(LINK)
    first = ana.page
    ana.key("Space")
    other = copy(ana)
    other.page = ana.context.new_page()
    other.open().press("Continue the last game")
    first.get_by_text("This game has moved to another tab.").first.wait_for()
    other.page.locator("#caption").focus()
    where = other.key(*["Enter"] * 30, "w")
    with first.expect_navigation():
        first.get_by_role("button", name="Play here").click()
    ana.settle()
    assert ana.key("w") == where
