"""The page in Chromium on loopback: its first load, its answer to a key, and its server's cost."""

import compileall
import json
import multiprocessing
import tempfile
import time
from base64 import b64encode
from contextlib import ExitStack, closing, contextmanager, suppress
from itertools import count, cycle
from pathlib import Path

import psutil
from playwright.sync_api import sync_playwright
from websockets.exceptions import ConnectionClosed

from labyrinthus_access.games.registry import GAMES
from tests.rig.browser import Visitor, launch
from tests.rig.serving import Client, Served

from . import report

LOADS = 5
SHELLS = 50
KEYS = ("Enter", "w", "Enter", "ArrowDown", "Enter", "n", "Enter", "s")
DRAWN = "() => window.firstWords && !document.querySelector('.loading') && performance.now()"
STOPWATCH = """
delays = []; pressed = 0;
addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
new MutationObserver((changes) => {
  if (!changes.some((change) => change.target.matches?.("[aria-live]"))) return;
  window.firstWords ??= performance.now();
  if (pressed) delays.push((performance.now() - pressed) / 1000);
  pressed = 0;
}).observe(document, { childList: true, subtree: true });
"""


@contextmanager
def server():
    with tempfile.TemporaryDirectory() as folder:
        served = Served(Path(folder, "home"))
        try:
            yield served
        finally:
            assert served.kill() == ""


def timed_visitor(browser, served):
    visitor = Visitor(browser, served.address)
    visitor.context.add_init_script(STOPWATCH)
    return visitor


def loopback_bytes():
    return psutil.net_io_counters(pernic=True)["lo"].bytes_sent


def first_load(browser, link):
    """With a server that has just started, and an empty cache. It ends when all is drawn."""
    seconds, sizes = [], []
    for _load in range(LOADS):
        with server() as served, closing((visitor := timed_visitor(browser, served)).context):
            session = visitor.context.new_cdp_session(visitor.page)
            session.send("Network.enable")
            session.send("Network.setBlockedURLs", {"urls": ["*/sounds/*"]})
            before = loopback_bytes()
            visitor.page.goto(served.address + link, wait_until="commit")
            seconds.append(visitor.page.wait_for_function(DRAWN).json_value() / 1000)
            visitor.page.wait_for_timeout(500)
            sizes.append(loopback_bytes() - before)
    report(f"first load of /{link}, {max(sizes) / 1000:.0f} kB", seconds)


def key_to_announcement(browser, served, game, note="", games=2):
    delays = []
    with closing((visitor := timed_visitor(browser, served)).context):
        for seed in range(1, games + 1):
            visitor.open(f"?game={game}&seed={seed}")
            keys = cycle(KEYS)
            while "over" not in visitor.text("title"):
                visitor.page.keyboard.press(next(keys))
                time.sleep(0.06)
            delays += visitor.page.evaluate("delays")
    report(f"key to announcement, {game}{note}", delays)


def bad_messages():
    key = {"type": "key", "key": "i", "shift": False}
    upload = {"type": "upload", "size": 200_000, "data": b64encode(b"{" * 200_000).decode()}
    return {
        "malformed": lambda: ["{"],
        "huge": lambda: ["x" * 500_000],
        "flood of keys": lambda: (json.dumps(key | {"n": n}) for n in range(1, 1000)),
        "flood of uploads": lambda: (json.dumps(upload | {"n": n}) for n in range(1, 30)),
    }


def be_refused(address, messages):
    with closing(Client(address, link={"game": "shifting"})) as client:
        start = time.perf_counter()
        with suppress(ConnectionClosed):
            for message in messages():
                client.socket.send(message)
        client.refusal()
        return time.perf_counter() - start


def keep_being_refused(address):
    for messages in cycle(bad_messages().values()):
        be_refused(address, messages)
        time.sleep(0.1)


def memory(game):
    """Each shell has played 24 presses, and is still connected."""
    with server() as served, ExitStack() as stack:
        seeds = count(1)

        def resident(shells):
            for _shell in range(shells):
                link = {"game": game, "seed": str(next(seeds))}
                client = stack.enter_context(closing(Client(served.address, link=link)))
                for key in ("enter", "enter", "enter", "n") * 6:
                    client.press(key)
            return psutil.Process(served.process.pid).memory_info().rss / 1e6

        before = resident(5)
        each = (resident(SHELLS) - before) / SHELLS
    print(f"memory, {game}: {each:.2f} MB a shell, and {before:.0f} MB with five", flush=True)


def main():
    compileall.compile_dir("labyrinthus_access", quiet=1)
    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        for link in ("", *(f"?game={game}&seed=1" for game in GAMES)):
            first_load(browser, link)
        with server() as served:
            for game in GAMES:
                key_to_announcement(browser, served, game)
            for name, messages in bad_messages().items():
                report(f"refusal, {name}", [be_refused(served.address, messages) for _ in range(5)])
            spawn = multiprocessing.get_context("spawn")
            nuisance = spawn.Process(target=keep_being_refused, args=(served.address,), daemon=True)
            nuisance.start()
            key_to_announcement(browser, served, "shifting", ", beside a flood")
            assert nuisance.is_alive()
            nuisance.kill()
    for game in GAMES:
        memory(game)


if __name__ == "__main__":
    main()
