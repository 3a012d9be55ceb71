"""Keeps Python's own pauses shorter than the sound device's buffer."""

import gc
import signal
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager

# The sound device's thread needs the interpreter every 10 ms, also while a bot thinks.
SWITCH_INTERVAL = 0.001


@contextmanager
def responsive() -> Iterator[None]:
    """Keeps pauses short, and makes a request to terminate put the terminal back in order."""
    interval = sys.getswitchinterval()
    main_thread = threading.current_thread() is threading.main_thread()
    handler = signal.signal(signal.SIGTERM, signal.default_int_handler) if main_thread else None
    sys.setswitchinterval(SWITCH_INTERVAL)
    try:
        yield
    finally:
        sys.setswitchinterval(interval)
        if handler is not None:
            signal.signal(signal.SIGTERM, handler)


@contextmanager
def lasting_objects() -> Iterator[None]:
    """Hides all objects so far from the collector. For imports, which make many and free none.

    Its passes would delay the first word, and a full one outlasts the sound buffer.
    """
    collecting = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        if collecting:
            gc.enable()
