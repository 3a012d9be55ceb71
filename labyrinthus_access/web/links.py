"""Where a page starts, by the parts of its link."""

from collections.abc import Mapping
from typing import Any

from labyrinthus_access.core.chance import SEEDS
from labyrinthus_access.core.levels import PUZZLE_LEVELS
from labyrinthus_access.games.protocol import Game
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import one_of, whole_number
from labyrinthus_access.table.rooms.invitations import read_invitation
from labyrinthus_access.table.seating import NAMELESS, fresh_seed, new_setup, read_name, usual_bots
from labyrinthus_access.ui.app import game_mode
from labyrinthus_access.ui.challenges.daily import Daily
from labyrinthus_access.ui.challenges.puzzles import PuzzleSeries
from labyrinthus_access.ui.learn.tutorial import Tutorial
from labyrinthus_access.ui.menus.main_menu import main_menu
from labyrinthus_access.ui.shell.modes import Mode
from labyrinthus_access.ui.shell.shell import Shell

from .first_visit import SpeechQuestion

Link = Mapping[str, str]
DESTINATIONS = ("game", "puzzle", "tutorial", "table")


def leads_somewhere(link: Link) -> bool:
    return any(name in link for name in DESTINATIONS)


def linked_mode(shell: Shell, link: Link) -> Mode:
    """Raises a refusal that names the part that is wrong."""
    seed, level = _number(link, "seed", SEEDS), _number(link, "level", PUZZLE_LEVELS)
    if "table" in link and shell.standalone:
        return shell.standalone.invited(link["table"])
    if "table" in link and shell.dialer:
        # It needs a compiled library, which the static site doesn't have.
        from labyrinthus_access.ui.friends.joining import joining

        invitation, name = read_invitation(link["table"]), read_name(link.get("name", ""))
        return joining(shell, invitation, name, watches="watch" in link)
    if "game" in link:
        setup = new_setup(
            _game(link["game"]),
            {},
            NAMELESS,
            usual_bots(len(NAMELESS)),
            shell.settings.bot_level,
            fresh_seed() if seed is None else seed,
        )
        return game_mode(shell, shell.lobby.new_game(setup))
    if "puzzle" in link and seed is None and level is None:
        return Daily(shell, _game(link["puzzle"]), shell.today()).first()
    if "puzzle" in link:
        return PuzzleSeries(shell, _game(link["puzzle"]), level, seed).first()
    if "tutorial" in link:
        return Tutorial(shell, _game(link["tutorial"]))
    # It is compared with the games that this browser has, and is never used as a file's name.
    for key in shell.store.saves.recent() if "saved" in link else ():
        if key.stem == link["saved"]:
            return game_mode(shell, shell.lobby.saved_game(key))
    return front_door(shell)


def bookmarked_mode(shell: Shell, bookmark: Link) -> Mode:
    """A proxy may have brought the page to a server that doesn't hold its table."""
    code = read_invitation(bookmark["table"]).code if "table" in bookmark else ""
    if code and shell.dialer and shell.dialer.hands_over("", code):
        return front_door(shell)
    return linked_mode(shell, bookmark)


def front_door(shell: Shell) -> Mode:
    return SpeechQuestion(shell) if shell.settings.speech == "auto" else main_menu(shell)


def _game(name: str) -> Game[Any]:
    return GAMES[one_of(name, GAMES, _("The game"))]


def _number(link: Link, name: str, allowed: range) -> int | None:
    return whole_number(link[name], allowed, name) if name in link else None
