"""The real interface in this process, driven by keys."""

from datetime import date
from functools import partial
from pathlib import Path
from types import SimpleNamespace

from labyrinthus_access.core.scheduler import InlineScheduler
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.controls import KEYS
from labyrinthus_access.narration.language import speaking
from labyrinthus_access.output.voice import Preferences
from labyrinthus_access.storage.save_format import Record
from labyrinthus_access.table.handle import SeatHandle
from labyrinthus_access.table.seating import new_setup
from labyrinthus_access.table.table import Table
from labyrinthus_access.terminal.devices import preferred
from labyrinthus_access.ui.app import game_mode, new_shell
from labyrinthus_access.ui.learn.tutorial import Tutorial
from labyrinthus_access.ui.menus.main_menu import main_menu
from labyrinthus_access.ui.shell import switch_filter

from .outlet import RecordingOutlet

TODAY = date(2026, 12, 27)
"""Random keys can reach the daily puzzle, which must be the same one at every run."""


def press_switch_at(monkeypatch, seconds):
    monkeypatch.setattr(switch_filter, "time", SimpleNamespace(monotonic=iter(seconds).__next__))


class Player:
    """Presses keys on a real shell. Nothing waits, since the test says when the voice ends."""

    def __init__(self, store, controls=KEYS, scheduler=None):
        self.outlet, self.scheduler = RecordingOutlet(), scheduler or InlineScheduler()
        self.shell = new_shell(self.outlet, self.scheduler, store, controls)
        self.shell.today = lambda: TODAY

    @property
    def messages(self):
        return self.outlet.cues

    @messages.setter
    def messages(self, messages):
        self.outlet.cues = messages

    @property
    def waiting(self):
        return self.outlet.waiting

    @property
    def preferences(self):
        """What the terminal's outputs would make of the settings that they were last given."""
        return preferred(self.outlet.devices.followed, Path(), Preferences())

    @property
    def state(self):
        return self.table.match.state

    @property
    def over(self):
        return self.table.match.turn is None

    def heard(self):
        messages, self.messages = self.messages, []
        return " ".join(message.text for message in messages if message.text)

    def menu(self):
        return self.open(main_menu)

    def open(self, first_mode):
        self.outlet.stop()
        self.shell.done = False
        self.shell.start(first_mode)
        self.scheduler.drain()
        return self.heard()

    def tutorial(self, game):
        return self.open(partial(Tutorial, game=GAMES[game]))

    def set(self, **settings):
        vars(self.shell.settings).update(settings)

    def choose(self, start):
        """Go down a menu to the item that starts like this, and press Enter."""
        self.find(start)
        return self.press("enter")

    def find(self, start):
        heard = self.press("home")
        for _item in self.shell.modes.top.panel().items:
            if heard.startswith(start):
                return heard
            heard = self.press("down")
        raise AssertionError(f"no {start!r} in {self.shell.modes.top.panel().items}")

    def take(self, words):
        """With one switch, wait for these words, and press."""
        for _offer in range(200):
            if words in self.listen():
                return self.press("space")
            assert self.waiting, f"{words!r} was never offered"
        raise AssertionError(words)

    def play(self, people=("Ana",), bots=1, seed=1, pieces=None, **options):
        """Start Labyrinthus, from a position if one is given as "e11 / e9"."""
        teams = pieces and tuple(tuple(team.split()) for team in pieces.split("/"))
        options["pieces"] = len(teams[0]) if teams else 2
        changes = {"pieces": teams} if teams else {}
        return self.start("labyrinthus", people, bots, seed, options, **changes)

    def start(self, game, people=("Ana",), bots=1, seed=1, options=(), level="normal", **changes):
        """Start any game, with changes to the fields of its state."""
        with speaking(self.shell.language):
            setup = new_setup(GAMES[game], dict(options), people, bots, level, seed)
        table = Table(Record(setup, []), self.shell.store.saves, self.scheduler)
        table.match.state = table.match.state._replace(**changes)
        return self.sit_down(table)

    def sit_down(self, table, seats=None):
        self.table, self.handle = table, SeatHandle(table, seats)
        return self.open(partial(game_mode, handle=self.handle))

    def will_draw(self, *numbers):
        """Settle the next draws, which the bots may have thought about already."""
        match = self.table.match
        match.script = (0,) * match._draws + numbers
        self.table._thinking.forget()

    def send(self, key):
        """Press a key, and leave its cues among the messages."""
        self.shell.press(key)
        self.scheduler.drain()

    def press(self, *keys):
        """Returns what the last key was answered with."""
        for key in keys:
            self.messages = []
            self.send(key)
        return self.heard()

    def enter(self, line):
        """Type a whole line, and leave its cues among the messages."""
        self.shell.enter(line)
        self.scheduler.drain()

    def type(self, text):
        return self.press(*("space" if char == " " else char for char in text), "enter")

    def hear_out(self, key):
        """Press a key, and let the bots play."""
        heard = [self.press(key)]
        while self.waiting:
            heard.append(self.listen())
        return " ".join(filter(None, heard))

    def end_speech(self):
        """Let the voice finish once, and leave the cues that follow among the messages."""
        task, self.outlet.waiting = self.waiting, None
        if task:
            task()
            self.scheduler.drain()

    def listen(self):
        """Let the voice finish once."""
        self.end_speech()
        return self.heard()


def command(player, line):
    """Type a command key by key, after the colon. Returns its answer."""
    player.press(":")
    return player.type(line)
