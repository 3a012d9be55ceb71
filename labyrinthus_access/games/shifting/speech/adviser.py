"""Answers a player's questions about pieces, goals and the score."""

from labyrinthus_access.core.grid import SIDES
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, in_context, plural, sentence, together
from labyrinthus_access.narration.sides import SIDE_WORDS

from ..rules.geometry import NAMES, SPARE, open_sides
from ..rules.state import State
from .danger import Danger
from .shapes import shape_name, side_sounds
from .sight import Goal, goal_of, walls_between
from .treasures import name_of, the
from .words import Words, nearness, short_goal, short_spare


class ShiftingAdviser:
    def __init__(self, words: Words) -> None:
        self._words = words
        self._audience = words.audience

    def hint(self, state: State, seat: int) -> list[Message]:
        """A person who has a choice gets the hint from the chooser."""
        return [Message(_("There is nothing to choose."))]

    def where(self, state: State, seat: int) -> list[Message]:
        audience, piece, goal = self._audience, state.pieces[seat], goal_of(state, seat)
        square = self._words.square(piece)
        if audience.is_you(seat):
            parts = [_("At {square}.", square=square)]
        else:
            parts = [_("{name} at {square}.", name=audience.name(seat), square=square)]
        short = f"{audience.short_name(seat)} {NAMES[piece]}"
        if goal and state.winner is None:
            parts.append(self._words.bearing(piece, goal, located=True))
            short = f"{short}, {short_goal(goal)}"
        elif state.cards[seat]:
            parts.append(self._to_go(state, seat))
        return [Message(joined(parts), short)]

    def _to_go(self, state: State, seat: int) -> str:
        return plural("{count} card to go.", "{count} cards to go.", len(state.cards[seat]))

    def need(self, state: State, seat: int) -> list[Message]:
        if state.winner is not None:
            return [Message(_("The game is over."))]
        goal, piece = goal_of(state, seat), state.pieces[seat]
        if goal is None:
            return [self._words.secret()]
        told = [
            Message(
                joined((self._words.bearing(piece, goal, located=True), self._nearest(goal))),
                short_goal(goal),
                nearness(goal),
            )
        ]
        others = [card for card in state.seen_cards(seat) if card != goal.treasure]
        if others:
            told.append(Message(_("Your other cards: {cards}.", cards=self._placed(state, others))))
        return told

    def danger(self, state: State, seat: int) -> list[Message]:
        if state.winner is not None:
            return [Message(_("The game is over."))]
        return Danger(self._words, state, seat).tell()

    def why(self, state: State, seat: int, last: tuple[State, int] | None) -> list[Message]:
        if state.winner is not None:
            return [Message(_("The game is over."))]
        here, told = state.pieces[seat], []
        if not state.walking:
            told.append(_("You must push before you walk."))
            if state.forbidden:
                push = self._words.push(state.grid.entries[state.forbidden])
                told.append(_("Not allowed, as it undoes the last push: {push}.", push=push))
        others = len(state.region(seat)) - 1
        reach = plural("Paths lead to {count} square.", "Paths lead to {count} squares.", others)
        told.append(reach if others else _("No path leads away from your tile."))
        told.append(_("A path needs both tiles to be open."))
        for side in SIDES:
            if state.grid.neighbour(here, side) is not None:
                walls = [at for at, _side in walls_between(state, here, side)]
                way = _("the next tile has a wall") if walls else _("path")
                way = _("your tile has a wall") if here in walls else way
                told.append(sentence(f"{_(SIDE_WORDS[side])}: {way}"))
        return list(map(Message, told))

    def _nearest(self, goal: Goal) -> str:
        if goal.place == SPARE:
            return _("It goes in with the next push.")
        if not goal.gap:
            return _("A path leads there now.")
        return plural(
            "You can get within {count} square.", "You can get within {count} squares.", goal.gap
        )

    def _placed(self, state: State, cards: list[str]) -> str:
        places = ((name_of(card), state.place_of(card)) for card in cards)
        return ", ".join(
            _("{goal} on the spare", goal=name)
            if place == SPARE
            else _("{goal} at {square}", goal=name, square=self._words.square(place))
            for name, place in places
        )

    def score(self, state: State) -> list[Message]:
        audience, left = self._audience, list(map(len, state.cards))
        order = sorted(range(len(left)), key=left.__getitem__)
        told = []
        if state.winner is not None:
            told.append(Message(audience.wins(state.winner)))
        elif len(order) > 1:
            told.append(Message(audience.leading([s for s in order if left[s] == min(left)])))
        for seat in order:
            found = _("{count} found", count=len(state.found[seat]))
            if state.found[seat] and audience.detailed:
                found = _("found {treasure}", treasure=together(map(the, state.found[seat])))
            to_go = _("{count} to go", count=left[seat]) if left[seat] else _("heading home")
            to_go = "" if seat == state.winner else to_go
            short = in_context(
                "braille", "{name}: {n} to go", name=audience.short_name(seat), n=left[seat]
            )
            told.append(Message(sentence(audience.name(seat), found, to_go), short))
        if len(order) == 1:
            told.append(Message(plural("{count} turn taken.", "{count} turns taken.", state.turns)))
        return told

    def spare(self, state: State) -> list[Message]:
        sides, treasure = open_sides(state.spare), state.tiles[SPARE].treasure
        parts = [_("Spare: {shape}.", shape=shape_name(state.spare)), self._words.sides(sides)]
        if treasure:
            parts.append(_("It holds {treasure}.", treasure=the(treasure)))
        if state.forbidden and not state.walking:
            push = self._words.push(state.grid.entries[state.forbidden])
            parts.append(_("Not allowed now: {push}.", push=push))
        short = joined((short_spare(state), name_of(treasure) if treasure else ""))
        return [Message(joined(parts), short, side_sounds(sides))]

    def overview(self, state: State) -> list[Message]:
        extent = _(
            "The maze has columns A to {letter} and lines 1 to {number}.",
            letter=self._words.last_column(),
            number=state.grid.size,
        )
        layout = joined((extent, self._words.what_slides()))
        pieces = [self.where(state, seat)[0] for seat in range(len(state.pieces))]
        return [*pieces, *self.spare(state), Message(layout)]
