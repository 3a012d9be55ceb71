"""The journey's rivals. Each has one habit, which a player can hear and use."""

from collections.abc import Callable, Sequence

from ..rules.state import State
from .prospect import Prospect

# The turns that the wary bot gives up to escape a certain pin, and to pin nobody.
CAUTION = 3.5
SHYNESS = 1.0


def _racer(prospect: Prospect) -> tuple[float, ...]:
    return (prospect.turns,)


def _bully(prospect: Prospect) -> tuple[float, ...]:
    return prospect.moved.pins is None, prospect.turns


def _wary(prospect: Prospect) -> tuple[float, ...]:
    """It avoids pinning too, since that leaves it next to a rival."""
    return (prospect.turns + CAUTION * prospect.risk + SHYNESS * (prospect.moved.pins is not None),)


DISLIKES: dict[str, Callable[[Prospect], tuple[float, ...]]] = {
    "racer": _racer,
    "bully": _bully,
    "wary": _wary,
}


def move_in_style(style: str, prospects: Sequence[Prospect]) -> Prospect:
    """Whatever its habit, a bot goes home when it can."""
    dislike = DISLIKES[style]
    return min(prospects, key=lambda one: (one.turns > 0, dislike(one), one.moved.steps_left))


def pays_in_style(style: str, state: State) -> bool:
    """The bully would rather sit on a rival."""
    return style != "bully" or len(state.stack(state.piece.field)) == 1
