"""The journey's story. Five bells are lost in the mazes, and each has been found by a rival."""

from typing import NamedTuple

from labyrinthus_access.narration.language import later


class Chapter(NamedTuple):
    title: str
    rival: str
    style: str
    """The bot's level or style."""

    opening: str
    beaten: str
    """What the rival does when the player wins."""

    winning: str
    closing: str


CHAPTERS = (
    Chapter(
        later("The Duck Pond"),
        later("Momo"),
        "easy",
        later(
            "Last night a storm blew the five bells out of the village tower, and into the mazes "
            "on the hill. You have the best ears in the village, so you go to find them. "
            "Something tinkles by the pond. It is Momo the duckling, who often takes the wrong "
            "way, and who wants to play."
        ),
        later("Momo flaps for joy, and doesn't seem to know who won."),
        later("Momo is very surprised to have won."),
        later("Momo was wearing the smallest bell as a hat. Now it is yours."),
    ),
    Chapter(
        later("The Windy Field"),
        later("Zuzu"),
        "racer",
        later(
            "The second bell rushes past you, and then rushes back. It hangs from the neck of "
            "Zuzu the hare. Zuzu always takes the fastest way, and never looks at anyone else."
        ),
        later("Zuzu skids to a stop, and asks where you came from."),
        later("Zuzu is already running a lap of honour."),
        later("Zuzu is out of breath at last, and gives you the second bell."),
    ),
    Chapter(
        later("The Narrow Bridge"),
        later("Bruno"),
        "bully",
        later(
            "Hooves clatter on the bridge. Bruno the goat has the third bell stuck on one horn, "
            "and is in a bad mood. Bruno would rather get in your way than win. "
            "You can make use of that."
        ),
        later("Bruno snorts, and kicks a pebble into the river."),
        later("Bruno laughs so hard that the bridge shakes."),
        later("You work the third bell loose. Bruno mumbles something that may be thank you."),
    ),
    Chapter(
        later("The Quiet Garden"),
        later("Tilda"),
        "wary",
        later(
            "In the garden you hear nothing, until a snore rings like a bell. Tilda the tortoise "
            "has made the fourth one her bedroom. Tilda takes no risks, however long the safe "
            "way is. To win, you must know which risks are worth it."
        ),
        later("Tilda nods slowly. She would never have dared that."),
        later("Tilda arrives without a scratch, and yawns."),
        later("Tilda finds her own shell warmer after all, and rolls the fourth bell to you."),
    ),
    Chapter(
        later("The Top of the Hill"),
        later("Orla"),
        "strong",
        later(
            "The great bell lies at the top of the hill, and on it sits Orla the owl. She built "
            "these mazes, and plays them by ear in the dark, just as you do. She will teach you "
            "three last things. Then you must beat her in all three games, with no help at all."
        ),
        later("Orla is silent for a moment. Then she hoots with delight."),
        later("Orla smooths her feathers. She has all night, if you want another game."),
        later(
            "Orla steps off the great bell, and all five rivals help to carry it down. In the "
            "morning five bells ring over the village, and you know each one by its voice. "
            "The end."
        ),
    ),
)
