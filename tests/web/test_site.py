"""The Python of the static site, in this process, with a stand-in for the browser's worker."""

import json

import pytest

from labyrinthus_access.web.site.runner import Runner
from tests.rig.page import LocalPage
from tests.rig.serving import Listener, hello
from tests.storage.test_backup import FIXTURE


class SitePage(LocalPage):
    def __init__(self, home):
        Listener.__init__(self)
        self.files, self.fetches = {}, []
        self.runner = Runner(Worker(self), str(home))
        self.deliver(hello())
        self.press("With my screen reader")

    def deliver(self, message):
        start = len(self.cues)
        self.runner.receive(json.dumps(message))
        return self.settle(start)

    def settle(self, start=None):
        start = len(self.cues) if start is None else start
        while self.runner.step():
            pass
        return self.said(start)


class Worker:
    def __init__(self, page):
        self.publish = page._publish
        self.send = lambda text: page.note(json.loads(text))
        self.fetch = lambda paths, done: page.fetches.append((paths, done))


@pytest.fixture
def site(home):
    return SitePage(home)


def test_a_backup_is_restored_only_where_its_warning_is_given(site, home):
    site.press("Upload a saved game")
    assert "choose Backup" in site.upload(FIXTURE)
    assert not (home / "profiles").exists()
    site.button("back")
    assert "take the place" in site.press("Backup", "Restore a backup")
    assert "not a backup" in site.upload(b"[]")
    assert "3 games were added" in site.upload(FIXTURE)
    assert site.panel["title"].endswith("Zoë")


def test_a_set_is_handed_over_with_its_steps(site):
    site.press("Print a board", "Download the set")
    assert site.press("Download the set") == "Still working."
    [(paths, done)] = site.fetches
    assert paths[0] == "print/en/labyrinthus-craft-a4-en.pdf"
    done([b"%PDF", "Six pages.\nGlue the string.".encode("utf-8-sig")])
    assert site.settle().endswith("Six pages. Glue the string.")
    assert site.files == {"labyrinthus-craft-a4-en.pdf": b"%PDF"}


def test_what_happens_after_quitting_is_not_lost(site):
    site.press("Print a board", "Download the set"), site.button("back"), site.press("Quit")
    site.fetches[0][1](None)
    site.runner.storage_is("full")
    assert site.settle() == ""
    assert "storage is full" in site.button("main")
    assert site.press("Print a board", "Download the set") == "Fetching the set."
