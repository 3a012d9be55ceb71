"""How to play Doolhof, as it is read aloud and printed."""

from labyrinthus_access.narration.language import later

HOW_TO_PLAY = {
    later("The aim"): (
        later("Race over the hexagons to the red goal, and back to your own home."),
        later("Each player puts five tokens in the cashbox. The highest throw starts."),
    ),
    later("Moving"): (
        later(
            "In the luck race you move as many steps as you throw. "
            "In the relay race every move has "
            "the same steps, agreed or thrown once."
        ),
        later(
            "Use every step, and enter no field twice. "
            "A move ends at once on dots, on the goal or on "
            "another piece. If the hedges leave no such move, go as far as you can."
        ),
    ),
    later("Dots and pins"): (
        later(
            "One or two dots cost one or two turns. "
            "On your next turn you may pay one or two tokens "
            "instead, unless you are pinned."
        ),
        later("A piece that you land on is pinned. It misses its turns until you have left."),
    ),
    later("Winning"): (
        later("After the goal, head home. Home needs no exact count."),
        later(
            "When someone is home, the round is played out. "
            "All who got home in it share the cashbox. "
            "What can't be shared stays for the next game."
        ),
    ),
    later("About the game"): (
        later(
            "Het Doolhof-spel is an old Dutch game, described by Fred Horn. "
            "The board is not the historical one."
        ),
    ),
}
