"""The phrases and sounds for squares, pushes and goals, which all the narration shares."""

from labyrinthus_access.core.grid import locate
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.controls import Wording
from labyrinthus_access.narration.cues import Earcon, Message, joined, placed
from labyrinthus_access.narration.language import _, in_context, later, plural, sentence, together
from labyrinthus_access.narration.sides import SIDE_WORDS, side_words

from ..rules.geometry import NAMES, SPARE, Entry, Grid, offset
from ..rules.state import State
from .shapes import shape_name, shape_sign
from .sight import Goal
from .treasures import name_of, the

WALLS = {
    "up": later("{square} has a wall at the top"),
    "right": later("{square} has a wall on the right"),
    "down": later("{square} has a wall at the bottom"),
    "left": later("{square} has a wall on the left"),
}
SEMITONES_A_SQUARE = 3
FARTHEST_HEARD = 7
HOW_TO_INCLUDE_GOAL = Wording(
    keys=later("{secret} includes it."),
    lines=later("Type secret to include it."),
    buttons=later("To hear your goal, choose: What do I need?"),
)


def nearness(goal: Goal | None) -> tuple[Earcon, ...]:
    """It rises as the goal comes nearer."""
    if goal is None or goal.place == SPARE:
        return ()
    if not goal.gap:
        return (Earcon("goal"),)
    return (Earcon("near", pitch=12 - SEMITONES_A_SQUARE * min(goal.gap, FARTHEST_HEARD)),)


def short_push(entry: Entry) -> str:
    """For braille, such as "d down"."""
    word = _(SIDE_WORDS[entry.direction])
    return f"{entry.line} {word}"


def short_goal(goal: Goal) -> str:
    place = in_context("braille", "spare") if goal.place == SPARE else NAMES[goal.place]
    return f"{name_of(goal.treasure)} {place}"


def short_spare(view: State) -> str:
    return in_context("braille", "spare {sign}", sign=shape_sign(view.spare))


class Words:
    def __init__(self, audience: Audience, grid: Grid) -> None:
        self.audience = audience
        self.grid = grid

    def sound_at(self, name: str, square: int) -> Earcon:
        return placed(name, locate(NAMES[square]), (self.grid.size, self.grid.size))

    def push_sound(self, entry: Entry) -> Earcon:
        """It travels along the line: from side to side, or up or down in pitch."""
        start, end = (self.sound_at("", entry.squares[at]) for at in (0, -1))
        pitch = start.pitch if start.pitch == end.pitch else 0
        return Earcon(f"push-{entry.direction}", start.pan, pitch, end.pan - start.pan)

    def last_column(self) -> str:
        return self.audience.column(NAMES[self.grid.squares[-1]])

    def what_slides(self) -> str:
        letters = [self.audience.column(NAMES[column[0]]) for column in self.grid.columns[1::2]]
        numbers = [NAMES[line[0]][1] for line in self.grid.lines[1::2]]
        return plural(
            "Column {letters} slides, and so does line {numbers}.",
            "Columns {letters} slide, and so do lines {numbers}.",
            len(letters),
            letters=together(letters),
            numbers=together(numbers),
        )

    def square(self, square: int) -> str:
        return self.audience.square(NAMES[square])

    def line(self, entry: Entry) -> str:
        if not entry.is_column:
            return _("line {number}", number=entry.line)
        return _("column {letter}", letter=self.audience.column(entry.name))

    def push(self, entry: Entry) -> str:
        lettered = self.audience.brief and entry.is_column
        line = self.audience.column(entry.name) if lettered else self.line(entry)
        return _("{line} {direction}", line=line, direction=_(SIDE_WORDS[entry.direction]))

    def sides(self, sides: list[str]) -> str:
        listed = ", ".join(side_words(sides))
        return sentence(listed) if self.audience.brief else _("Open {sides}.", sides=listed)

    def wall(self, square: int, side: str) -> str:
        return _(WALLS[side], square=self.square(square))

    def spare(self, view: State) -> str:
        treasure = view.tiles[SPARE].treasure
        if treasure and self.audience.detailed:
            return _("Spare: {shape}, with {it}.", shape=shape_name(view.spare), it=the(treasure))
        return _("Spare: {shape}.", shape=shape_name(view.spare))

    def bearing(self, origin: int, goal: Goal, *, located: bool) -> str:
        """Such as "Apple at e3: 4 right, 2 down."."""
        name = name_of(goal.treasure)
        if goal.place == SPARE:
            return sentence(_("{goal}: on the spare", goal=name))
        across, down = offset(origin, goal.place)
        legs = [
            _("{count} {side}", count=abs(count), side=_(SIDE_WORDS[sides[count > 0]]))
            for count, sides in ((across, ("left", "right")), (down, ("up", "down")))
            if count
        ]
        if located:
            name = _("{goal} at {square}", goal=name, square=self.square(goal.place))
        way = ", ".join(legs) or _("right here")
        return sentence(f"{name}: {way}")

    def away(self, goal: Goal) -> str:
        """How far a square is from the goal, as a phrase."""
        if goal.place == SPARE:
            return ""
        if self.audience.brief:
            return _("{count} away", count=goal.gap)
        return _("{count} from {goal}", count=goal.gap, goal=the(goal.treasure))

    def reach(self, count: int) -> str:
        if count == 1:
            return _("you are shut in")
        if self.audience.brief:
            return plural("{count} square", "{count} squares", count)
        return plural("you reach {count} square", "you reach {count} squares", count)

    def contents(self, view: State, square: int, *, treasures: bool = True) -> list[str]:
        """What is on a tile: the listener's goal, any other treasure, and the pieces."""
        audience, treasure, told = self.audience, view.tiles[square].treasure, []
        if audience.confidant is not None and square in view.goals(audience.confidant):
            told.append(_("{goal}, your goal", goal=name_of(treasure)))
        elif treasure and treasures:
            told.append(name_of(treasure))
        for seat, at in enumerate(view.pieces):
            if at == square:
                told.append(_("you") if audience.is_you(seat) else audience.name(seat))
        return told

    def only_rival(self, seat: int) -> str | None:
        """The other player's name, in a game of two."""
        return self.audience.name(1 - seat) if len(self.audience.seats) == 2 else None

    def secret(self) -> Message:
        """Why the goal was left out of an answer."""
        if not self.audience.people:
            return Message(_("A bot's goal is secret."))
        controls = self.audience.controls
        how = controls.advise(HOW_TO_INCLUDE_GOAL, secret=controls.keys.get("secret", "Z"))
        return Message(joined((_("Your goal is secret."), how)))
