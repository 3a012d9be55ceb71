"""Builds the static site, and serves it as a plain file host does."""

import subprocess
import sys
import threading
from contextlib import suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

ROOT = Path(__file__).parents[2]
SUB_PATH = "/class%202b/mazes/"


def build(script, folder):
    done = subprocess.run(
        [sys.executable, ROOT / "release" / script, folder], capture_output=True, text=True
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return folder


class _Handler(SimpleHTTPRequestHandler):
    def do_GET(self):
        host = self.server.host
        path = self.path.partition("?")[0]
        host.asked.append(path.removeprefix(SUB_PATH))
        if path.endswith(".wasm"):
            host.flowing.wait()
        if not path.startswith(SUB_PATH) or any(map(path.endswith, host.missing)):
            self.send_error(404)
            return
        self.directory, self.path = str(host.folder), f"/{path.removeprefix(SUB_PATH)}"
        with suppress(ConnectionError):
            super().do_GET()

    def copyfile(self, source, output):
        self.server.host.sent.append(self.path[1:])
        super().copyfile(source, output)

    def guess_type(self, path):
        is_unknown = Path(path).suffix in self.server.host.unknown_types
        return "application/octet-stream" if is_unknown else super().guess_type(path)

    def log_message(self, *_what):
        pass


class FileHost:
    """Python's own file server, with the site under a sub-path."""

    def __init__(self, folder):
        self.folder, self.asked, self.sent = folder, [], []
        self.missing, self.unknown_types = [], []
        self.flowing = threading.Event()
        """While it is clear, the largest file doesn't come."""
        self.flowing.set()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.host = self
        self.address = f"http://127.0.0.1:{self._server.server_port}{SUB_PATH}"
        threading.Thread(target=partial(self._server.serve_forever, 0.02), daemon=True).start()

    def close(self):
        self.flowing.set()
        self._server.shutdown()
        self._server.server_close()


def wait_until_kept(visitor):
    """Until the browser has all that it needs for playing offline."""
    visitor.page.evaluate("navigator.serviceWorker.ready.then(() => true)")
