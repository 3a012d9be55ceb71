"""Brings the catalogues in line with the source. Run it after changing any message.

The English catalogue is the template. A reworded English entry is kept, like any translation.
"""

from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.audience import VERBOSITIES
from labyrinthus_access.narration.typed_words import CONTEXT
from labyrinthus_access.ui.shell.commands import GENERAL, PUZZLE, TABLE, game_commands

LOCALES = Path(__file__).parent
KEYWORDS = {"_": None, "later": None, "plural": (1, 2), "in_context": ((1, "c"), 2)}


def template() -> Catalog:
    catalogue = Catalog()
    for source in ("labyrinthus_access", "release"):
        for file, _line, message, comments, context in extract_from_dir(
            LOCALES.parent / source, keywords=KEYWORDS, comment_tags=["Translators:"]
        ):
            location = (Path(file).as_posix(), None)
            catalogue.add(message, None, [location], auto_comments=comments, context=context)
    for word, label in typed_words().items():
        comment = f"Typed for: {label} One word, or several with commas, the best first."
        catalogue.add(word, None, auto_comments=[comment], context=CONTEXT)
    return catalogue


def typed_words() -> dict[str, str]:
    """Each English word that a player can type, with what it does."""
    words = {"back": "Leave a menu, or take back the move being tried."}
    words["reset"] = "Reset a setting."
    words |= dict.fromkeys(VERBOSITIES, "A verbosity.")
    for game in GAMES.values():
        for command in (*GENERAL, *PUZZLE, *TABLE, *game_commands(game)):
            if (label := f"{command.label.rstrip('?')}.") not in words.get(command.name, ""):
                words[command.name] = f"{words.get(command.name, '')} {label}".strip()
        for option in game.options:
            words |= dict.fromkeys(option.values if option.in_play else (), f"{option.label}.")
    return words


def update(path: Path, messages: Catalog) -> None:
    with path.open("rb") as file:
        catalogue = read_po(file)
    catalogue.update(messages, no_fuzzy_matching=True, update_creation_date=False)
    if path.parts[-3] == "en":
        for message in catalogue:
            if message.id and not all(message.string if message.pluralizable else [message.string]):
                message.string = message.id
    with path.open("wb") as file:
        write_po(file, catalogue, width=100, ignore_obsolete=True, include_lineno=False)
    with path.with_suffix(".mo").open("wb") as file:
        write_mo(file, catalogue)


if __name__ == "__main__":
    for po in LOCALES.glob("*/LC_MESSAGES/*.po"):
        update(po, template())
