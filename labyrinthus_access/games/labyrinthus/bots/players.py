"""The computer players."""

from random import Random

from labyrinthus_access.core.rules import Action

from ..rules.actions import LabyrinthusRules, Move, State, move_action
from .judge import Judge
from .styles import STYLES, liking


class LabyrinthusBots:
    def __init__(self, rules: LabyrinthusRules, judge: Judge) -> None:
        self.rules = rules
        self.judge = judge

    def prepare(self) -> None:
        start = self.rules.start()
        self.judge.draws_left(start.pieces[0])
        if len(start.pieces) > 1 and len(start.pieces[0]) == 1:
            self.judge.duel()

    def ranked(self, state: State) -> list[Move]:
        """The distinct moves, best first."""
        moves = self.rules.distinct_moves(state)
        if len(moves) < 2:
            return moves
        # Rounding lets equal moves keep their order, whatever the last bits of the tables are.
        return sorted(moves, key=lambda move: -round(self.judge.search(state, move), 6))

    def choose(self, view: State, level: str, rng: Random) -> Action:
        if level == "strong":
            return move_action(self.ranked(view)[0])
        moves = self.rules.distinct_moves(view)
        rng.shuffle(moves)
        if style := STYLES.get(level):
            return move_action(max(moves, key=lambda move: liking(style, self.judge, view, move)))
        if level == "easy" and rng.random() < 2 / 3:
            return move_action(moves[0])
        return move_action(max(moves, key=lambda move: round(self.judge.glance(view, move), 4)))
