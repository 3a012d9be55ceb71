"""The names of places on the board, and what a piece there needs."""

from labyrinthus_access.core.grid import locate
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import Earcon, placed
from labyrinthus_access.narration.language import _, either, in_context, plural, sentence

from ..bots.judge import Judge
from ..rules.actions import Team
from ..rules.board import DRAWS, OUT, WAITING, Area


class Places:
    def __init__(
        self, judge: Judge, audience: Audience, *, pieces: int, referee: bool, assist: str = "guide"
    ) -> None:
        self.assist = assist
        self.judge = judge
        self.movement = judge.movement
        self.board = judge.movement.board
        self.audience = audience
        self.several = pieces > 1
        """Whether a move must say which of a player's pieces it is about."""

        self.referee = referee
        """Whether people move real pieces, and so need coordinates."""

    def area(self, area: Area) -> str:
        return {
            "entrance": _("entrance"),
            "path": _("path to level {level}", level=area.six),
            "dead-end": _("level {level} dead end", level=area.six),
            "passage": _("Special Passage"),
            "express-chamber": _("express chamber"),
            "exit-pathway": _("Exit Pathway"),
        }[area.kind]

    def region(self, square: str) -> str:
        """The name of a place, without the number of the square."""
        if square == WAITING:
            return _("waiting outside")
        if square == OUT:
            return _("out")
        if square in self.board.exits:
            return _("main exit") if square == self.board.main_exit else _("express exit")
        if level := self.board.level_at.get(square):
            return _("level {level}", level=level.number)
        area = self.board.area_at.get(square)
        return self.area(area) if area else _("path")

    def number(self, square: str) -> int | None:
        """The number of a square inside an area, which sums and differences start from."""
        numbered = square in self.board.area_at and square not in self.board.exits
        return self.board.pips.get(square) if numbered else None

    def name(self, square: str) -> str:
        if number := self.number(square):
            return _("{area}, square {number}", area=self.region(square), number=number)
        return self.region(square)

    def located(self, square: str) -> str:
        """The name of a place with its coordinates."""
        if square in (WAITING, OUT):
            return self.name(square)
        return _(
            "{place}, at {square}", place=self.name(square), square=self.audience.square(square)
        )

    def asked(self, square: str) -> str:
        """The name of a place in an answer: with coordinates where the listener wants them."""
        return self.located(square) if self.referee or self.audience.located else self.name(square)

    def braille(self, square: str) -> str:
        if square == WAITING:
            return in_context("braille", "outside")
        if square == OUT or square in self.board.exits:
            return in_context("braille", "out")
        if self.referee:
            return square
        if level := self.board.level_at.get(square):
            return in_context("braille", "L{level}", level=level.number)
        area, number = self.board.area_at[square], self.number(square)
        return {
            "entrance": in_context("braille", "entry {n}", n=number),
            "path": in_context("braille", "{n} to L{level}", n=number, level=area.six),
            "dead-end": in_context("braille", "dead end {n}", n=number),
            "passage": in_context("braille", "passage {n}", n=number),
            "express-chamber": in_context("braille", "chamber {n}", n=number),
            "exit-pathway": in_context("braille", "pathway {n}", n=number),
        }[area.kind]

    def within_area(self, origin: str, target: str) -> bool:
        areas = self.board.area_at
        return bool(self.number(target)) and areas.get(origin) is areas[target]

    def shift(self, origin: str, target: str) -> str:
        """A move inside one area, told so that it is clear which piece it is."""
        # Translators: "1 to 2" would sound like three digits. Use a word that is no number.
        return _(
            "{area}, from {origin} onto {target}",
            area=self.region(target),
            origin=self.number(origin),
            target=self.number(target),
        )

    def needed(self, team: Team) -> str:
        """Says which draws can move one of these pieces."""
        draws = [draw for draw in DRAWS if self.movement.moves(team, draw)]
        if len(draws) == len(DRAWS):
            return _("Any number moves.")
        return _("You need {numbers}.", numbers=either(draws))

    def left_inside(self, team: Team) -> str:
        """Says, when a piece has gone out, that the others have not."""
        return plural("{count} left", "{count} left", len(team) - team.count(OUT))

    def draws_left(self, square: str) -> float:
        return 0.0 if square in self.board.exits else self.judge.draws_left((square,))

    def ways_on(self, square: str) -> list[tuple[int, str]]:
        """Each draw that leads to another place, with its target. A guide puts the best first."""
        ways = [
            (draw, target)
            for draw, targets in self.movement.targets[square].items()
            for target in targets
            if not self.within_area(square, target)
        ]
        if self.assist != "guide":
            return sorted(ways)
        return sorted(ways, key=lambda way: round(self.draws_left(way[1]), 4))

    def tell_ways(self, square: str) -> list[str]:
        regions: dict[str, list[int]] = {}
        for draw, target in self.ways_on(square):
            regions.setdefault(self.region(target), []).append(draw)
        told = [
            sentence(_("draw {numbers}: {place}", numbers=either(sorted(draws)), place=region))
            for region, draws in regions.items()
        ]
        inside = [
            draw
            for draw, targets in self.movement.targets[square].items()
            if any(self.within_area(square, target) for target in targets)
        ]
        if inside:
            told.append(_("Draw {numbers}: another square here.", numbers=either(inside)))
        return told

    def earcon(self, name: str, square: str) -> Earcon:
        return placed(name, locate(square), (self.board.columns, self.board.lines))
