"""The Shifting Maze's ten stages of the journey."""

from collections.abc import Callable, Sequence
from functools import partial
from random import Random

from labyrinthus_access.core.chance import shuffled
from labyrinthus_access.games.challenges import Puzzle, Stage
from labyrinthus_access.narration.language import later

from ..rules.actions import ShiftingRules
from ..rules.state import State
from .best_turn import BestTurnPuzzle
from .judging import Judgement
from .making import Recipe, made, needs_going_round, needs_no_turning, needs_turning

Maker = Callable[[], Puzzle[State]]


def _reaching(*recipes: tuple[Recipe, int]) -> Sequence[Maker]:
    """Each recipe comes with its seed."""

    def make(recipe: Recipe, seed: int) -> Puzzle[State]:
        return made(recipe, Random(f"shifting stage {seed}"))

    return [partial(make, *pair) for pair in recipes]


def _blocking(size: int, seed: int) -> Puzzle[State]:
    """The rival is heading home. Of the pushes that reach the treasure, just one blocks that."""
    rng, rules = Random(f"shifting block {seed}"), ShiftingRules(2, 2, size, children=False)
    while True:
        dealt = rules.apply(rules.start(), rules.deal(rng))[0]
        own, rivals = dealt.cards
        pieces = tuple(shuffled(dealt.grid.squares, rng)[:2])
        view = rules.view(dealt._replace(pieces=pieces, cards=(own, ()), found=((), rivals)), 0)
        if any(view.goals(seat)[0] in view.region(seat) for seat in (0, 1)):
            continue
        judgement = Judgement(view)
        finds = {turn: rating for turn, rating in judgement.ratings.items() if rating.finds}
        blocking = {turn.entry for turn, rating in finds.items() if not rating.open_win}
        if len(blocking) == 1 and len({turn.entry for turn in finds}) > 1:
            options = {"size": str(size), "cards": "2", "assist": "preview"}
            return BestTurnPuzzle(options, view, judgement)


_FIRST_STEPS = Recipe(3, 1, range(250, 251), needs_no_turning, "preview")

STAGES = (
    Stage(
        later("Push, then walk"),
        later(
            "Walls keep you from your treasure, but a push slides some tiles, walls and all. "
            "Try the pushes until one reaches the treasure. "
            "Then confirm the push, and confirm again to walk there."
        ),
        _reaching(
            (_FIRST_STEPS, 9),
            (_FIRST_STEPS, 8),
            (_FIRST_STEPS._replace(size=5, share=range(125, 126)), 5),
        ),
    ),
    Stage(
        later("Three treasures each"),
        later(
            "Find your three treasures, in any order, before your rival finds theirs. If no push "
            "reaches one, get as near as you can. Use {need} to hear where they are."
        ),
        options={"size": "5", "cards": "3", "children": "yes", "assist": "preview"},
    ),
    Stage(
        later("Turn the spare"),
        later(
            "The spare is the tile that you push in, and it can be part of your path. "
            "Use {rotate} to turn it. While you try a push, use {need} to hear if a path leads "
            "to the treasure."
        ),
        _reaching(
            (Recipe(3, 1, range(125, 251), needs_turning), 6),
            (Recipe(3, 1, range(63), needs_turning), 5),
            (Recipe(5, 1, range(60, 126), needs_turning), 3),
        ),
    ),
    Stage(
        later("There and back"),
        later(
            "Find two treasures, and then go home to your corner. This rival is fast but never "
            "blocks you, so try every push before you give up on a turn."
        ),
        options={"size": "5", "cards": "2", "assist": "preview"},
    ),
    Stage(
        later("Round the edge"),
        later(
            "A piece that is pushed off the maze lands on the tile that went in, at the far side. "
            "So a push can carry you past every wall. Use {where} to hear where it leaves you."
        ),
        _reaching(
            (Recipe(3, 1, range(180, 251), needs_going_round), 4),
            (Recipe(5, 1, range(90, 126), needs_going_round), 5),
            (Recipe(5, 1, range(63), needs_going_round), 6),
        ),
    ),
    Stage(
        later("Stand your ground"),
        later(
            "This rival slides your piece whenever it can. Some tiles are fixed, and no push moves "
            "you from those. Use {danger} to hear if yours is one."
        ),
        options={"size": "5", "cards": "2", "assist": "look"},
    ),
    Stage(
        later("Two turns ahead"),
        later(
            "When no push reaches the treasure, use one turn to get ready. Stop on a tile that the "
            "next push will slide to where you need it. Use {regions} to hear where the gap is."
        ),
        _reaching(
            (Recipe(3, 2, range(450, 1001), assist="preview"), 1),
            (Recipe(3, 2, range(250, 400), assist="preview"), 2),
            (Recipe(5, 2, range(200, 300), assist="preview"), 3),
        ),
    ),
    Stage(
        later("The great maze"),
        later(
            "This maze is 7 by 7, either of your cards can come first, and you needn't go home. "
            "This rival keeps to the fixed tiles. Be bolder, and let the sliding ones carry you."
        ),
        options={"size": "7", "cards": "2", "children": "yes", "assist": "preview"},
    ),
    Stage(
        later("Block the way home"),
        later(
            "Everyone knows where a player with no cards left must go. While you try a push, use "
            "{danger} to hear if your rival could still get home."
        ),
        [partial(_blocking, 5, 5), partial(_blocking, 5, 3), partial(_blocking, 7, 6)],
    ),
    Stage(
        later("All by yourself"),
        later(
            "Now nothing tells you what a push will do, so use {regions}, {line} and {column} to "
            "work it out. This rival plans ahead, and will block your way home if it can."
        ),
        options={"size": "5", "cards": "2", "assist": "none"},
    ),
)
