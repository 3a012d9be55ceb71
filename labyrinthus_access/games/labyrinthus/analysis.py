"""Answers one position for the ``analyse`` command."""

from collections import Counter
from collections.abc import Mapping
from functools import cache
from typing import Any

from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError, folded, quoted, whole_number

from .boards.data import read_board
from .boards.shipped import shipped_board_data
from .bots.judge import Judge
from .bots.players import LabyrinthusBots
from .options import PIECES, SEATS, read_variant
from .rules.actions import LabyrinthusRules, Movement, Pieces, State, Variant
from .rules.board import DRAWS


@cache
def judge_for(variant: Variant) -> Judge:
    """The judge of the rulebook's board."""
    return Judge(Movement(read_board(shipped_board_data()), variant))


def analyse(position: Mapping[str, Any]) -> dict[str, Any]:
    given = {key.replace("_", "-"): value for key, value in position.items() if value is not None}
    judge = judge_for(read_variant(given))
    pieces = _pieces(judge.movement, given.get("pieces"))
    turn = whole_number(given.get("turn", 0), range(len(pieces)), "turn")
    if "draw" not in given:
        if len(pieces) > 1 or len(pieces[0]) > 1:
            raise RefusalError(_("A position with more than one piece needs a draw."))
        return {"draws_left": round(judge.draws_left(pieces[0]), 4)}
    state = State(pieces, (0,) * len(pieces), turn, whole_number(given["draw"], DRAWS, "draw"))
    rules = LabyrinthusRules(judge.movement, len(pieces), len(pieces[turn]))
    ranked = LabyrinthusBots(rules, judge).ranked(state)
    return {
        "moves": [
            {"from": move[0], "to": move[1], "pieces": judge.movement.after(pieces, turn, move)}
            for move in rules.legal_moves(state)
        ],
        "best": {"from": ranked[0][0], "to": ranked[0][1]} if ranked else None,
    }


def _pieces(movement: Movement, teams: object) -> Pieces:
    if not (
        isinstance(teams, list)
        and len(teams) in SEATS
        and all(isinstance(team, list) and str(len(team)) in PIECES.values for team in teams)
    ):
        raise RefusalError(_("pieces must list 1 to 6 players, each a list of 1 to 3 squares."))
    pieces = tuple(tuple(folded(str(square)) for square in team) for team in teams)
    for square, count in Counter(square for team in pieces for square in team).items():
        if square not in movement.targets:
            raise RefusalError(
                _(
                    "A piece can't stand on {square}. Use a numbered square, waiting or out.",
                    square=quoted(square),
                )
            )
        if count > 1 and square in movement.board.bumped_to:
            raise RefusalError(_("Only one piece can stand on {square}.", square=square))
    return pieces
