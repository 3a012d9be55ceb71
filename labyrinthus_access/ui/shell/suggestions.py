"""Finds the command that a mistyped line was meant for, and names it in the language in use."""

from collections.abc import Sequence

from labyrinthus_access.games.protocol import Command
from labyrinthus_access.narration.language import _, current_language
from labyrinthus_access.narration.refusal import QUOTE_LIMIT, folded
from labyrinthus_access.narration.typed_words import spelled, spellings

NEAR = 0.6
VERY_NEAR = 0.8
"""A slip of one letter. A word of any language is merely near to some English command."""


def nearest_word(line: str, commands: Sequence[Command]) -> str:
    """Nothing, if none is near."""
    from difflib import get_close_matches

    line = folded(line[:QUOTE_LIMIT]).rstrip("?")
    word = line.partition(" ")[0]
    own = {folded(known): known for command in commands for known in spellings(command.name)}
    english = {name: spelled(c.name) for c in commands for name in (c.name, *c.aliases)}
    if current_language() == "en":
        own |= {name: name for name in english}
    if starting := [known for known in own if word and known.startswith(word)]:
        return own[starting[0]]
    # A whole question, such as "who leads", is nearer to a label than its first word is to any.
    labels = {folded(_(c.label)).rstrip("?"): spelled(c.name) for c in commands if line != word}
    alike = {label: name for label, name in labels.items() if label.startswith(f"{word} ")}
    for text, known, cutoff in (
        (word, own, VERY_NEAR),
        (line, alike, 0),
        (word, own, NEAR),
        (word, english, VERY_NEAR),
    ):
        if matches := get_close_matches(text, known, n=1, cutoff=cutoff):
            return known[matches[0]]
    return ""
