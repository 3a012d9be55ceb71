"""The built site in Chromium, from a plain file server: its size, its start, and its keys.

Name a folder to measure a site that has been built already.
"""

import gzip
import sys
import tempfile
from contextlib import closing
from pathlib import Path

from playwright.sync_api import sync_playwright

from labyrinthus_access.games.registry import GAMES
from tests.rig.browser import Visitor, launch
from tests.rig.hosting import FileHost, build, wait_until_kept

from . import report
from .page import DRAWN, LOADS, STOPWATCH, key_to_announcement

ANSWERED = "() => received.some((message) => message.taken && message.cues) && performance.now()"


def start(visitor, link):
    """The seconds until the first words, and until a key has been answered in the drawn game."""
    page = visitor.page
    page.goto(visitor.address + link, wait_until="commit")
    page.wait_for_function(DRAWN, timeout=60_000)
    page.keyboard.press("Enter")
    playable = page.wait_for_function(ANSWERED).json_value()
    return page.evaluate("firstWords") / 1000, playable / 1000


def visits(playwright, host, game):
    """Each pair has a new profile. Between its two visits, the browser is closed."""
    firsts, laters, sizes = [], [], []
    for seed in range(LOADS):
        with tempfile.TemporaryDirectory() as profile:
            for times in (firsts, laters):
                host.sent.clear()
                with closing(launch(playwright, profile=profile)) as context:
                    visitor = Visitor(context, host.address)
                    context.add_init_script(STOPWATCH)
                    times.append(start(visitor, f"?game={game}&seed={seed}"))
                    wait_until_kept(visitor)
                if times is firsts:
                    sizes.append(compressed(host))
    plain, packed = max(sizes)
    print(f"first visit, {game}: {packed / 1e6:.2f} MB compressed, {plain / 1e6:.2f} MB plain")
    for name, times in (("first", firsts), ("later", laters)):
        report(f"{name} visit, {game}, first words", [words for words, _playable in times])
        report(f"{name} visit, {game}, playable", [playable for _words, playable in times])


def compressed(host):
    """The bytes of every file that was sent, plain and as a host with gzip would send them."""
    contents = [(host.folder / (path or "index.html")).read_bytes() for path in host.sent]
    return sum(map(len, contents)), sum(len(gzip.compress(one, 6)) for one in contents)


def main(folder):
    with closing(FileHost(folder)) as host, sync_playwright() as playwright:
        for game in GAMES:
            visits(playwright, host, game)
        with closing(launch(playwright)) as browser:
            for game in GAMES:
                key_to_announcement(browser, host, game, games=4)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as spare:
        main(Path(sys.argv[1]) if sys.argv[1:] else build("build_site.py", Path(spare)))
