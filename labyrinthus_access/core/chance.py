"""Random picks that stay the same for a seed.

Of all the generator's methods, only random() is promised to stay the same across Pythons.
"""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")

SEEDS = range(-(2**63), 2**64)


def below(count: int, rng: Random) -> int:
    return int(rng.random() * count)


def pick(items: Sequence[T], rng: Random) -> T:
    return items[below(len(items), rng)]


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    return sorted(items, key=lambda _item: rng.random())
