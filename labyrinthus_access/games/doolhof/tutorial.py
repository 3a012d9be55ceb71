"""The tutorial of Doolhof: a pin, a payment, and there and back on the small board."""

from labyrinthus_access.games.teaching import Course, Lesson
from labyrinthus_access.narration.language import later

from .rules.state import State


def _on_the_dot(state: State) -> bool:
    return state.pieces[0].field == "c7"


def _turned(state: State) -> bool:
    return state.pieces[0].returning


COURSE = Course(
    options={"board": "small", "assist": "preview"},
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
            allows=_on_the_dot,
        ),
        Lesson(
            later("Each dot costs a turn, or a token. The winner gets the tokens, so pay."),
            allows=lambda state: state.paid,
        ),
        Lesson(
            later("Moves come in the board's order. Throw, and find the one to the goal."),
            allows=_turned,
            until=_turned,
        ),
        Lesson(
            later("Now head home. Throw, and take the move with fewer dots."),
            allows=_on_the_dot,
            until=_on_the_dot,
        ),
        Lesson(later("Play on until you are home."), until=lambda state: state.over),
    ),
    ending=later("A real game has a larger board, and up to six players."),
)
