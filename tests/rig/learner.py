"""Follows a tutorial by its words alone, in the language in use."""

from string import ascii_lowercase

from labyrinthus_access.narration.language import _
from labyrinthus_access.ui.shell.commands import key_name

NAMED = (*ascii_lowercase, "up", *(f"f{number}" for number in range(1, 10)))


def follow_tutorial(heard, press):
    """``press`` sends a key and returns all that is said. Returns the keys and the words."""
    keys, words = [], [heard]
    while _("Tutorial done") not in heard:
        asked = (key for key in NAMED if heard.endswith(_("Press {key}.", key=key_name(key))))
        key = next(asked, "down" if _("Not this time.") in heard else "enter")
        keys.append(key)
        words.append(heard := press(key))
        assert len(keys) < 100, words
    return keys, words
