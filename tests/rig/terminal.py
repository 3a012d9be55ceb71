"""The real program in a pseudo-terminal, with its screen and its cues."""

import json
import os
import signal
import sys
import threading
import time
from contextlib import suppress
from pathlib import Path

import pexpect
import pyte

from . import wait_for

KEYS = {
    "space": " ",
    "enter": "\r",
    "escape": "\x1b",
    "tab": "\t",
    "s-tab": "\x1b[Z",
    "backspace": "\x7f",
    "up": "\x1b[A",
    "down": "\x1b[B",
    "right": "\x1b[C",
    "left": "\x1b[D",
    "home": "\x1b[H",
    "end": "\x1b[F",
    "pageup": "\x1b[5~",
    "pagedown": "\x1b[6~",
    "f1": "\x1bOP",
    "f2": "\x1bOQ",
    "f3": "\x1bOR",
    "f4": "\x1bOS",
    "f5": "\x1b[15~",
    "f6": "\x1b[17~",
    "f9": "\x1b[20~",
    "delete": "\x1b[3~",
    "f7": "\x1b[18~",
    "f8": "\x1b[19~",
    "c-c": "\x03",
}


class Terminal:
    def __init__(self, arguments, folder, env=None, size=(24, 80), command=None):
        self.cues = []
        """Each with the moment at which it arrived here, under "at"."""

        self.raw = b""
        self._size = size
        self._log = Path(folder, f"cues-{os.urandom(4).hex()}")
        os.mkfifo(self._log)
        self.cue_reader = threading.Thread(target=self._read_cues, daemon=True)
        self.cue_reader.start()
        program, *rest = command or (sys.executable, "-m", "labyrinthus_access")
        self.launched = time.monotonic()
        self.process = pexpect.spawn(
            program,
            [*rest, *arguments, "--cue-log", str(self._log)],
            env=os.environ | {"TERM": "xterm"} | (env or {}),
            dimensions=size,
            # A test run in the background ignores Control C, and would pass that on.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        self._reader = threading.Thread(target=self._read_terminal, daemon=True)
        self._hung_up = False
        self._reader.start()

    def _read_cues(self):
        with self._log.open("rb") as log:
            for line in log:
                self.cues.append(json.loads(line) | {"at": time.monotonic()})

    def _read_terminal(self):
        with suppress(pexpect.EOF, OSError, ValueError):
            while not self._hung_up:
                with suppress(pexpect.TIMEOUT):
                    self.raw += self.process.read_nonblocking(65536, 0.1)

    def ready(self):
        """Wait until the program reads single keys."""
        wait_for(lambda: self.cues and not self.process.getecho(), "the keyboard loop")
        return self

    def send(self, key):
        """Send a key, and return the moment just before."""
        moment = time.monotonic()
        os.write(self.process.child_fd, KEYS.get(key, key).encode())
        return moment

    def press(self, key):
        """Send a key and wait for its answer. Returns the first words that follow the stop."""
        start = len(self.cues)
        self.send(key)
        return wait_for(lambda: self.answer(start, ("speech",)), f"an answer to {key!r}")["text"]

    def exchange(self, key):
        """Send a key, and return all that it brings. Backspace's stop shows where that ends."""
        start = len(self.cues)
        self.press(key)
        self.send("backspace")
        wait_for(lambda: [cue["kind"] for cue in self.cues[start:]].count("stop") > 1, "a stop")
        return self._said(start)

    def hear_out(self, key, length):
        """Send a key, and listen until this many characters have been said."""
        start = len(self.cues)
        self.send(key)
        wait_for(lambda: len(self._said(start)) >= length, f"the whole answer to {key!r}")
        return self._said(start)

    def _said(self, start):
        return " ".join(cue["text"] for cue in self.cues[start:] if cue["kind"] == "speech")

    def answer(self, start, kinds):
        cues = self.cues[start:]
        stop = next((at for at, cue in enumerate(cues) if cue["kind"] == "stop"), len(cues))
        return next((cue for cue in cues[stop:] if cue["kind"] in kinds), None)

    def texts(self, kind="speech"):
        return [cue["text"] for cue in self.cues if cue["kind"] == kind]

    def hear(self, words):
        return wait_for(lambda: [text for text in self.texts() if words in text], words)[0]

    def screen(self):
        screen = pyte.Screen(self._size[1], self._size[0])
        pyte.ByteStream(screen).feed(self.raw)
        return screen

    def resize(self, rows, columns):
        self._size, self.raw = (rows, columns), b""
        self.process.setwinsize(rows, columns)

    def shows(self, text):
        wait_for(lambda: text in "\n".join(self.screen().display), f"{text!r} on the screen")
        return self.screen()

    def wait(self):
        """Wait for the program to end, and return its exit status."""
        wait_for(lambda: not self._reader.is_alive(), "the program to end", timeout=40)
        self.process.wait()
        return self.process.exitstatus

    def hang_up(self):
        """Close the terminal, as closing its window does."""
        self._hung_up = True
        self._reader.join()
        self.process.ptyproc.fileobj.close()
        wait_for(lambda: not self.process.isalive(), "the program to end")

    def close(self):
        self._hung_up = True
        self._reader.join()
        with suppress(OSError):
            self.process.close(force=True)
