"""The order of the journey: each chapter of the story takes two stages from every game."""

from functools import cache
from typing import Any, NamedTuple

from .challenges import Stage
from .protocol import Game
from .registry import GAMES
from .story import CHAPTERS, Chapter


class Stop(NamedTuple):
    """A stage in its place on the journey."""

    id: str
    """Progress is kept under it, so it must never change."""

    number: int
    chapter: Chapter
    game: Game[Any]
    stage: Stage

    @property
    def is_final(self) -> bool:
        """Whether it is one of the last games, which must be won with no help."""
        return self.chapter is CHAPTERS[-1] and not self.stage.puzzles


@cache
def stops() -> tuple[Stop, ...]:
    found: list[Stop] = []
    for index, chapter in enumerate(CHAPTERS):
        places = [(game, 2 * index + half) for game in GAMES.values() for half in (0, 1)]
        if chapter is CHAPTERS[-1]:
            places.sort(key=lambda place: place[1])
        for game, at in places:
            stage = game.challenges().stages[at]
            found.append(Stop(f"{game.name}-{at + 1}", len(found) + 1, chapter, game, stage))
    return tuple(found)


def stops_of(chapter: Chapter) -> list[Stop]:
    return [stop for stop in stops() if stop.chapter is chapter]
