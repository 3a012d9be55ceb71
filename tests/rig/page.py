"""A page's shell in this process, driven through the protocol with no socket and no browser."""

import json
from base64 import b64encode
from contextlib import nullcontext

from labyrinthus_access.core.scheduler import InlineScheduler
from labyrinthus_access.storage.profiles import open_profile
from labyrinthus_access.web.page import Host, Page
from labyrinthus_access.web.protocol import read_message

from .serving import Listener, hello


def _raise(error):
    raise error


class LocalPage(Listener):
    def __init__(self, home, *, open_store=None, speech="reader", **changes):
        super().__init__()
        self.files, self._scheduler, self._hello = {}, InlineScheduler(), hello(**changes)

        def opened(documents):
            store = open_store(documents) if open_store else open_profile(home, None, documents)
            store.kept_settings.settings.speech = speech
            return store

        host = Host(self._scheduler, opened, self._publish, nullcontext(), _raise)
        self.page = Page(host, self._hello)
        self.greeting = self.connect(**changes)

    def _publish(self, name, content):
        self.files[name] = content
        return name

    def receive(self, message):
        self.note(json.loads(json.dumps(message)))

    def _answer(self, start):
        self.page.flush()
        self._scheduler.drain()
        self.page.flush()
        return self.said(start)

    def connect(self, **changes):
        start = len(self.cues)
        self.page.connect(self._hello | {"link": {}} | changes, self.receive)
        return self._answer(start)

    def deliver(self, message):
        start = len(self.cues)
        self.page.receive(read_message(json.dumps(message)))
        return self._answer(start)

    def send(self, kind, **fields):
        """Returns the words of the answer, and of the others' turns after it."""
        start = len(self.cues)
        self.deliver(self.numbered(kind, **fields))
        answered = None
        while (last := self.cues[-1]) is not answered and last.get("seconds") == 0:
            self.deliver(self.numbered("quiet", cue=(answered := last)["n"]))
        return self.said(start)

    def key(self, key, *, shift=False):
        return self.send("key", key=key, shift=shift)

    @property
    def panel(self):
        return self.view["panel"]

    @property
    def items(self):
        return [item["label"] for item in self.panel["items"]]

    def button(self, name, index=0):
        return self.send("button", name=name, index=index, screen=self.panel["screen"])

    def press(self, *starts):
        """The items or tools whose labels start like this, one after another."""
        for start in starts:
            rows = (("item", self.items), ("tool", self.panel["tools"]))
            found = [
                (name, at)
                for name, row in rows
                for at, text in enumerate(row)
                if text.startswith(start)
            ]
            assert found, (start, rows)
            heard = self.button(*found[0])
        return heard

    def spot(self, name, how="click"):
        return self.send("spot", name=name, how=how)

    def upload(self, content):
        return self.send("upload", size=len(content), data=b64encode(content).decode())

    def finish(self):
        """Press the main button until the game is over. Returns all that was said."""
        start = len(self.cues)
        for _press in range(2000):
            if "over" in self.panel["title"]:
                return self.said(start)
            self.button("main")
        raise AssertionError(self.panel)
