"""How to play the Shifting Maze, as it is read aloud and printed."""

from labyrinthus_access.narration.language import later

SHAPES = later(
    "A tile is named by its open sides. Vertical and across are straight. Right-up is a corner "
    "that is open to the right and upward. Branch down is open left, right and down."
)
CREDIT = later(
    "The rules are those of the game Labyrinth. We are not affiliated with its publisher, "
    "Ravensburger."
)
HOW_TO_PLAY = {
    later("The aim"): (
        later("Find your treasures one by one, then be the first back on your home corner."),
    ),
    later("Pushing"): (
        later("Each turn you must push the spare tile into the maze. Then you may walk."),
        later(
            "Columns B, D and F slide up or down, and lines 2, 4 and 6 slide left or right. "
            "The tile that comes out is the next spare. It can't go straight back in there."
        ),
        later("In a maze of 5 by 5, B, D, 2 and 4 slide. In one of 3 by 3, only B and 2 do."),
        later("Pieces ride on their tiles. One that is pushed off lands on the tile that went in."),
    ),
    later("Walking"): (
        later("Walk as far as the paths go. End your walk on your treasure to turn the next card."),
    ),
    later("Finding a push"): (
        later(
            "To find a push, ask where your area and the goal's area come closest. "
            "Try the lines that slide there, and turn the spare where that matters."
        ),
        SHAPES,
    ),
    later("The children's game"): (
        later("In the children's game, any of your cards can be next, and you needn't go home."),
    ),
    later("About the game"): (CREDIT,),
}
