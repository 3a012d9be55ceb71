"""Tells what lies ahead of a piece: the way, its next fork, and who is on it."""

from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, in_context, sentence

from ..rules.board import Route
from ..rules.state import State
from .words import Words, directions, dots, legs, steps


class Lookout:
    def __init__(self, words: Words, state: State, seat: int, field: str) -> None:
        self._words = words
        self._board = words.board
        self._state = state
        self._seat = seat
        self._field = field
        self._end = words.rules.target(state, seat)
        self._route = words.board.fastest(field, self._end) or ()

    def _nowhere(self) -> list[Message]:
        """The answer where there is no way to tell of, and else nothing."""
        if not self._route:
            return [Message(_("No way leads from here."))]
        return [] if self._route[1:] else [Message(_("This is where you are heading."))]

    def _cost(self, route: Route) -> str:
        return ", ".join((steps(len(route) - 1), dots(self._board.dots_on(route)) or _("no dots")))

    def way(self) -> list[Message]:
        if told := self._nowhere():
            return told
        route, shortest = self._route, self._board.routes(self._route[0])[self._end]
        cost = _("The fastest way has {cost}.", cost=self._cost(route))
        if len(shortest) < len(route):
            cost = joined((cost, _("The shortest has {cost}.", cost=self._cost(shortest))))
        return [Message(cost), Message(_("By hand: {legs}.", legs=legs(route)))]

    def _branches(self, at: int) -> dict[str, Route]:
        """The ways on from a field of the route that don't lead back through it."""
        field, ways = self._route[at], self._board.ways[self._route[at]]
        onward = {
            way: (field, *route)
            for way, there in ways.items()
            if there not in self._route[:at]
            and (route := self._board.fastest(there, self._end, avoiding=field))
        }
        return onward if len(onward) > 1 and len(ways) > 2 else {}

    def fork(self, *, in_full: bool = True) -> list[Message]:
        if told := self._nowhere():
            return told
        at = next((at for at in range(len(self._route) - 1) if self._branches(at)), None)
        if at is None:
            return [Message(_("No fork ahead."))]
        place = self._words.at(self._route[at])
        where = _("Fork in {steps}, {at}.", steps=steps(at), at=place)
        told = [Message(where if at else _("Fork here, {at}.", at=place))]
        branches = list(self._branches(at).items())
        if self._words.assist == "guide":
            branches.sort(key=lambda branch: self._board.effort(branch[1]))
        ways = (self._branch(way, route) for way, route in branches)
        return [*told, *map(Message, ways)] if in_full else told

    def _branch(self, way: str, fastest: Route) -> str:
        fork, first = fastest[:2]
        shortest = (fork, *self._board.routes(first, [fork])[self._end])
        costs = [self._cost(route) for route in (fastest, shortest)]
        text = _("{one}, or {other}", one=costs[0], other=costs[1])
        return sentence(
            f"{directions([way])}: {text if len(shortest) < len(fastest) else costs[0]}"
        )

    def in_the_way(self) -> list[Message]:
        words, told = self._words, []
        for at, field in enumerate(self._route[1:], start=1):
            if others := [seat for seat in self._state.stack(field) if seat != self._seat]:
                ahead = _("{steps} ahead", steps=steps(at))
                short = in_context(
                    "braille",
                    "{name} in {steps}",
                    name=words.audience.short_name(others[-1]),
                    steps=at,
                )
                told.append(Message(sentence(words.stack(others), ahead, words.at(field)), short))
        return told or [Message(_("Nobody is in the way."))]

    def elsewhere(self) -> list[Message]:
        """How far away the rivals are that are not in the way, the nearest first."""
        words, told = self._words, []
        for field, route in self._board.routes(self._field).items():
            others = [seat for seat in self._state.stack(field) if seat != self._seat]
            if others and field not in (self._field, *self._route):
                away = _("{steps} away", steps=steps(len(route) - 1))
                name = words.audience.short_name(others[-1])
                short = in_context(
                    "braille", "{name} {steps} away", name=name, steps=len(route) - 1
                )
                count = self._board.dots_on(route[:-1])
                behind = _("behind {dots}", dots=dots(count)) if count else ""
                text = sentence(words.stack(others), away, words.at(field), behind)
                told.append(Message(text, short))
        return told
