import ast
import gettext
import re
from pathlib import Path

import pytest
from babel.messages.pofile import read_po

from labyrinthus_access.assets import asset_folder
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration import language
from labyrinthus_access.ui.shell.commands import GENERAL, game_commands

LOCALES = asset_folder("locales")


def entries(catalogue):
    return {(message.context, message.id) for message in catalogue if message.id}


def english():
    with (LOCALES / "en/LC_MESSAGES/labyrinthus.po").open("rb") as file:
        return read_po(file)


def test_no_message_hides_in_an_f_string_where_the_extractor_cannot_see_it():
    hidden = [
        ast.unparse(text)
        for path in Path(language.__file__).parents[1].rglob("*.py")
        for text in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(text, ast.JoinedStr)
        and re.search(r"""\b(_|plural|in_context)\(\\?['"]""", ast.unparse(text))
    ]
    assert hidden == []


@pytest.mark.slow
@pytest.mark.parametrize(
    ("game", "options"),
    [
        ("labyrinthus", "--players 7 --dice doubles --bots 2"),
        ("labyrinthus", "--players 7 --pieces 1 --bump everyone"),
        ("shifting", "--players 7 --bot-level easy"),
        ("shifting", "--players 7,8 --bots 1 --children"),
        ("doolhof", "--players 7 --bots 2"),
        ("doolhof", "--players 7,8 --bots 1 --race relay --verbosity detailed"),
    ],
)
def test_every_word_of_a_game_comes_from_the_catalogue(run, monkeypatch, game, options):
    """With a catalogue that turns each letter into a hash, only names and squares keep theirs."""
    known = {
        text
        for _context, ids in entries(english())
        for text in ([ids] if isinstance(ids, str) else ids)
    }

    def hashed(message):
        assert message in known
        return re.sub(r"\{\w+\}|[A-Za-z]", lambda m: m[0] if len(m[0]) > 1 else "#", message)

    class Hashes(gettext.NullTranslations):
        def gettext(self, message):
            return hashed(message)

        def ngettext(self, one, many, count):
            return hashed(one if count == 1 else many)

        def pgettext(self, _context, message):
            return hashed(message)

    monkeypatch.setattr(language, "_catalogue", lambda _name: Hashes())
    commands = (*GENERAL, *game_commands(GAMES[game]))
    # These name the English command words, which work in every language, or leave the game.
    left_out = ("commands", "explore", "quit", "menu", "settings", "type", "undo", "tour")
    if GAMES[game].moves:
        left_out += ("help",)
    asking = "".join(
        f"{command.name}\n\n\n\n\n" for command in commands if command.name not in left_out
    )
    heard = run(f"play {game} --seed 1 {options}", asking * 6)
    assert len(heard.lines) > 100
    assert (
        set(re.findall(r"[A-Za-z]+", re.sub(r"\b([A-Ha-h]\d+|[A-G]\b)", "", heard.text))) == set()
    )
