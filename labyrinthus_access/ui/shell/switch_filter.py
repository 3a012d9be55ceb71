"""Makes one press of a switch that is held, or that bounces."""

import time

from labyrinthus_access.storage.settings import Settings

from .scanner import SWITCH_KEYS

REPEAT_GAP = 0.25
"""A terminal doesn't tell when a key is let go. A held one repeats more often than this."""


class SwitchFilter:
    def __init__(self) -> None:
        self._deaf_until = 0.0

    def ignores(self, key: str, settings: Settings) -> bool:
        """Call it once for each key, as the key arrives."""
        if key not in SWITCH_KEYS or not settings.switch_ignore:
            return False
        now = time.monotonic()
        ignored = settings.switch == "on" and now < self._deaf_until
        # The press that turns the switch on starts the time too.
        wait = REPEAT_GAP if ignored else settings.switch_ignore / 1000
        self._deaf_until = max(self._deaf_until, now + wait)
        return ignored
