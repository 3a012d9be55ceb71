"""The moves of a choice: their order, and as much about each as the assistance allows."""

from labyrinthus_access.games.chooser import Choice, Chooser
from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.language import _, either, in_context, sentence

from ..bots.players import LabyrinthusBots
from ..bots.reasons import CLOSE, STRIDE
from ..bots.threats import threats
from ..rules.actions import Move, Pieces, State, is_out, move_action
from ..rules.board import WAITING
from ..rules.order import in_board_order
from .places import Places


class Offers:
    def __init__(self, places: Places, bots: LabyrinthusBots) -> None:
        self._places = places
        self._audience = places.audience
        self._board = places.board
        self._movement = places.movement
        self._bots = bots

    def in_order(self, state: State) -> list[Move]:
        if self._places.assist == "guide":
            return self._bots.ranked(state)
        return in_board_order(self._board, self._bots.rules.distinct_moves(state))

    def chooser(self, state: State) -> Chooser[State]:
        moves, assist = self.in_order(state), self._places.assist
        told = [self.describe(state, move, facts=assist != "none") for move in moves]
        if assist == "guide" and self._stands_out(state, moves):
            told[0] = self.as_best(told[0])
        return Chooser(
            [
                Choice(move_action(move), text, move[1])
                for move, text in zip(moves, told, strict=True)
            ],
            _("The draw is {number}. Choose.", number=state.draw),
            controls=self._audience.controls,
        )

    def _stands_out(self, state: State, ranked: list[Move]) -> bool:
        return len(ranked) > 1 and self._places.judge.margin(state, *ranked[:2]) > CLOSE

    def as_best(self, offer: Message) -> Message:
        """Braille has no room to spare, and there the first place in the list says it."""
        return offer._replace(text=_("Best: {move}", move=offer.text))

    def describe(self, state: State, move: Move, *, facts: bool) -> Message:
        """Where a move goes, and if ``facts`` are wanted, what comes of it."""
        places, (origin, target) = self._places, move
        braille = places.braille(target)
        if places.several:
            braille = f"{places.braille(origin)} > {braille}"
        if not facts:
            return Message(sentence(self._destination(move)), braille)
        after = self._movement.after(state.pieces, state.turn, move)
        if self._movement.bumps(state.pieces, state.turn, target):
            braille = in_context("braille", "{move} bump", move=braille)
        elif self._risks(after, state.turn, target):
            braille = in_context("braille", "{move} risk", move=braille)
        told = sentence(self._destination(move), *self._consequences(state, move, after))
        return Message(told, braille)

    def _destination(self, move: Move) -> str:
        places, (origin, target) = self._places, move
        if places.within_area(origin, target):
            alone = _("square {number}", number=places.number(target))
            text = places.shift(origin, target) if places.several else alone
        elif not places.several:
            text = places.name(target)
        elif origin == WAITING:
            text = _("new piece to {place}", place=places.name(target))
        else:
            text = _("{place}, from {origin}", place=places.name(target), origin=self._from(move))
        if places.referee and origin != WAITING:
            ends = {
                "origin": self._audience.square(origin),
                "target": self._audience.square(target),
            }
            return _("{move}, that is {origin} to {target}", move=text, **ends)
        return text

    def _from(self, move: Move) -> str:
        """Where a move starts, in as few words as tell it apart."""
        areas = self._board.area_at
        area = areas.get(move[0])
        paths = [other for other in self._board.areas if other.kind == "path"]
        if area in paths and [path.six for path in paths].count(areas[move[0]].six) == 1:
            return _("path square {number}", number=self._places.number(move[0]))
        return self._places.name(move[0])

    def _consequences(self, state: State, move: Move, after: Pieces) -> list[str]:
        seat, target = state.turn, move[1]
        if is_out(after[seat]):
            return [_("finishes") if state.places else _("wins")]
        told = []
        for bump in self._movement.bumps(state.pieces, seat, target):
            if bump.arriving:
                told.append(_("you go back too"))
            elif bump.seat == seat:
                told.append(_("bumps your own piece"))
            else:
                told.append(_("bumps {name}", name=self._audience.name(bump.seat)))
        if target in after[seat] and not self._places.within_area(*move):
            if near := self._exit_in_reach(target):
                told.append(_("{exit} in reach", exit=near))
            elif left := self._exit_in_reach(move[0]):
                told.append(_("away from the {exit}", exit=left))
        return told + self._risks(after, seat, target)

    def _risks(self, after: Pieces, seat: int, target: str) -> list[str]:
        """Who could bump the piece where it lands, if that would lose it any ground."""
        found = [one for one in threats(self._movement, after, seat) if one.square == target]
        if not found or self._places.judge.bump_cost(target) < STRIDE:
            return []
        if self._audience.brief:
            return [_("at risk")]
        return [
            _(
                "{name} can then bump you with {numbers}",
                name=self._audience.name(threat.by),
                numbers=either(threat.numbers),
            )
            for threat in found
        ]

    def _exit_in_reach(self, square: str) -> str | None:
        exits = (to for to in self._movement.targets[square][1] if to in self._board.exits)
        return next(map(self._places.region, exits), None)
