"""The board as the page gets it. It is worked out anew only when the position has changed."""

from typing import Any

from labyrinthus_access.games.protocol import Kit
from labyrinthus_access.games.scene import Part, Scene, piece
from labyrinthus_access.narration.cues import joined
from labyrinthus_access.narration.language import current_language
from labyrinthus_access.tactile.symbols import pips
from labyrinthus_access.ui.shell.modes import Board

from .figures import figures, units
from .protocol import Json

EMBLEM = 20.0


class BoardView:
    def __init__(self) -> None:
        self._made: tuple[object, Scene] | None = None
        self._described: tuple[object, dict[str, str]] = (None, {})
        self._edition = 0
        """It grows with each other game or language, in which a look may have other shapes."""

        self._basis: tuple[Kit[Any], str] | None = None
        self._sent: set[str] = set()

    def forget(self) -> None:
        """The page has none of the shapes."""
        self._basis = None

    def scene(self, board: Board) -> Scene:
        draft = board.chooser.draft if board.chooser else None
        basis = (*_position(board), draft)
        if self._made is None or self._made[0] != basis:
            self._made = (basis, board.kit.scene(board.audience, board.view, board.chooser))
        return self._made[1]

    def sections(self, board: Board) -> tuple[Json, Json]:
        """The sections of the view, and the shapes of each look that the page has yet to get."""
        if self._basis != (basis := (board.kit, current_language())):
            self._basis, self._sent = basis, set()
            self._edition += 1
        scene, shapes = self.scene(board), Json()

        def look(part: Part) -> str:
            name = f"{self._edition}:{part.look}"
            if name not in self._sent:
                self._sent.add(name)
                shapes[name] = figures(part.draw())
            return name

        def player(seat: int, letter: str) -> Json:
            drawn = board.last_draw(seat)
            name, _colon, standing = scene.standings[seat].rpartition(": ")
            return {
                "name": name,
                "standing": standing,
                "look": look(piece("", seat, letter, (0, 0), EMBLEM)),
                "die": drawn and look(Part("", f"die-{drawn}", lambda: pips(drawn))),
                "turn": seat == board.turn,
            }

        choices = board.chooser.choices if board.chooser else ()
        selected = board.chooser.selected if board.chooser else None
        moves = {choice.spot: choice.message.text for choice in reversed(choices) if choice.spot}
        described = self._descriptions(board, scene)
        return {
            "frame": {
                "box": units(scene.box),
                "inset": round(scene.inset, 2),
                "spots": [[spot.name, bool(spot.label), *units(spot.box)] for spot in scene.spots],
            },
            "parts": [[part.key, look(part), *units(part.at)] for part in scene.parts],
            "labels": [
                joined((described.get(spot.name, ""), moves.get(spot.name) or spot.label))
                for spot in scene.spots
            ],
            "marks": {
                "moves": list(moves),
                "commands": [spot.name for spot in scene.spots if spot.command],
                "selected": "" if selected is None else choices[selected].spot,
                "cursor": board.square,
                "exploring": board.exploring,
            },
            "players": [player(*seat) for seat in enumerate(board.audience.letters())],
        }, shapes

    def _descriptions(self, board: Board, scene: Scene) -> dict[str, str]:
        if self._described[0] != (basis := _position(board)):
            guide = board.kit.guide(board.audience)
            squares = (spot.name for spot in scene.spots if not spot.label)
            self._described = (basis, {at: guide.describe(board.view, at).text for at in squares})
        return self._described[1]


def _position(board: Board) -> tuple[object, ...]:
    return board.kit, board.audience, board.view, current_language()
