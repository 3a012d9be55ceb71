"""Tells which rival can bump which of a player's pieces, and what would come of it."""

from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, either, in_context, plural

from ..bots.judge import rivals_of
from ..bots.reasons import STRIDE
from ..bots.threats import after_a_six, chance_in_a_turn, in_the_open, reaching
from ..rules.actions import State, Team, is_out
from .places import Places


class Danger:
    def __init__(self, places: Places) -> None:
        self._places = places
        self._audience = places.audience
        self._movement = places.movement

    def tell(self, state: State, seat: int) -> list[Message]:
        team, rivals = state.pieces[seat], rivals_of(state.pieces, seat)
        calm = in_context("braille", "no danger")
        if is_out(team):
            return [Message(_("You are out of the maze."))]
        if not rivals:
            return [Message(_("No danger: you have no rival in the maze."), calm)]
        if not (squares := in_the_open(self._movement, team)):
            return [Message(_("No danger: nobody can be bumped where you stand."), calm)]
        squares.sort(key=lambda square: -self._places.judge.bump_cost(square))
        if told := [message for at in squares for message in self._piece(state, rivals, at)]:
            return told
        teams = [state.pieces[rival] for rival in rivals]
        if any(chance_in_a_turn(self._movement, team, at) for team in teams for at in squares):
            text = _("Little danger: a rival must first draw 6 at least twice.")
            return [Message(text, in_context("braille", "little danger"))]
        return [Message(_("No danger: no rival can reach you in one turn."), calm)]

    def _piece(self, state: State, rivals: list[int], square: str) -> list[Message]:
        threats = (self._threat(rival, state.pieces[rival], square) for rival in rivals)
        told = [message for message in threats if message]
        return [*told, self._outcome(square)] if told else []

    def _threat(self, rival: int, team: Team, square: str) -> Message | None:
        movement, places = self._movement, self._places
        now = reaching(movement, team, square)
        reached = {
            n for later in after_a_six(movement, team) for n in reaching(movement, later, square)
        }
        then = sorted(reached.difference(now))
        if not now and not then:
            return None
        ways, short = [], list(map(str, now))
        if now:
            ways.append(_("with {numbers}", numbers=either(now)))
        if then:
            ways.append(_("with 6 and then {numbers}", numbers=either(then)))
            short.append("6>" + "/".join(map(str, then)))
        numbers = _("{one}, or {other}", one=ways[0], other=ways[1]) if now and then else ways[0]
        fields = {"name": self._audience.name(rival), "numbers": numbers}
        if places.several:
            text = _(
                "{name} can bump your piece on {place}, {numbers}.",
                place=places.asked(square),
                **fields,
            )
        else:
            text = _("{name} can bump you {numbers}.", **fields)
        percent = round(100 * chance_in_a_turn(movement, team, square))
        odds = _("The chance is {percent} percent.", percent=percent)
        name = self._audience.short_name(rival)
        return Message(
            joined((text, odds)), f"{name} {','.join(short)}: {places.braille(square)} {percent}%"
        )

    def _outcome(self, square: str) -> Message:
        places = self._places
        told = [self.outcome(square)]
        if self._movement.variant.bump == "everyone":
            told.append(_("The rival's piece would go there too."))
        back = places.braille(places.board.bumped_to[square])
        return Message(joined(told), in_context("braille", "back to {to}", to=back))

    def outcome(self, square: str) -> str:
        """What a bump on this square would do to the piece."""
        places = self._places
        place, cost = places.name(places.board.bumped_to[square]), places.judge.bump_cost(square)
        if cost > STRIDE:
            return plural(
                "Your piece would go back to {place}, and lose about {count} draw.",
                "Your piece would go back to {place}, and lose about {count} draws.",
                max(1, round(cost)),
                place=place,
            )
        if cost < -STRIDE:
            return plural(
                "Your piece would go back to {place}, which saves it about {count} draw.",
                "Your piece would go back to {place}, which saves it about {count} draws.",
                max(1, round(-cost)),
                place=place,
            )
        return _("Your piece would go back to {place}, which is as near to an exit.", place=place)
