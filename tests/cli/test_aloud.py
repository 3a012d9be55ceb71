"""What is spoken outside a game."""

from unittest.mock import Mock

import pytest

from labyrinthus_access.cli import aloud


@pytest.mark.parametrize("command", ["records", "print doolhof --format brf", "resume nothing"])
def test_it_is_said_at_the_rate_of_the_profile_that_was_named(
    run, home, tmp_path, monkeypatch, command
):
    (folder := home / "profiles/profile-Ana").mkdir(parents=True)
    (folder / "settings.toml").write_text("rate = 320")
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(aloud, "Output", output := Mock())
    for module in ("main", "reporting"):
        monkeypatch.setattr(f"labyrinthus_access.cli.{module}.is_terminal", lambda _stream: True)
    run(f"{command} --profile Ana")
    assert output.call_args.args[1].rate == 320
