"""A shell needs nothing but its outlet, its scheduler and its store."""

import subprocess
import sys
from pathlib import Path

import pytest

from labyrinthus_access.games.registry import GAMES

# An audit hook can't be removed, so the game is played in a process of its own.
SEALED_GAME = """
import os, random, sys, threading

random.SystemRandom.randrange = lambda *_range: 1  # The seed of the new game.
project = os.getcwd()
own = tuple(os.path.join(project, name) for name in ("labyrinthus_access", "locales", "tests"))
for name in ("output", "terminal", "cli", "storage.files"):
    sys.modules[f"labyrinthus_access.{name}"] = None
reached = []

def seal(event, arguments):
    # Python may still read code, and the game its catalogues and its own boards.
    if event == "open" and not arguments[2] & (os.O_WRONLY | os.O_RDWR):
        path = str(arguments[0])
        if path.endswith((".py", ".pyc")) or path.startswith(own):
            return
    if event == "open" or event.startswith(
        ("_thread.", "socket.", "subprocess.", "ctypes.", "shutil.", "tempfile.", "os.mk", "os.re")
    ):
        reached.append((event, arguments))
        raise PermissionError(event)

sys.addaudithook(seal)
# Not every Python audits the start of a thread.
threading.Thread.start = lambda thread: seal("_thread.start", thread)

from labyrinthus_access.core.scheduler import InlineScheduler
from labyrinthus_access.narration.controls import KEYS
from labyrinthus_access.ui.app import new_shell
from labyrinthus_access.ui.menus.main_menu import main_menu
from tests.rig.memory import MemoryStore
from tests.rig.outlet import RecordingOutlet

outlet, scheduler, store = RecordingOutlet(), InlineScheduler(), MemoryStore(language="es")
shell = new_shell(outlet, scheduler, store, KEYS)
shell.start(main_menu)

def press(*keys):
    for key in keys:
        shell.press(key)
        scheduler.drain()
        while task := outlet.waiting:
            outlet.waiting = None
            task()
            scheduler.drain()

press(sys.argv[1], "enter", "f2", "enter", "w", "u")
while not store.records.results:
    press("i", "enter")
assert not reached, reached
for attempt in ("open('save.jsonl', 'w')", "threading.Thread().start()"):
    try:
        exec(attempt)
    except PermissionError:
        continue
    sys.exit(f"The seal let this through: {attempt}")
(result,), (journal,) = store.records.results, store.saves.journals
print(result.game, len(journal.actions) > 10, store.kept_settings.remembered)
print(ascii(outlet.cues[-1].text))
"""


@pytest.mark.parametrize(("item", "game"), list(enumerate(GAMES, start=1)))
def test_a_game_from_the_menu_to_the_records_with_no_thread_file_or_device(item, game):
    command = [sys.executable, "-B", "-c", SEALED_GAME, str(item)]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert done.stderr == ""
    kept, last_words = done.stdout.splitlines()
    assert kept == f"{game} True ['verbosity']"
    assert "revancha" in last_words
