"""Who is listening, and how they like to be told."""

from dataclasses import dataclass
from string import ascii_uppercase

from labyrinthus_access.core.grid import locate
from labyrinthus_access.core.seats import Seat

from .controls import KEYS, Controls
from .cues import Earcon, Message
from .language import _, in_context, together
from .refusal import folded

VERBOSITIES = ("brief", "normal", "detailed")
BRAILLE_NAME = 8


@dataclass(frozen=True)
class Audience:
    seats: tuple[Seat, ...]
    verbosity: str = "normal"
    text_only: bool = False
    spell: bool = False
    """Whether columns are said as spelling-alphabet words."""

    coordinates: str = "auto"
    controls: Controls = KEYS
    present: tuple[int, ...] | None = None
    """The seats of those who listen, where other people play from other keyboards."""

    confidant: int | None = None
    """The seat whose secrets may be told."""

    lost_track: bool = False
    """Whether turns have passed unspoken, so that a person's news needs their name too."""

    @property
    def brief(self) -> bool:
        return self.verbosity == "brief"

    @property
    def detailed(self) -> bool:
        return self.verbosity == "detailed"

    @property
    def located(self) -> bool:
        """Whether news names its square."""
        return self.detailed if self.coordinates == "auto" else self.coordinates == "always"

    @property
    def people(self) -> list[int]:
        """The seats that are spoken to. All others are spoken of, as bots are."""
        if self.present is not None:
            return list(self.present)
        return [number for number, seat in enumerate(self.seats) if seat.bot is None]

    def is_you(self, seat: int) -> bool:
        """Whether "you" can only mean this seat."""
        return self.people == [seat]

    def asker(self, turn: int) -> int:
        """The seat that a question is about: a lone person's, or else the one to act."""
        return turn if self.confidant is None else self.confidant

    def name(self, seat: int) -> str:
        return self.seats[seat].name or _("You")

    def short_name(self, seat: int) -> str:
        return self.name(seat)[:BRAILLE_NAME]

    def letters(self) -> list[str]:
        """A different letter for each player on the screen, from their name where possible."""
        letters: list[str] = []
        for seat in range(len(self.seats)):
            wanted = folded(self.name(seat)).upper() + ascii_uppercase
            letters.append(next(c for c in wanted if c in ascii_uppercase and c not in letters))
        return letters

    def wins(self, seat: int) -> str:
        name = self.seats[seat].name
        return _("{name} wins!", name=name) if name else _("You win!")

    def fanfare(self, winner: int) -> Earcon:
        return Earcon("win" if winner in self.people or not self.people else "lose")

    def leading(self, leaders: list[int]) -> str:
        if len(leaders) > 1:
            return _("{names} are tied.", names=together(map(self.name, leaders)))
        if self.is_you(leaders[0]):
            return _("You lead.")
        return _("{name} leads.", name=self.name(leaders[0]))

    def credit(self, seat: int) -> str:
        """The name that leads a seat's news, or nothing where the listener knows whose it is."""
        if seat not in self.people or self.lost_track:
            return self.name(seat)
        # A terminal has no earcon to tell the players apart, and NVDA skips very short lines.
        return self.name(seat) if self.brief and self.text_only else ""

    def turn_prompt(self, seat: int) -> Message:
        """Tells a person that the turn has come to them."""
        if self.brief and len(self.seats) <= 2 and (self.text_only or self.is_you(seat)):
            text = ""
        elif self.brief:
            text = f"{self.name(seat)}."
        else:
            text = self.whose_turn(seat)
        braille = in_context("braille", "{name} next", name=self.short_name(seat))
        return Message(text, braille, (Earcon(f"turn-{seat + 1}"),))

    def whose_turn(self, seat: int) -> str:
        return _("Your turn.") if self.is_you(seat) else _("{name}'s turn.", name=self.name(seat))

    def column(self, square: str) -> str:
        if not self.spell:
            return square[0].upper()
        # Translators: one word for each letter from A to Z, with spaces between them.
        words = _(
            "Alpha Bravo Charlie Delta Echo Foxtrot Golf Hotel India Juliet Kilo Lima Mike "
            "November Oscar Papa Quebec Romeo Sierra Tango Uniform Victor Whiskey X-ray Yankee Zulu"
        )
        return words.split()[locate(square)[0] - 1]

    def square(self, square: str) -> str:
        return f"{self.column(square)} {square[1:]}" if self.spell else square

    def column_and_line(self, square: str) -> str:
        return _("column {column}, line {line}", column=self.column(square), line=square[1:])
