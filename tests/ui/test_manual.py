import re
from pathlib import Path

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.ui.commands import GENERAL, describe, game_commands

MANUAL = Path(__file__).parents[2] / "docs" / "playing.md"


def test_the_manual_lists_exactly_the_table_of_commands():
    commands = {*GENERAL, *(command for game in GAMES.values() for command in game_commands(game))}
    listed = re.findall(r"^- `.*", MANUAL.read_text(encoding="utf-8"), flags=re.MULTILINE)
    assert set(listed) == {f"- `{c.name}`: {describe(c, typed=False)}." for c in commands}
