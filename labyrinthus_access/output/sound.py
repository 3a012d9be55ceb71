"""The sound device that the own voice and the earcons share, and whether it works."""

from collections.abc import Callable

from labyrinthus_access.narration.language import later

from .device import SoundDevice
from .voice import OutputFaultError, Preferences


class Sound:
    """It opens the device only when something first needs it."""

    def __init__(self, preferences: Preferences, on_lost: Callable[[], None]) -> None:
        self._preferences = preferences
        self._on_lost = on_lost
        self.device: SoundDevice | None = None
        self.fault: OutputFaultError | None = None
        """Why it couldn't be opened."""

    @property
    def down(self) -> bool:
        return self.device.lost if self.device else self.fault is not None

    def open(self) -> SoundDevice:
        if self.device is None and self.fault is None:
            self.reopen()
        if self.device and not self.device.lost:
            return self.device
        raise self.fault or OutputFaultError(later("The sound device stopped working."))

    def reopen(self) -> bool:
        old = self.device
        try:
            self.device, self.fault = SoundDevice(self._on_lost, self._preferences), None
        except OutputFaultError as fault:
            self.fault = None if old else fault
            return False
        if old:
            old.close()
        return True
