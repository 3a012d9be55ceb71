import re
import shutil
from pathlib import Path

import pytest

from labyrinthus_access.games.labyrinthus.boards.data import read_board
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.storage.profiles import open_profile
from labyrinthus_access.storage.store import Result

FIXTURES = Path(__file__).parents[1] / "storage" / "format-1"
SOLO = "play labyrinthus --players Ana --bots 0 --pieces 1 --seed"
GUIDED = "Assistance: a guide that ranks moves."
TO_THE_END = "\n" * 900


def test_wins_and_best_solo_results_are_kept(run):
    assert run("records").lines == ["No game has been finished yet."]
    assert "record" not in run(f"{SOLO} 1", TO_THE_END).text
    assert "A new record! The last was 93." in run(f"{SOLO} 2", TO_THE_END).lines
    assert "record" not in run(f"{SOLO} 1 --express wins --pieces 2", TO_THE_END).text
    for name in ("Ana", "ANA"):
        assert f"{name} wins!" in run(f"play doolhof --players {name} --seed 2", TO_THE_END).text
    run("play doolhof --players= --seed 2")
    told = run("records").lines
    assert told[0].endswith(f"draws. An express exit: wins at once. {GUIDED}")
    assert told[1:] == [
        f"Labyrinthus, best solo. Ana: 50 draws. Pieces each: one, a quick game. {GUIDED}",
        f"Doolhof. ANA: 2 wins in 2 games. Against normal bots. {GUIDED}",
    ]


def test_a_game_counts_once_however_often_its_end_is_seen(run):
    run("play doolhof --players Ana --seed 2", TO_THE_END)
    run("resume", "save end\nundo\n" + TO_THE_END)
    run("resume end", "\n")
    assert run("records").lines == [
        f"Doolhof. Ana: 1 win in 1 game. Against normal bots. {GUIDED} With hints or undo."
    ]


def test_wins_are_counted_apart_by_bot_level_and_help_with_the_hardest_first(run):
    play = "play labyrinthus --players Ana --pieces 1 --seed 2"
    run(f"{play} --bot-level easy", TO_THE_END)
    run(f"{play} --bot-level strong --assist preview", "hint\n" + TO_THE_END)
    for _game in range(2):
        run(f"{play} --bot-level strong --assist none", TO_THE_END)
    assert [line.partition(" in ")[2] for line in run("records").lines] == [
        "2 games. Against strong bots. Assistance: facts only.",
        "1 game. Against strong bots. Assistance: previews of moves. With hints or undo.",
        f"1 game. Against easy bots. {GUIDED}",
    ]


def test_a_game_counts_under_the_most_assistance_used_also_after_a_resume(run):
    run("play doolhof --seed 2 --assist none", "\n" * 4 + "assist guide\n\n\nassist none\n")
    run("resume", TO_THE_END)
    assert run("records").lines[0].endswith(GUIDED)


def test_a_level_that_the_key_only_passes_through_does_not_count(player):
    player.start("shifting")
    player.press("f4", "f4")
    assert player.handle.aids == {"none"}
    player.press("enter", "enter", "f4", "f4", "f4", "w", "f4")
    assert player.handle.aids == {"none", "guide"}


def test_a_rematch_starts_with_a_clean_slate(run):
    run("play doolhof --seed 2", "hint\n" + TO_THE_END)
    run("resume", "rematch\n" + TO_THE_END)
    assert [line.endswith("or undo.") for line in run("records").lines] == [False, True]


def test_a_solo_record_is_not_beaten_with_more_help(run):
    run(f"{SOLO} 1 --assist none", TO_THE_END)
    assert "record" not in run(f"{SOLO} 2", TO_THE_END).text
    assert len(run("records").lines) == 2


def test_a_long_list_of_records_is_grouped_by_game(player):
    for number in range(7):
        result = Result(str(number), "doolhof", {}, [f"P{number}"], 1, [], 9, "easy", "none")
        player.shell.store.records.add(result)
    player.menu()
    assert player.choose("Records") == "Records and replays. Doolhof. 1 of 2."
    assert player.press("enter").endswith("Against easy bots. Assistance: facts only. 1 of 7.")


def test_a_damaged_line_of_the_records_spoils_no_other(run, home):
    home.mkdir()
    (home / "records.jsonl").write_text('{"format": 1, "id"')
    run(f"{SOLO} 2", TO_THE_END)
    first, second = run("records").lines
    assert first == "Line 1 of the records can't be read, and is left out."
    assert "50 draws" in second


