"""The terminal's schedulers, and the inbox through which other threads reach the interface."""

import threading
from collections import deque
from collections.abc import Callable
from contextvars import copy_context
from typing import TypeVar

from labyrinthus_access.core.scheduler import InlineScheduler, Outcome, Task, outcome_of

T = TypeVar("T")

# The bots prepare during the greeting, but after the start-up, or the voice would stutter.
WARM_UP_DELAY = 0.5
LONGEST_YIELD = 0.5


class Inbox:
    """Tasks wait here for the input loop. None is lost while one loop gives way to the next."""

    def __init__(self) -> None:
        self._tasks: deque[Task] = deque()
        self.wake: Task = lambda: None
        """Called from any thread, so that the loop runs what has come."""

    def post(self, task: Task) -> None:
        self._tasks.append(task)
        self.wake()

    def drain(self) -> None:
        """Run what waits now. What that posts has woken the loop anew, behind any keys."""
        for _task in range(len(self._tasks)):
            self._tasks.popleft()()


def _warm_up_later(work: Task) -> None:
    timer = threading.Timer(WARM_UP_DELAY, work)
    timer.daemon = True
    timer.start()


class ThreadScheduler:
    """For the keyboard loop. Each piece of slow work gets a thread."""

    def __init__(self, inbox: Inbox) -> None:
        self._inbox = inbox

    def soon(self, task: Task) -> None:
        self._inbox.post(task)

    def run(self, work: Callable[[], T], done: Callable[[Outcome[T]], None]) -> None:
        answered = threading.Event()

        def on_thread() -> None:
            # The threads share one interpreter, so the key that started this is answered first.
            answered.wait(LONGEST_YIELD)
            outcome = outcome_of(work)
            self._inbox.post(lambda: done(outcome))

        self._inbox.post(answered.set)
        # Not a daemon, so that quitting lets a printed set be finished.
        threading.Thread(target=copy_context().run, args=(on_thread,)).start()

    def warm_up(self, work: Task) -> None:
        _warm_up_later(work)


class LineScheduler(InlineScheduler):
    """For a person who types lines. Each is answered in full before the next is read."""

    def warm_up(self, work: Task) -> None:
        _warm_up_later(work)
