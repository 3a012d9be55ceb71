"""Carries values between Python and the worker's JavaScript. Only Pyodide can import it."""

from collections.abc import Callable
from typing import Any

from pyodide.ffi import create_once_callable, to_js

from .runner import Runner


class PyodideBrowser:
    def __init__(self, worker: Any) -> None:
        self._worker = worker

    def send(self, text: str) -> None:
        self._worker.send(text)

    def publish(self, name: str, content: bytes) -> str:
        return str(self._worker.publish(to_js(content)))

    def fetch(self, paths: list[str], done: Callable[[list[bytes] | None], None]) -> None:
        def arrived(files: Any = None) -> None:
            done([file.to_bytes() for file in files] if files else None)

        self._worker.fetch(to_js(paths), create_once_callable(arrived))


def start(worker: Any, home: str) -> Runner:
    return Runner(PyodideBrowser(worker), home)