def test_a_finished_game_replays_by_itself_until_an_arrow_steps(player, run):
    run("play doolhof --players Ana --seed 2", TO_THE_END)
    player.menu()
    player.choose("Records")
    assert player.choose("Finished games").startswith("Finished games. Doolhof, Ana and Bolt")
    assert player.press("enter").startswith("Doolhof. Ana wins!")
    assert player.press("enter").endswith("Ana, 6.")
    assert player.listen() == "Bolt, 2. Ana starts."
    assert player.press("down") == "Ana, 6. Goal in 13."
    assert player.waiting is None
    assert player.press("s").startswith("Ana leads.")
    assert (player.press("space"), player.listen()) == ("Playing on.", "Bolt, 4. Goal in 13.")
    assert player.press("end").endswith("End of the replay.")
    assert player.press("escape").startswith("Doolhof. Replay this game.")


def test_the_history_is_a_text_file_that_replaces_nothing_unasked(run, tmp_path):
    path = tmp_path / "game.txt"
    assert run(["replay", "-o", str(path)]).error == "No game has been finished yet.\n"
    run(f"{SOLO} 2", TO_THE_END)
    assert run(["replay", "-o", str(path)]).lines == [f"Wrote game.txt in {tmp_path}."]
    lines = path.read_text(encoding="utf-8").splitlines()
    assert lines[:3] == ["Labyrinthus. Ana.", "", "1: Ana, 6. In at level 1. At e11."]
    assert lines[-1].startswith("50: Ana, 1. Out by the express exit.")
    assert "--force" in run(["replay", "-o", str(path)]).error
    run("resume", "export\nexport\n")
    assert (tmp_path / "labyrinthus-history-2.txt").read_bytes() == path.read_bytes()


def test_a_replay_tells_no_secret_card(run):
    heard = run("play shifting --players Ana --seed 1", "need\n\n\n\nsave half\n")
    assert "Frog" in heard.text
    assert "frog" not in run("replay half", "board\n\n\n").text.lower()


def test_named_saves_are_listed_with_their_game(player, run):
    run("play shifting --players Ana --seed 1", "save Friday\n")
    player.menu()
    listed = player.choose("Saved games")
    assert listed == "Saved games. friday: Shifting Maze, Ana and Bolt, 1 minute ago. 1 of 3."
    assert player.press("enter").startswith("Shifting Maze resumed.")


def test_profiles_keep_their_own_settings_games_and_records(player, run, home):
    player.menu()
    player.press("+")
    player.choose("Profiles")
    player.choose("Add a profile")
    assert player.type("../Zoë").startswith("Welcome.")
    assert player.press("escape").startswith("Main menu, ../Zoë.")
    assert player.press("-") == "Pace 180 words a minute."
    run(f"{SOLO} 2", TO_THE_END)
    assert "50 draws" in run(["records", "--profile", "../ZOE"]).text
    assert run("records --profile=").lines == ["No game has been finished yet."]
    assert "Did you mean ../zoe?" in run("records --profile ../zo").error
    player.choose("Profiles")
    player.choose("Add a profile")
    assert player.type("../zoe") == "There is a profile ../zoe already. Try again."
    player.press("escape")
    assert player.choose("The shared profile").startswith("Main menu. ")
    assert player.preferences.rate == 220
    assert open_profile(home, None).name == ""
    assert [path.name for path in (home / "profiles").iterdir()] == ["profile-%2e%2e%2fZoë"]


def test_records_and_a_profile_in_format_1_open_whole(run, home):
    folder = home / "profiles" / "profile-Ana"
    folder.mkdir(parents=True)
    shutil.copy(FIXTURES / "profile.json", home)
    shutil.copy(FIXTURES / "records.jsonl", folder)
    assert run("records").lines == [
        "Labyrinthus, best solo. Ana: 50 draws. Pieces each: one, a quick game.",
        "Doolhof. Ana: 1 win in 1 game.",
    ]


@pytest.mark.slow
@pytest.mark.parametrize("verbosity", ["brief", "detailed"])
@pytest.mark.parametrize("game", GAMES)
def test_a_player_without_a_name_gets_no_verb_that_is_made_for_names(run, game, verbosity):
    played = run(f"play {game} --seed 2 --verbosity {verbosity}", TO_THE_END).text
    replayed = run(f"replay --verbosity {verbosity}", TO_THE_END).text
    assert "End of the replay." in replayed
    assert re.findall(r"\bYou(?:'s| [a-z]+s)\b", played + replayed) == []


def test_a_win_that_is_undone_leaves_the_records_until_it_is_won_again(player, home):
    records = player.shell.store.records
    player.play(bots=0, pieces="a9", dice="own")
    (home / "records.jsonl").write_text("a damaged line\n")
    for _time in range(2):
        player.press(str(read_board(player.table.setup.options["board"]).pips["a10"]))
        assert [result.winners for result in records.read()[0]] == [["Ana"]]
        assert player.press("u").startswith("Undone.")
        assert records.read()[0] == []
    assert (home / "records.jsonl").read_text() == "a damaged line\n"
