"""Answers a Labyrinthus player's questions: hints, places, needs and the score."""

from collections import Counter

from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, in_context, plural, sentence

from ..bots.players import LabyrinthusBots
from ..rules.actions import State, Team, is_out
from ..rules.board import OUT, WAITING
from .danger import Danger
from .hints import Hints
from .places import Places
from .sums import Sums


class LabyrinthusAdviser:
    def __init__(self, places: Places, bots: LabyrinthusBots) -> None:
        self._places = places
        self._audience = places.audience
        self._board = places.board
        self._movement = places.movement
        self._judge = places.judge
        self._bots = bots

    def hint(self, state: State, seat: int) -> list[Message]:
        return Hints(self._places, self._bots).hint(state, seat)

    def danger(self, state: State, seat: int) -> list[Message]:
        return Danger(self._places).tell(state, seat)

    def _leading_first(self, team: Team) -> Counter[str]:
        return Counter(sorted(team, key=self._places.draws_left))

    def where(self, state: State, seat: int) -> list[Message]:
        heading = "" if self._audience.is_you(seat) else None
        return [self.team(state, seat, heading, located=True)]

    def team(
        self, state: State, seat: int, heading: str | None = None, *, located: bool = False
    ) -> Message:
        """Where a player's pieces are, after a heading or else after their name."""
        places, told, short = self._places, [], []
        for square, count in self._leading_first(state.pieces[seat]).items():
            place = places.located(square) if located else places.asked(square)
            if count > 1 or (square in (WAITING, OUT) and places.several):
                place = plural(
                    "{count} piece {place}", "{count} pieces: {place}", count, place=place
                )
            told.append(sentence(place))
            short.append(places.braille(square) + (f" x{count}" if count > 1 else ""))
        name = f"{self._audience.name(seat)}:" if heading is None else heading
        return Message(
            joined((name, *told)), f"{self._audience.short_name(seat)}: {', '.join(short)}"
        )

    def need(self, state: State, seat: int) -> list[Message]:
        places, team = self._places, state.pieces[seat]
        if is_out(team):
            return [Message(_("You are out of the maze."))]
        told = [Message(places.needed(team))]
        for square in self._leading_first(team):
            if square != OUT:
                ways = places.ways_on(square)
                origin = sentence(places.asked(square)) if places.several else ""
                short = ", ".join(f"{draw}: {places.braille(target)}" for draw, target in ways)
                told.append(Message(joined((origin, *places.tell_ways(square))), short))
        return told

    def why(self, state: State, seat: int, last: tuple[State, int] | None) -> list[Message]:
        return Sums(self._places).why(state, seat, last)

    def score(self, state: State) -> list[Message]:
        audience = self._audience
        left = {
            seat: round(self._judge.draws_left(team))
            for seat, team in enumerate(state.pieces)
            if seat not in state.places
        }
        order = sorted(left, key=left.__getitem__)
        told = [
            Message(_("{name}: place {place}.", name=audience.name(seat), place=place))
            for place, seat in enumerate(state.places, start=1)
        ]
        if len(order) > 1 and not state.places:
            told.append(Message(audience.leading([s for s in order if left[s] == left[order[0]]])))
        for seat in order:
            out = state.pieces[seat].count(OUT)
            pieces = plural("{count} piece out", "{count} pieces out", out) if out else ""
            to_go = plural("about {count} draw to go", "about {count} draws to go", left[seat])
            short = in_context(
                "braille", "{name}: {n} to go", name=audience.short_name(seat), n=left[seat]
            )
            told.append(Message(sentence(audience.name(seat), pieces, to_go), short))
        if len(state.pieces) == 1:
            made = plural("{count} draw made.", "{count} draws made.", state.draws[0])
            told.append(Message(made))
        return told

    def overview(self, state: State) -> list[Message]:
        board = self._board
        layout = _(
            "The maze has {columns} columns, {lines} lines and {levels} levels. "
            "The way in is at {entrance}, and the main exit at {exit}.",
            columns=board.columns,
            lines=board.lines,
            levels=len(board.levels),
            entrance=self._audience.square(board.entrance),
            exit=self._audience.square(board.main_exit),
        )
        express = [
            Message(_("Express exit from {place}, at {square}.", place=origin, square=square))
            for square, origin in self._express_exits()
        ]
        teams = [self.team(state, seat) for seat in range(len(state.pieces))]
        return [*teams, Message(layout), *express]

    def _express_exits(self) -> list[tuple[str, str]]:
        origins = {
            target: self._places.region(square)
            for square, targets in self._movement.targets.items()
            for target in targets[1]
        }
        return [(self._audience.square(at), origins[at]) for at in self._board.express_exits]
