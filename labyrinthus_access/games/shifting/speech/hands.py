"""Turns as things to do with the hands, for a game on the printed set."""

from collections.abc import Sequence

from labyrinthus_access.core.rules import Event
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.dice import HAND_SECONDS
from labyrinthus_access.narration.language import _, together
from labyrinthus_access.narration.pieces import printed_piece
from labyrinthus_access.narration.sides import legs, side_words

from ..rules.events import Pushed, Walked
from ..rules.geometry import NAMES, Entry, Tile, open_sides
from ..rules.layout import homes
from ..rules.maze import Maze
from .shapes import shape_sign
from .sight import routes
from .words import Words, short_push


class Hands:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._entries = words.grid.entries

    def instructions(self, events: Sequence[Event], after: Maze) -> list[Message]:
        """One for each push and walk. The maze is wound back, to find each walk's way."""
        told, maze = [], after
        for event in reversed(events):
            if isinstance(event, Walked) and event.origin != event.target:
                told.append(self._walk(event, maze))
            elif isinstance(event, Pushed):
                entry = self._entries[event.at]
                told.append(self._push(event, entry, event.spare))
                maze = maze.pushed(entry.opposite, event.out)
        return told[::-1]

    def taking_back(self, events: Sequence[Event]) -> list[Message]:
        told = []
        for event in reversed(events):
            if isinstance(event, Walked) and event.origin != event.target:
                square = self._words.square(event.origin)
                text = _(
                    "Put {piece} back on {square}.", piece=self._piece(event.seat), square=square
                )
                told.append(self._carried(text, event.seat, event.target, event.origin))
            elif isinstance(event, Pushed):
                told.append(self._push(event, self._entries[event.at].opposite, event.out))
        return told

    def _piece(self, seat: int) -> str:
        audience, grid = self._words.audience, self._words.grid
        home = homes(grid, len(audience.seats))[seat]
        return printed_piece(audience, seat, grid.corners.index(home))

    def _push(self, pushed: Pushed, entry: Entry, spare: Tile) -> Message:
        """Whoever fell off with the push falls off again when it is taken back."""
        told = [
            _(
                "Turn the spare so that it is open {sides}, and push {push}.",
                sides=together(side_words(open_sides(spare))),
                push=self._words.push(entry),
            )
        ]
        first = self._entries[pushed.at].squares[0]
        if fallen := [self._piece(seat) for seat, square in pushed.riders if square == first]:
            told.append(_("Put {pieces} on the tile that went in.", pieces=together(fallen)))
        return Message(joined(told), f"{shape_sign(spare)} {short_push(entry)}", pause=HAND_SECONDS)

    def _walk(self, walked: Walked, maze: Maze) -> Message:
        text = _(
            "Move {piece} {way}, to {place}.",
            piece=self._piece(walked.seat),
            way=legs(routes(maze, walked.origin)[walked.target]),
            place=self._words.square(walked.target),
        )
        return self._carried(text, walked.seat, walked.origin, walked.target)

    def _carried(self, text: str, seat: int, origin: int, target: int) -> Message:
        short = f"{self._words.audience.short_name(seat)}: {NAMES[origin]}-{NAMES[target]}"
        return Message(text, short, pause=HAND_SECONDS)
