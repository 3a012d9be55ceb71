"""A thread for calls that might hang. COM also needs all calls to come from one thread."""

import threading
from collections.abc import Callable
from contextvars import copy_context
from functools import partial
from queue import Empty, SimpleQueue
from typing import Any, TypeVar

T = TypeVar("T")
_Reply = SimpleQueue[tuple[Any, Exception | None]]


class Worker:
    def __init__(self) -> None:
        self._calls: SimpleQueue[tuple[Callable[[], Any], _Reply] | None] = SimpleQueue()
        # An executor's threads are joined at exit, so a hung engine would keep the game open.
        self._thread = threading.Thread(target=self._run, daemon=True)
        self._thread.start()

    @property
    def alive(self) -> bool:
        """After it has been retired, this means that a call still hangs."""
        return self._thread.is_alive()

    def call(self, function: Callable[[], T], timeout: float) -> T:
        reply: _Reply = SimpleQueue()
        # The call works in its caller's language.
        self._calls.put((partial(copy_context().run, function), reply))
        try:
            result, error = reply.get(timeout=timeout)
        except Empty:
            raise TimeoutError from None
        if error:
            raise error
        returned: T = result
        return returned

    def retire(self) -> None:
        self._calls.put(None)

    def _run(self) -> None:
        while call := self._calls.get():
            function, reply = call
            try:
                reply.put((function(), None))
            except Exception as error:
                reply.put((None, error))
