"""Play with one switch: the choices are offered in turn, and Space or Enter takes one."""

from collections.abc import Callable, Sequence
from functools import partial

from labyrinthus_access.narration.cues import Message, sounded
from labyrinthus_access.narration.language import _

from .modes import Pick

SWITCH_KEYS = ("space", "enter")
ROUNDS = 3


class Scanner:
    def __init__(
        self, say: Callable[[Message], None], wait: Callable[[Callable[[], None], float], None]
    ) -> None:
        self._say = say
        self._wait = wait
        self._picks: Sequence[Pick] = ()
        self._lead_in: Pick | None = None
        self._steps = 0
        self._seconds = 0.0

    def start(self, picks: Sequence[Pick], seconds: float) -> None:
        """The first pick has just been said, so the scan goes on from there."""
        self._picks, self._steps, self._seconds = picks, 0, seconds
        if picks and picks[0].leads_in:
            self._lead_in, self._picks, self._steps = picks[0], picks[1:], -1
            self._wait(partial(self._step, self._picks), 0)
        elif len(picks) > 1:
            self._wait(partial(self._step, picks), seconds)

    def stop(self) -> None:
        self._picks = ()

    @property
    def _resting(self) -> bool:
        return self._steps == ROUNDS * len(self._picks)

    def _step(self, picks: Sequence[Pick]) -> None:
        if picks is not self._picks:
            return  # Another person's move has ended this scan, with no key to stop it.
        self._steps += 1
        if self._resting:
            self._say(Message(_("Paused. Press the switch to go on.")))
            return
        self._show(self._picks[self._steps % len(self._picks)])
        self._wait(partial(self._step, picks), self._seconds)

    def _show(self, pick: Pick) -> None:
        if isinstance(pick.show, str):
            self._say(sounded(pick.show, "menu"))
        else:
            pick.show()

    def press(self, key: str) -> bool:
        """Returns whether the key was the switch. Every other key works as always."""
        if key not in SWITCH_KEYS or not self._picks:
            return False
        if self._resting:
            self._show(self._picks[0])
        elif self._lead_in and self._steps < 0:
            self._lead_in.choose()
        else:
            self._picks[self._steps % len(self._picks)].choose()
        return True
