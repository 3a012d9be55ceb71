"""One of a game's options: a flag on the command line and an item of a menu."""

from collections.abc import Iterable, Mapping
from typing import NamedTuple

from labyrinthus_access.core.chance import SEEDS
from labyrinthus_access.core.rules import Options
from labyrinthus_access.narration.language import _, later
from labyrinthus_access.narration.refusal import folded, one_of, whole_number

SWITCH = {"no": later("no"), "yes": later("yes")}
"""The values of an option whose flag stands alone."""


class Option(NamedTuple):
    name: str
    label: str
    values: Mapping[str, str]
    """Each word that it takes, with its label."""

    default: str
    numbers: range = range(0)
    """The whole numbers that it takes too."""

    keys: tuple[str, ...] = ()
    """An option with a key changes no rule, and can be changed during play."""

    needs: tuple[str, str] | None = None
    """Another option and its value, without which this one means nothing."""

    earlier: str | None = None
    """Where the default differs from how the game was before it had this option, the old way.

    Scripts and older saved games keep it.
    """

    rare: bool = False
    """Whether the spoken set-up keeps it among the further options."""

    typed: bool = False
    """Like one with a key, it can be changed during play, but by its name. The set-up omits it."""

    @property
    def in_play(self) -> bool:
        return bool(self.keys) or self.typed

    def read(self, options: Options) -> str:
        return self.parse(options.get(self.name, self.default), self.name)

    def parse(self, value: object, what: str) -> str:
        if self.numbers and folded(str(value)) not in self.values:
            return str(whole_number(value, self.numbers, what))
        return one_of(value, self.values, what)

    def all_values(self) -> list[str]:
        return [*self.values, *map(str, self.numbers)]

    def say(self, value: str) -> str:
        return _(self.values[value]) if value in self.values else value


BOARD_SEED = Option(
    "seed", later("The seed of a random board"), {"none": later("no seed")}, "none", SEEDS
)


def as_before(options: Iterable[Option], chosen: Options) -> Options:
    """The chosen values, with the old way for whatever a script or a saved game leaves out."""
    return {o.name: o.earlier for o in options if o.earlier} | dict(chosen)


def applying(options: Iterable[Option], chosen: Mapping[str, str]) -> dict[str, str]:
    """The chosen values, without those that mean nothing beside the others."""
    return {o.name: chosen[o.name] for o in options if not o.needs or o.needs in chosen.items()}
