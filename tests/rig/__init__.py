"""What tests and benchmarks play with: scripted players, real programs, and a few fakes."""

import time


def wait_for(condition, what, timeout=20):
    """Poll until the condition gives something true. The timeout only guards against a hang."""
    deadline = time.monotonic() + timeout
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}")
        time.sleep(0.005)
    return result
