"""How slow work is kept out of the way of keys, without knowing whether there are threads."""

from collections import deque
from collections.abc import Callable
from contextvars import copy_context
from typing import Protocol, TypeVar

T = TypeVar("T")
Task = Callable[[], None]
Outcome = Callable[[], T]
"""Returns what a piece of work returned, or raises what it raised."""


class Scheduler(Protocol):
    """Tasks run one at a time on the interface's thread, and never inside another task."""

    def soon(self, task: Task) -> None:
        """Run a task after the present one. Work that is under way may call this too."""

    def run(self, work: Callable[[], T], done: Callable[[Outcome[T]], None]) -> None:
        """Do slow work in the caller's language, and then hand its outcome to a task."""

    def warm_up(self, work: Task) -> None:
        """Do work that only fills caches, if there is a spare thread to do it on."""


def outcome_of(work: Callable[[], T]) -> Outcome[T]:
    """Do the work now, and keep its result or its error for later."""
    try:
        result = work()
    except Exception as error:
        failure = error

        def fail() -> T:
            raise failure

        return fail
    return lambda: result


class InlineScheduler:
    """Needs no thread. Its owner calls ``drain`` after each input."""

    def __init__(self) -> None:
        self._tasks: deque[Task] = deque()
        self._working = False

    def soon(self, task: Task) -> None:
        if self._working:
            task()  # No task is running, and a report of progress is of no use afterwards.
        else:
            self._tasks.append(task)

    def run(self, work: Callable[[], T], done: Callable[[Outcome[T]], None]) -> None:
        context = copy_context()

        def task() -> None:
            self._working = True
            try:
                outcome = context.run(outcome_of, work)
            finally:
                self._working = False
            done(outcome)

        self._tasks.append(task)

    def warm_up(self, work: Task) -> None:
        """The caches fill when they are first needed."""

    @property
    def is_idle(self) -> bool:
        return not self._tasks

    def run_next(self) -> None:
        self._tasks.popleft()()

    def drain(self) -> None:
        """Run all that waits, and all that it brings about."""
        while not self.is_idle:
            self.run_next()
