"""How much the server takes. The sizes of messages and uploads belong to the protocol."""

import time
from typing import NamedTuple


class Limits(NamedTuple):
    messages_a_second: int = 200
    burst: int = 500
    """How many messages may come at once. One more is counted for each `BYTES_A_MESSAGE`."""

    connections: int = 400
    connections_an_address: int = 40
    """It doesn't hold for this computer's own address."""

    pages: int = 400
    pages_a_browser: int = 8
    browsers: int = 1000
    bytes_a_browser: int = 20_000_000
    download_bytes: int = 64_000_000
    unsent_messages: int = 1000
    hello_seconds: float = 10
    idle_seconds: float = 3600
    """How long a shell waits for its page to come back."""


BYTES_A_MESSAGE = 2000


class Allowance:
    """What one sender may still send. It fills up again at a steady rate."""

    def __init__(self, limits: Limits) -> None:
        self._limits = limits
        self._left = float(limits.burst)
        self._counted = time.monotonic()

    def spend(self, size: int) -> bool:
        """Returns whether a message of this size is within it."""
        now, limits = time.monotonic(), self._limits
        filled = self._left + (now - self._counted) * limits.messages_a_second
        self._left, self._counted = min(filled, limits.burst), now
        if self._left < (cost := 1 + size // BYTES_A_MESSAGE):
            return False
        self._left -= cost
        return True
