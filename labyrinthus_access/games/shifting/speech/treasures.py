"""The treasures' names."""

from labyrinthus_access.narration.language import _, later

_NAMES = {
    # Translators: each treasure alone, and with its article. No two may sound alike, nor like a
    # direction or a column. On a printed tile, a name has room for five braille cells, so
    # choose another everyday thing where your word is longer.
    "apple": (later("apple"), later("the apple")),
    "cake": (later("cake"), later("the cake")),
    "cloud": (later("cloud"), later("the cloud")),
    "comet": (later("comet"), later("the comet")),
    "drum": (later("drum"), later("the drum")),
    "fish": (later("fish"), later("the fish")),
    "frog": (later("frog"), later("the frog")),
    "honey": (later("honey"), later("the honey")),
    "horse": (later("horse"), later("the horse")),
    "igloo": (later("igloo"), later("the igloo")),
    "koala": (later("koala"), later("the koala")),
    "lemon": (later("lemon"), later("the lemon")),
    "moon": (later("moon"), later("the moon")),
    "panda": (later("panda"), later("the panda")),
    "pearl": (later("pearl"), later("the pearl")),
    "piano": (later("piano"), later("the piano")),
    "pizza": (later("pizza"), later("the pizza")),
    "radio": (later("train"), later("the train")),
    "robot": (later("robot"), later("the robot")),
    "scarf": (later("scarf"), later("the scarf")),
    "sofa": (later("sofa"), later("the sofa")),
    "tiger": (later("tiger"), later("the tiger")),
    "tulip": (later("tulip"), later("the tulip")),
    "zebra": (later("zebra"), later("the zebra")),
    None: (later("home"), later("your home")),
}


def name_of(treasure: str | None) -> str:
    """Without a treasure, the goal is the player's home."""
    return _(_NAMES[treasure][0])


def the(treasure: str | None) -> str:
    return _(_NAMES[treasure][1])
