"""Moves as things to do with the hands, for a game on a printed board."""

from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.dice import HAND_SECONDS
from labyrinthus_access.narration.language import _, sentence

from ..rules.board import WAITING
from ..rules.events import Bumped, Moved
from .places import Places


class Hands:
    def __init__(self, places: Places) -> None:
        self._places = places
        self._audience = places.audience

    def instructions(self, moved: Moved, bumps: list[Bumped]) -> list[str]:
        told = [self.carry(moved.seat, moved.origin, moved.target).text]
        if moved.target in self._places.board.exits:
            told.append(_("That is an exit: take the piece off."))
        elif not self._audience.brief:
            told.append(sentence(self._places.name(moved.target)))
        if bumps:
            told.append(_("Bump."))
        return told + [self.carry(bump.seat, bump.origin, bump.target).text for bump in bumps]

    def carry(self, seat: int, origin: str, target: str) -> Message:
        audience = self._audience
        fields = {
            "name": audience.name(seat),
            "origin": self._square(origin),
            "target": self._square(target),
        }
        if audience.brief:
            text = _("{name}: {origin} to {target}.", **fields)
        elif audience.is_you(seat):
            text = _("Move your piece from {origin}, to {target}.", **fields)
        else:
            text = _("Move {name}'s piece from {origin}, to {target}.", **fields)
        ends = (self._places.braille(WAITING) if at == WAITING else at for at in (origin, target))
        return Message(text, f"{audience.short_name(seat)}: {'-'.join(ends)}", pause=HAND_SECONDS)

    def _square(self, square: str) -> str:
        if square == WAITING:
            return _("outside")
        if self._audience.brief:
            return self._audience.square(square)
        return self._audience.column_and_line(square)
