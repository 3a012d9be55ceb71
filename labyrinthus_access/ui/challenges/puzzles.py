"""Puzzles at a level that follows the player's results."""

from functools import partial
from typing import Any

from labyrinthus_access.core.levels import PUZZLE_LEVELS
from labyrinthus_access.games.challenges import MadePuzzle
from labyrinthus_access.games.protocol import Game
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.cues import Message, sounded
from labyrinthus_access.narration.language import _
from labyrinthus_access.storage.store import OPEN, Effort, PuzzleResult
from labyrinthus_access.table.seating import fresh_seed
from labyrinthus_access.table.standing import Standing, level_after

from ..shell.modes import Mode
from ..shell.shell import Shell
from ..widgets.menu import Item, Menu, Value
from ..widgets.selection import stepped
from ..widgets.working import Working
from .solving import Occasion, Solving, keep


class PuzzleSeries:
    """One game's puzzles, one after another."""

    def __init__(self, shell: Shell, game: Game[Any], level: int | None, seed: int | None) -> None:
        """With a level, it keeps to that one. Each further puzzle takes the next seed."""
        self._shell = shell
        self._game = game
        self._chosen = level
        self._seed = fresh_seed() if seed is None else seed

    def first(self) -> Mode:
        standing = Standing(self._shell.store.progress)
        notes = list(map(Message, standing.faults))
        return self._puzzle(standing, notes, coached=not standing.solved(self._game.name))

    def _next(self) -> None:
        self._seed += 1
        standing = Standing(self._shell.store.progress)
        self._shell.modes.replace(self._puzzle(standing, [], coached=False))

    def _puzzle(self, standing: Standing, notes: list[Message], *, coached: bool) -> Mode:
        shell, game, seed = self._shell, self._game, self._seed
        own = standing.level(game.name)
        level = self._chosen or own
        occasion = Occasion(
            _("{game} puzzle, level {level}", game=_(game.title), level=level),
            partial(self._note, own, level),
            lambda: [Item(_("Next puzzle"), self._next)],
            is_end=True,
            bookmark={"puzzle": game.name, "level": str(level), "seed": str(seed)},
        )

        def pose(puzzle: MadePuzzle[Any]) -> Mode:
            return Solving(shell, game, puzzle, occasion).first_attempt(*notes, coached=coached)

        return Working(shell, lambda: game.challenges().puzzle(level, seed), pose)

    def _note(self, own: int, level: int, effort: Effort) -> list[Message]:
        reached = level_after(own, level, effort)
        # A struggle counts at once, since the player may well leave such a puzzle unfinished.
        if effort.outcome == OPEN and reached == own:
            return []
        told = keep(self._shell, PuzzleResult(self._game.name, level, effort, reached))
        if told or effort.outcome == OPEN or reached == own:
            return told
        if reached < own:
            return [Message(_("Your puzzle level goes back to {level}.", level=reached))]
        text = _("Your puzzle level goes up to {level}.", level=reached)
        return [sounded(text, f"level-{reached}")]


def open_puzzles(shell: Shell) -> None:
    """A menu with a puzzle of each game, and the choice of a level."""
    chosen: int | None = None

    def step(by: int) -> None:
        nonlocal chosen
        chosen = stepped([None, *PUZZLE_LEVELS], chosen, by)

    def start(game: Game[Any]) -> None:
        shell.modes.open(PuzzleSeries(shell, game, chosen, None).first())

    def items() -> list[Item | Value]:
        standing = Standing(shell.store.progress)
        return [
            *(
                Item(
                    _(
                        "{game}, level {level}",
                        game=_(g.title),
                        level=chosen or standing.level(name),
                    ),
                    partial(start, g),
                )
                for name, g in GAMES.items()
            ),
            Value(_("Puzzle level"), str(chosen or _("follows your results")), step),
        ]

    shell.modes.open(Menu(shell, _("Puzzles"), items))
