"""Real parts for tests and benchmarks: a sound server, Speech Dispatcher and a terminal."""

import time


def wait_for(condition, what, timeout=20):
    """Poll until the condition gives something true. The timeout only guards against a hang."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.005)
    return result
