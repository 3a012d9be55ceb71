"""How to play Labyrinthus, as it is read aloud. The printed set has rules of its own."""

from labyrinthus_access.narration.language import later

HOW_TO_PLAY = {
    later("The aim"): (
        later(
            "Get all your pieces out of the maze first. On your turn you draw a number from 1 to 6."
        ),
    ),
    later("Moving"): (
        later("A piece enters with a 1 or a 6. If you can move, you must."),
        later("The maze has levels. Only a 6 takes you onto a level, and every 6 draws again."),
        later(
            "Between the levels lie numbered squares. There you go to the number that you drew, "
            "or add it to your square's number, or take it away."
        ),
    ),
    later("Bumps and dead ends"): (
        later("Land on another piece and you bump it back. On a level, nobody can be bumped."),
        later("Some levels have a dead end. It takes a 6 to get back."),
    ),
    later("Getting out"): (
        later("Only a 1 takes a piece out: from the last level, or by an express exit on the way."),
    ),
    later("About the game"): (
        later(
            "Labyrinthus is by Professor Francisco Lima. "
            "Our own board is rebuilt from his rulebook."
        ),
    ),
}
