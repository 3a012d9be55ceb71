"""A store that keeps a game's worth of things in memory, with no file behind it."""

from types import SimpleNamespace

from labyrinthus_access.storage.save_format import encode
from labyrinthus_access.storage.settings import Settings


class MemoryJournal:
    name = "only"

    def __init__(self, setup, actions):
        self.setup, self.actions = setup, list(actions)

    @property
    def content(self):
        return b"".join(encode(self.setup, self.actions))

    def append(self, actions):
        self.actions += actions

    def keep(self, count):
        del self.actions[count:]

    def set_up(self, setup):
        self.setup = setup


class MemorySaves:
    def __init__(self):
        self.journals = []

    def recent(self):
        return []

    def journal(self, setup, actions, _key):
        self.journals.append(MemoryJournal(setup, actions))
        return self.journals[-1]


class MemoryRecords:
    def __init__(self):
        self.results = []

    def read(self):
        return self.results, []

    def add(self, result):
        self.results.append(result)

    def withdraw(self, game_id):
        self.results = [result for result in self.results if result.id != game_id]


class MemorySettings:
    def __init__(self, **values):
        self.settings, self.remembered = Settings(**values), []

    def remember(self, *names, commands=()):
        self.remembered += names
        return ""


class MemoryStore:
    name, sounds_folder = "", "sounds"
    documents = SimpleNamespace(are_downloads=False)

    def __init__(self, **settings):
        self.kept_settings = MemorySettings(**settings)
        self.saves, self.records = MemorySaves(), MemoryRecords()
