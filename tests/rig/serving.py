"""The real server in a process of its own, and a client that speaks its protocol."""

import json
import os
import re
import secrets
import subprocess
import sys
import time
from contextlib import ExitStack

from websockets.sync.client import connect

from labyrinthus_access.web.protocol import VERSION


def hello(**changes):
    return {
        "type": "hello",
        "version": VERSION,
        "page": secrets.token_hex(16),
        "heard": -1,
        "link": {},
        "bookmark": {},
        "languages": ["en"],
        "offset": 0,
        "buttons": False,
        "clipboard": True,
    } | changes


class Served:
    def __init__(self, home, *arguments, program=(sys.executable, "-m", "labyrinthus_access")):
        self.command = [*program, "serve", "--no-open", *arguments]
        self.env = os.environ | {"LABYRINTHUS_HOME": str(home)}
        self.home, self.port = home, 0
        self.start()

    def start(self):
        """After the first time, on the same port."""
        self.process = subprocess.Popen(
            [*self.command, "--port", str(self.port)],
            env=self.env,
            cwd=self.home.parent,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.first_line = self.process.stdout.readline()
        found = re.search(r"http://\S+:(\d+)/", self.first_line)
        assert found, self.process.stderr.read()
        self.address, self.port = found[0], int(found[1])

    def kill(self):
        """Returns what it wrote as errors."""
        self.process.kill()
        return self.process.communicate()[1]


class Listener:
    """What a page makes of the server's messages."""

    def __init__(self):
        self.messages, self.cues, self.view, self.sent = [], [], {}, 0

    def note(self, message):
        self.messages.append(message)
        if message["type"] == "cues":
            self.cues += message["cues"]
        elif message["type"] == "view":
            self.view |= message

    def numbered(self, kind, **fields):
        self.sent += 1
        return {"type": kind, **fields, "n": self.sent}

    def said(self, start=0):
        return " ".join(cue["text"] for cue in self.cues[start:] if cue["kind"] == "say").strip()


class Client(Listener):
    def __init__(self, address, token=None, *, greet=True, **changes):
        super().__init__()
        self.token, self.hello = token or secrets.token_hex(16), hello(**changes)
        self._stack = ExitStack()
        headers = {"Cookie": f"labyrinthus={self.token}"}
        opening = connect(
            f"ws{address[4:]}ws", additional_headers=headers, proxy=None, max_queue=None
        )
        self.socket = self._stack.enter_context(opening)
        if greet:
            self.socket.send(json.dumps(self.hello))
            self.until(lambda message: "panel" in message or message["type"] == "refusal")

    def until(self, wanted):
        while True:
            self.note(message := json.loads(self.socket.recv(20)))
            if wanted(message):
                return message

    def send(self, kind, **fields):
        """Returns the words of the answer."""
        start = len(self.cues)
        self.socket.send(json.dumps(self.numbered(kind, **fields)))
        busy = True
        while busy:
            self.socket.send('{"type": "ping"}')
            busy = self.until(lambda message: message["type"] == "pong")["busy"]
            time.sleep(0.02 * busy)
        return self.said(start)

    def press(self, key):
        return self.send("key", key=key, shift=False)

    def refusal(self):
        return self.until(lambda message: message["type"] == "refusal")

    def close(self):
        self._stack.close()
