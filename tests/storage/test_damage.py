"""No input, however damaged, large or deep, does more than get a refusal."""

from random import Random

import pytest

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.nesting import too_deep
from labyrinthus_access.storage.saves import Saves
from labyrinthus_access.storage.settings_file import SettingsFile
from tests.rig.fuzz import FIXTURES, READERS, fuzz, type_at_random
from tests.rig.tables import load_table


@pytest.mark.slow
@pytest.mark.parametrize("reader", READERS)
def test_damaged_input_is_read_or_refused(reader, home):
    assert fuzz(reader, home, Random(1), 150) > 0


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_any_typed_line_is_answered(typist, game):
    type_at_random(typist, game, Random(1), 1500)


@pytest.mark.slow
@pytest.mark.parametrize("game", GAMES)
def test_a_damaged_save_gives_back_every_action_before_the_damage(game, home, tmp_path):
    rng, path = Random(1), tmp_path / "save.jsonl"
    data = (FIXTURES / f"save-{game}.jsonl").read_bytes()
    path.write_bytes(data)
    whole = [step.action for step in load_table(path, Saves(home)).match.replay()]
    for _damage in range(40):
        at = rng.randrange(data.index(b"\n", data.index(b"\n") + 1) + 1, len(data))
        path.write_bytes(data[:at] + rng.choice([b"", b"\0" * 512, b"\xff" + data[at:]]))
        kept = [step.action for step in load_table(path, Saves(home)).match.replay()]
        assert kept == whole[: len(kept)]
        assert len(kept) >= data[:at].count(b"\n") - 1 - (data[at : at + 1] == b"\n")


@pytest.mark.parametrize(
    ("text", "deep"),
    [
        ("[" * 20 + "]" * 20, False),
        ("[" * 21, True),
        ('{"a":' * 21, True),
        ("a" + ".a" * 20 + " = 1", True),
        ("a" + '."a"' * 20 + " = 1", True),
        ('name = "' + "[." * 50 + '" # ' + "{." * 50, False),
        ("[] " * 50, False),
    ],
)
def test_the_limit_on_nesting(text, deep):
    assert too_deep(text) == deep


def test_each_kind_of_file_names_the_limit_that_it_passes(run, home, tmp_path):
    path, deep = tmp_path / "input", "a" + ".a" * 15_000 + " = 1"
    for text, cause in ((deep, "20 levels deep"), ("#" * 33_000, "32 kilobytes")):
        path.write_text(text)
        assert cause in run(["play", "doolhof", "--board", str(path)]).error
    assert "20 levels deep" in run("analyse shifting", "[" * 90_000).json[0]["error"]
    assert "100000 letters" in run("analyse shifting", "[" * 2_000_000).json[0]["error"]
    (home / "saves").mkdir(parents=True)
    (home / "saves" / "save-big.jsonl").write_bytes(b"[" * 4_000_001)
    assert "4000 kilobytes" in run("resume big").error
    for text, cause in ((deep, "20 levels deep"), ("#" * 65_000, "64 kilobytes")):
        (home / "settings.toml").write_text(text)
        assert cause in SettingsFile(home).faults[0]
