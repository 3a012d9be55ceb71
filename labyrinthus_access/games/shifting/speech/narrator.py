"""Tells the turns of the Shifting Maze, at each verbosity."""

from collections.abc import Sequence

from labyrinthus_access.core.rules import Event, all_of, first_of
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, in_context, plural, sentence, together

from ..rules.events import Found, NextCard, Pushed, Walked, Won
from ..rules.geometry import NAMES
from ..rules.state import State
from .changes import Changes
from .hands import Hands
from .shapes import shape_name
from .treasures import name_of, the
from .words import Words, short_push


class ShiftingNarrator:
    def __init__(self, words: Words, *, children: bool, referee: bool) -> None:
        self._words = words
        self._audience = words.audience
        self._entries = words.grid.entries
        self._children = children
        self._hands = Hands(words) if referee else None

    def opening(self) -> str:
        if self._children:
            return _("Each turn, push a line of tiles, then walk. Find all your treasures.")
        return _("Each turn, push a line of tiles, then walk. Find your treasures, then go home.")

    def tell(self, events: Sequence[Event], state: State) -> list[Message]:
        pushed, walked = first_of(events, Pushed), first_of(events, Walked)
        actor = pushed or walked
        if actor is None:
            return []
        if actor.seat in self._audience.people:
            parts = self._own_push(pushed) + self._own_walk(events, state)
        else:
            parts = self._bots_turn(events) + self._effects(all_of(events, Pushed), state)
        earcons = [self._words.push_sound(self._entries[pushed.at])] if pushed else []
        if walked:
            name = "found" if first_of(events, Found) else f"step-{actor.seat + 1}"
            earcons.append(self._words.sound_at(name, walked.target))
        message = Message(joined(parts), self._braille(actor.seat, events), tuple(earcons))
        told = [message, *self._by_hand(events, state)]
        if told[1:] and actor.seat not in self._audience.people:
            # The instructions tell a bot's turn, so it isn't said twice.
            first = f"{self._audience.name(actor.seat)}: {told[1].text}"
            told[:2] = [told[1]._replace(text=first, earcons=message.earcons)]
            told += self._news_after_hands(events, state)
        return [*told, *map(self._won, all_of(events, Won))]

    def _news_after_hands(self, events: Sequence[Event], state: State) -> list[Message]:
        finds = (
            sentence(
                self._audience.name(found.seat), _("finds {treasure}", treasure=the(found.treasure))
            )
            for found in all_of(events, Found)
        )
        news = joined((*finds, *self._effects(all_of(events, Pushed), state)))
        moves = [event for event in events if isinstance(event, Pushed | Walked)]
        if not (news and moves):
            return []
        # Braille has room for the last turn alone.
        last = [
            event for event in events if isinstance(event, Found) and event.seat == moves[-1].seat
        ]
        return [Message(news, self._braille(moves[-1].seat, [moves[-1], *last]))]

    def _by_hand(self, events: Sequence[Event], state: State) -> list[Message]:
        return self._hands.instructions(events, state.maze) if self._hands else []

    def _own_push(self, pushed: Pushed | None) -> list[str]:
        if pushed is None:
            return []
        audience, push = self._audience, self._words.push(self._entries[pushed.at])
        if not audience.is_you(pushed.seat):
            return [self._named_push(pushed), self._moved_people([pushed])]
        own = dict(pushed.riders).get(pushed.seat)
        rode = "" if own is None else Changes(self._words).ride(own)
        return [_("Pushed.") if audience.brief else _("Pushed {push}.", push=push), rode]

    def _named_push(self, pushed: Pushed, *then: str) -> str:
        fields = {
            "name": self._audience.name(pushed.seat),
            "push": self._words.push(self._entries[pushed.at]),
        }
        if self._audience.brief:
            return sentence(*fields.values(), *then)
        if self._audience.detailed:
            then = (_("with the spare {shape}", shape=shape_name(pushed.spare)), *then)
        return sentence(_("{name} pushes {push}", **fields), *then)

    def _own_walk(self, events: Sequence[Event], state: State) -> list[str]:
        walked, found = first_of(events, Walked), first_of(events, Found)
        if walked is None:
            return []
        if found is None:
            square = self._words.square(walked.target)
            if walked.origin != walked.target:
                return [_("Walked to {square}.", square=square)]
            # A walk that comes with its push was forced.
            return [self._shut_in(walked.seat) if first_of(events, Pushed) else _("Stayed.")]
        parts = [sentence(_("found {treasure}", treasure=the(found.treasure)))]
        if state.posed:
            return parts
        if found.left and not self._audience.brief:
            parts.append(_("{count} to go.", count=found.left))
        if card := first_of(events, NextCard):
            parts.append(_("Next: {treasure}.", treasure=name_of(card.treasure)))
        elif not (found.left or self._children):
            home = self._words.square(state.home(found.seat))
            parts.append(_("Now home, to {square}.", square=home))
        return parts

    def _shut_in(self, seat: int) -> str:
        if self._audience.is_you(seat):
            return sentence(self._words.reach(1))
        return _("{name} is shut in.", name=self._audience.name(seat))

    def _bots_turn(self, events: Sequence[Event]) -> list[str]:
        pushed, walked = first_of(events, Pushed), first_of(events, Walked)
        found, brief = first_of(events, Found), self._audience.brief
        homeward = found and not (found.left or self._children)
        if found and brief:
            finds = _("finds {treasure}", treasure=name_of(found.treasure))
            then = _("heads home") if homeward else finds
        elif found:
            then = _("finds {treasure}", treasure=the(found.treasure))
        elif walked is None:
            then = ""
        elif walked.origin == walked.target:
            then = _("stays")
        elif brief:
            then = self._words.square(walked.target)
        else:
            then = _("walks to {square}", square=self._words.square(walked.target))
        # Only a saved game that was cut short can start with a bot's walk.
        actor = pushed or walked
        assert actor is not None
        name = self._audience.name(actor.seat)
        parts = [self._named_push(pushed, then) if pushed else sentence(name, then)]
        if found and not brief and (homeward or found.left):
            parts.append(_("Heads home.") if homeward else _("{count} to go.", count=found.left))
        return parts

    def _effects(self, pushes: list[Pushed], state: State) -> list[str]:
        """What other players' pushes changed for the people who listen."""
        seat = self._audience.confidant
        if state.winner is not None:
            return []
        if seat is None:
            return [self._moved_people(pushes)]
        return Changes(self._words).in_short(state, seat, pushes)

    def _moved_people(self, pushes: list[Pushed]) -> str:
        audience = self._audience
        seats = {seat for push in pushes for seat, _square in push.riders if seat != push.seat}
        names = [audience.name(seat) for seat in audience.people if seat in seats]
        return _("Moves {names}.", names=together(names)) if names else ""

    def _braille(self, seat: int, events: Sequence[Event]) -> str:
        news = [short_push(self._entries[pushed.at]) for pushed in all_of(events, Pushed)]
        if found := first_of(events, Found):
            news.append(f"+{name_of(found.treasure)}")
        else:
            news += [NAMES[walked.target] for walked in all_of(events, Walked)]
        if card := first_of(events, NextCard):
            news = [news[-1], in_context("braille", "next {card}", card=name_of(card.treasure))]
        for pushed in all_of(events, Pushed):
            news += [
                in_context("braille", "you {square}", square=NAMES[square])
                for rider, square in pushed.riders
                if self._audience.is_you(rider) and not (rider == seat and len(news) > 1)
            ]
        return f"{self._audience.short_name(seat)}: {', '.join(news)}"

    def _won(self, won: Won) -> Message:
        audience = self._audience
        text = wins = audience.wins(won.seat)
        if len(audience.seats) == 1 or not audience.brief:
            text = joined((wins, plural("In {count} turn.", "In {count} turns.", won.turns)))
        return Message(text, wins, (audience.fanfare(won.seat),))

    def result(self, state: State) -> Message:
        assert state.winner is not None
        return Message(self._audience.wins(state.winner))

    def matters(self, events: Sequence[Event]) -> bool:
        return bool(events)

    def idle(self, events: Sequence[Event]) -> bool:
        return False

    def summary(self, events: Sequence[Event], state: State) -> list[Message]:
        """The last round's turns, then what they changed together."""
        if self._hands:
            told = self._by_hand(events, state) + self._news_after_hands(events, state)
            return told + list(map(self._won, all_of(events, Won)))
        starts = [at for at, event in enumerate(events) if isinstance(event, Pushed)]
        starts = starts[-len(state.pieces) :]
        turns = [events[a:b] for a, b in zip(starts, [*starts[1:], None], strict=False)]
        told = [
            Message(joined(self._bots_turn(turn)), self._braille(pushed.seat, turn))
            for turn in turns
            for pushed in all_of(turn, Pushed)
        ]
        if effects := joined(self._effects(all_of(events, Pushed), state)):
            told.append(Message(effects))
        return told + list(map(self._won, all_of(events, Won)))

    def undone(self, events: Sequence[Event]) -> list[Message]:
        finders = dict.fromkeys(found.seat for found in all_of(events, Found))
        names = map(self._audience.name, finders)
        return (self._hands.taking_back(events) if self._hands else []) + [
            Message(_("{name}'s card was shown, so it is shuffled back.", name=n)) for n in names
        ]
