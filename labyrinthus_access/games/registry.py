"""Every game, by its name on the command line."""

from typing import Any

from .labyrinthus.game import LABYRINTHUS
from .protocol import Game

GAMES: dict[str, Game[Any]] = {game.name: game for game in (LABYRINTHUS,)}
