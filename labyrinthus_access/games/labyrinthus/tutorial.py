"""The tutorial of Labyrinthus: a bump at the entrance, three levels, and an express exit."""

from labyrinthus_access.games.teaching import Course, Lesson
from labyrinthus_access.narration.language import later

COURSE = Course(
    options={"pieces": 1},
    bots=1,
    seed=1,
    draws=(3, 1, 1, 2, 2, 4, 6, 6, 6, 5, 6, 3, 1),
    lessons=(
        Lesson(later("You race a bot through a maze. Each turn you draw a number from 1 to 6.")),
        Lesson(later("Your 3 moved nothing. You can always ask why."), "why"),
        Lesson(later("Try again.")),
        Lesson(later("You are in, on square 1. The bot is just ahead.")),
        Lesson(
            later(
                "On square 1, a 2 takes you to square 2, or to 1 plus 2, which is 3. "
                "Choose the move that bumps the bot."
            ),
            allows=lambda state: state.pieces[1] == ("a11",),
        ),
        Lesson(later("Now ask what you need."), "need"),
        Lesson(later("Only a 6 takes you onto a level.")),
        Lesson(later("You can look around without moving."), "explore"),
        Lesson(later("Look at the square above you."), "up"),
        Lesson(
            later("Drawing brings you back to the game. Every 6 draws again, so keep going."),
            until=lambda state: state.pieces[0] == ("c8",),
        ),
        Lesson(later("The Special Passage is a short cut. Ask for a hint."), "hint"),
        Lesson(later("Only a 1 takes you out. Good luck!")),
    ),
    ending=later("A real game takes longer, and the draws are true luck."),
)
