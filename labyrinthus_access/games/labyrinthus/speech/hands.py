"""Moves as things to do with the hands, for a game on a printed board."""

from labyrinthus_access.core.grid import routes_from
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.dice import HAND_SECONDS
from labyrinthus_access.narration.language import _, sentence
from labyrinthus_access.narration.pieces import printed_piece
from labyrinthus_access.narration.sides import legs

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
            "piece": printed_piece(audience, seat, seat),
            "origin": self._square(origin),
            "target": self._square(target),
        }
        if audience.brief:
            text = sentence(_("{piece}: {origin} to {target}", **fields), self._way(origin, target))
        else:
            way = self._way(origin, target)
            text = joined(
                (
                    _("Move {piece} from {origin}, to {target}.", **fields),
                    way and _("That is {way}.", way=way),
                )
            )
        ends = (self._places.braille(WAITING) if at == WAITING else at for at in (origin, target))
        return Message(text, f"{audience.short_name(seat)}: {'-'.join(ends)}", pause=HAND_SECONDS)

    def _way(self, origin: str, target: str) -> str:
        """Between the walls, so that a finger can lead the piece."""
        if WAITING in (origin, target):
            return ""
        return legs(routes_from(origin, self._places.board.neighbours).get(target, ()))

    def _square(self, square: str) -> str:
        if square == WAITING:
            return _("outside")
        if self._audience.brief:
            return self._audience.square(square)
        return self._audience.column_and_line(square)
