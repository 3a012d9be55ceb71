"""The tutorial of Doolhof: a pin, a payment, and there and back on the small board."""

from labyrinthus_access.games.teaching import Course, Lesson
from labyrinthus_access.narration.language import later

COURSE = Course(
    options={"board": "small"},
    bots=1,
    seed=1,
    draws=(5, 2, 4, 6, 2, 2, 2, 1, 4, 1, 6, 6, 1, 6, 1, 6, 1),
    lessons=(
        Lesson(later("You race a bot to a goal, and back home. The highest throw starts.")),
        Lesson(later("You move as many steps as you throw. A move with no choice plays itself.")),
        Lesson(later("The shortest way isn't always the fastest. Ask about the fork."), "fork"),
        Lesson(later("The bot has passed you. Ask who is in the way."), "ahead"),
        Lesson(later("Now throw.")),
        Lesson(
            later("A piece that you land on misses its turn. Choose the move that pins the bot."),
            allows=lambda state: state.pinned_by(1) == 0,
        ),
        Lesson(later("Now throw.")),
        Lesson(
            later("Dots stop you, but a way with few of them is fast. Choose the move to c7."),
            allows=lambda state: state.pieces[0].field == "c7",
        ),
        Lesson(
            later("Each dot costs a turn, or a token. The winner gets the tokens, so pay."),
            allows=lambda state: state.paid,
        ),
        Lesson(
            later("Play on to the goal, and then home. The best move is always offered first."),
            until=lambda state: state.over,
        ),
    ),
    ending=later("A real game has a larger board, and up to six players."),
)
