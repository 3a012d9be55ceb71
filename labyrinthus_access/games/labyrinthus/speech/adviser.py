"""Answers a Labyrinthus player's questions: choices, hints, places, needs and the score."""

from collections import Counter

from labyrinthus_access.games.chooser import Choice, Chooser
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, in_context, plural, sentence

from ..bots.players import LabyrinthusBots
from ..rules.actions import Move, State, Team, is_out, move_action
from ..rules.board import OUT, WAITING
from .places import Places
from .sums import Sums

# Draws that two moves must differ by before a hint calls one of them faster.
NOTICEABLE = 0.05


class LabyrinthusAdviser:
    def __init__(self, places: Places, bots: LabyrinthusBots) -> None:
        self._places = places
        self._audience = places.audience
        self._board = places.board
        self._movement = places.movement
        self._judge = places.judge
        self._bots = bots

    def chooser(self, state: State) -> Chooser[State]:
        return Chooser(
            [Choice(move_action(m), self._offer(state, m)) for m in self._bots.ranked(state)],
            _("The draw is {number}. Choose.", number=state.draw),
            controls=self._audience.controls,
        )

    def _offer(self, state: State, move: Move) -> Message:
        places, (origin, target) = self._places, move
        bumps = self._movement.bumps(state.pieces, state.turn, target)
        braille = places.braille(target)
        if places.several:
            braille = f"{places.braille(origin)} > {braille}"
        if bumps:
            braille = in_context("braille", "{move} bump", move=braille)
        return Message(sentence(self._destination(move), *self._consequences(state, move)), braille)

    def _destination(self, move: Move) -> str:
        places, (origin, target) = self._places, move
        if places.within_area(origin, target):
            alone = _("square {number}", number=places.number(target))
            text = places.shift(origin, target) if places.several else alone
        elif not places.several:
            text = places.name(target)
        elif origin == WAITING:
            text = _("new piece to {place}", place=places.region(target))
        else:
            text = _("{place}, from {origin}", place=places.region(target), origin=self._from(move))
        if places.referee and origin != WAITING:
            ends = {
                "origin": self._audience.square(origin),
                "target": self._audience.square(target),
            }
            return _("{move}, that is {origin} to {target}", move=text, **ends)
        return text

    def _from(self, move: Move) -> str:
        """Where a move starts, in as few words as tell it apart."""
        area = self._board.area_at.get(move[0])
        if area and area.kind == "path":
            return _("path square {number}", number=self._places.number(move[0]))
        return self._places.name(move[0])

    def _consequences(self, state: State, move: Move) -> list[str]:
        seat, target = state.turn, move[1]
        after = self._movement.after(state.pieces, seat, move)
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
        return told

    def _exit_in_reach(self, square: str) -> str | None:
        exits = (to for to in self._movement.targets[square][1] if to in self._board.exits)
        return next(map(self._places.region, exits), None)

    def hint(self, state: State, seat: int) -> list[Message]:
        moves = self._bots.ranked(state) if seat == state.turn else []
        if len(moves) < 2:
            return [self._best_draw(state, seat)]
        offer = self._offer(state, moves[0])
        text = _("Best: {move}", move=offer.text)
        braille = in_context("braille", "best: {move}", move=offer.compact)
        told = [Message(text, braille), Message(self._reason(state, *moves[:2]))]
        leaving = [move[1] in self._board.exits for move in moves]
        if any(leaving) and not leaving[0]:
            told.append(Message(_("The exit can wait: a piece inside can use up your bad draws.")))
        return told

    def _reason(self, state: State, best: Move, second: Move) -> str:
        judge, seat = self._judge, state.turn
        if abs(judge.search(state, best) - judge.search(state, second)) < 1e-6:
            return _("The next choice is just as good.")
        chance = judge.duel_chance(state, best)
        after, other = (self._movement.after(state.pieces, seat, move) for move in (best, second))
        if is_out(after[seat]):
            return _("That takes you out of the maze.")
        saved = judge.draws_left(other[seat]) - judge.draws_left(after[seat])
        setbacks = {
            rival: judge.draws_left(after[rival]) - judge.draws_left(other[rival])
            for rival in range(len(after))
            if rival != seat
        }
        victim = max(setbacks, key=setbacks.__getitem__, default=None)
        if victim is not None and setbacks[victim] > max(saved, NOTICEABLE):
            reason = plural(
                "It costs {name} about {count} draw.",
                "It costs {name} about {count} draws.",
                max(1, round(setbacks[victim])),
                name=self._audience.name(victim),
            )
        elif saved >= 0.5:
            reason = plural(
                "It saves about {count} draw over the next choice.",
                "It saves about {count} draws over the next choice.",
                max(1, round(saved)),
            )
        elif saved > NOTICEABLE or victim is None:
            reason = _("It is a little faster than the next choice.")
        else:
            reason = _("It is no faster than the next choice, but does better when bumps count.")
        if chance is None:
            return reason
        odds = _("Your chance to win is {percent} percent.", percent=round(100 * chance))
        return f"{reason} {odds}"

    def _best_draw(self, state: State, seat: int) -> Message:
        """The draw to hope for, when there is nothing to choose."""
        team, left = state.pieces[seat], self._judge.draws_left
        if is_out(team):
            return Message(_("You are out of the maze."))
        hopes = [
            (round(left(self._movement.after(state.pieces, seat, (origin, to))[seat]), 4), draw, to)
            for origin in team
            for draw, targets in self._movement.targets[origin].items()
            for to in targets
        ]
        after, draw, target = min(hopes)
        hope = _("Hope for {number}: {place}.", number=draw, place=self._places.region(target))
        saves = plural(
            "That saves about {count} draw.",
            "That saves about {count} draws.",
            max(1, round(left(team) - after)),
        )
        short = in_context("braille", "hope for {n}: {to}", n=draw, to=self._places.braille(target))
        return Message(f"{hope} {saves}", short)

    def _leading_first(self, team: Team) -> Counter[str]:
        return Counter(sorted(team, key=self._places.draws_left))

    def where(self, state: State, seat: int) -> list[Message]:
        return [self._team(state, seat, located=True)]

    def _team(self, state: State, seat: int, *, located: bool) -> Message:
        places, told, short = self._places, [], []
        for square, count in self._leading_first(state.pieces[seat]).items():
            place = places.located(square) if located else places.asked(square)
            if count > 1 or (square in (WAITING, OUT) and places.several):
                place = plural(
                    "{count} piece {place}", "{count} pieces: {place}", count, place=place
                )
            told.append(sentence(place))
            short.append(places.braille(square) + (f" x{count}" if count > 1 else ""))
        name = "" if located and self._audience.is_you(seat) else f"{self._audience.name(seat)}:"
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
            "The entrance is at {entrance}, and the main exit at {exit}.",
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
        teams = [self._team(state, seat, located=False) for seat in range(len(state.pieces))]
        return [*teams, Message(layout), *express]

    def _express_exits(self) -> list[tuple[str, str]]:
        origins = {
            target: self._places.region(square)
            for square, targets in self._movement.targets.items()
            for target in targets[1]
        }
        return [(self._audience.square(at), origins[at]) for at in self._board.express_exits]
