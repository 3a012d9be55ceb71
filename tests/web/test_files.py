"""Downloads, uploads, and the room that a browser has."""

import codecs
from functools import partial
from io import BytesIO
from pathlib import Path
from zipfile import ZipFile

import pytest

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.web.server.browsers import Browsers
from labyrinthus_access.web.server.limits import Limits
from labyrinthus_access.web.server.shelf import Shelf

FIXTURES = Path(__file__).parents[1] / "storage/format-1"
SAVE = (FIXTURES / "save-labyrinthus.jsonl").read_bytes()


@pytest.mark.parametrize("name", GAMES)
def test_a_downloaded_game_opens_in_the_terminal_and_in_another_browser(local, run, tmp_path, name):
    page = local({"game": name, "seed": "1"})
    for _press in range(9):
        page.button("main")
    where = page.press("Where am I")
    page.button("back")
    assert page.press("Download the saved game").startswith(f"Downloading {name}-")
    [(file, content)] = page.files.items()
    assert page.view["download"]["label"] == f"Download {file}"
    (tmp_path / file).write_bytes(content)
    assert where in " ".join(run(["resume", str(tmp_path / file)], "where\n").lines)
    assert (tmp_path / file).read_bytes() == content
    assert where in local().upload(content)


def test_a_missing_file_is_named_as_the_cause(run):
    assert (
        run("resume gone.jsonl").error
        == "The saved game can't be read: No such file or directory.\n"
    )


@pytest.mark.parametrize("path", sorted(FIXTURES.glob("save-*.jsonl")), ids=lambda path: path.stem)
def test_a_game_of_an_earlier_release_can_be_uploaded(local, path):
    page = local()
    heard = page.upload(path.read_bytes())
    assert "resumed" in heard and "damaged" not in heard
    assert page.view["bookmark"]["saved"]


@pytest.mark.parametrize(
    "content",
    [
        codecs.BOM_UTF8 + SAVE,
        SAVE.replace(b"\n", b"\r\n\r\n"),
        SAVE.decode().encode("utf-16"),
        SAVE.strip(),
    ],
    ids=["bom", "crlf", "utf-16", "no-end"],
)
def test_an_upload_as_editors_save_it_works_like_a_clean_one(local, content):
    assert local().upload(content) == local().upload(SAVE)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "This is not a saved game"),
        (b"%PDF-1.4\x00\xff" * 99, "This is not a saved game"),
        (b"[" * 100_000, "This is not a saved game"),
        (SAVE.replace(b'"format": 1', b'"format": 9', 1), "A newer release saved this game."),
        (SAVE.replace(b'"labyrinthus"', b'"chess"', 1), "This release has no game called chess."),
        (SAVE.ljust(200_001), "The file is larger than 200 kilobytes."),
    ],
    ids=["empty", "binary", "nested", "newer", "other", "large"],
)
def test_a_bad_upload_names_its_cause_and_another_can_be_chosen(local, content, cause):
    page = local()
    page.press("Upload")
    assert page.upload(content).startswith(cause)
    assert page.panel["field"]["kind"] == "file"


@pytest.mark.slow
def test_a_printed_set_is_a_download_and_no_folder_is_asked_for(local):
    page = local()
    page.press("Print a board")
    assert not any(item.startswith("Folder") for item in page.items)
    assert "Downloading labyrinthus-craft.pdf." in page.press("Write the set")
    while "SVG" not in page.items[0]:
        page.press("For")
    page.press("Write the set")
    assert page.files["labyrinthus-craft.pdf"].startswith(b"%PDF")
    assert any(
        name.endswith(".svg")
        for name in ZipFile(BytesIO(page.files["labyrinthus-svg.zip"])).namelist()
    )


@pytest.mark.parametrize(("clipboard", "kind"), [(True, "copy"), (False, "download")])
def test_a_daily_result_is_copied_or_else_downloaded(local, clipboard, kind):
    page = local({"puzzle": "doolhof"}, clipboard=clipboard)
    page.press("Hear the answer", "Copy the result")
    assert kind in [cue["kind"] for cue in page.cues]


def test_a_full_folder_takes_nothing_more_until_a_game_is_deleted(local, home):
    browsers = Browsers(home, Limits(bytes_a_browser=30_000))
    opened = partial(local, open_store=partial(browsers.open_store, "0" * 32))
    greetings = [opened({"game": "shifting"}).greeting for _game in range(9)]
    assert ["No space left" in text for text in greetings] == [False] * 7 + [True] * 2
    page = opened()
    assert "No space left" in page.key("T", shift=True)
    page.press("Saved games", "Rename or delete", "Shifting", "Delete it", "Yes")
    assert "No space left" not in page.key("T", shift=True)


def test_the_oldest_download_makes_way():
    shelf = Shelf(10)
    secrets = [shelf.put(name, b"1234") for name in "abc"]
    assert [file and file.name for file in map(shelf.get, secrets)] == [None, "b", "c"]
