import datetime
import json
import os
import subprocess
from contextlib import closing

import pytest

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.cues import BRAILLE_CELLS, MORE
from labyrinthus_access.storage.store import Effort
from labyrinthus_access.table.standing import Standing
from labyrinthus_access.ui.challenges.daily import Daily
from labyrinthus_access.ui.challenges.puzzles import PuzzleSeries
from tests.conftest import require
from tests.rig.solver import miss, solve

MONDAY = datetime.date(2027, 1, 4)


def start(player, game="doolhof", level=None):
    return player.open(lambda shell: PuzzleSeries(shell, GAMES[game], level, 1).first())


def start_daily(player, date=MONDAY):
    return player.open(lambda shell: Daily(shell, GAMES["doolhof"], date).first())


def standing(player):
    return Standing(player.shell.store.progress)


@pytest.mark.parametrize("game", GAMES)
def test_a_miss_is_retried_and_the_answer_is_explained(player, game):
    start(player, game)
    attempt = player.shell.modes.top
    explanation = attempt._puzzle.explanation(attempt._sitting.audience)[0].text
    heard = miss(player)
    assert "Not solved." in heard
    assert heard.endswith("What next? Try again. 1 of 4.")
    assert explanation not in heard
    assert player.press("enter").startswith("From the start.")
    assert "Solved!" in solve(player)
    player.choose("Play this puzzle again")
    player.press("escape")
    assert player.choose("Hear the answer").startswith(explanation)
    assert (standing(player).level(game), standing(player).solved(game)) == (1, 1)


def test_the_level_follows_the_results_from_one_sitting_to_the_next(player):
    assert start(player).startswith("Doolhof puzzle, level 1.")
    assert "Your puzzle level goes up to 2." in solve(player)
    assert player.press("enter").startswith("Doolhof puzzle, level 2.")
    solve(player)
    player.menu()
    player.choose("Journey and puzzles")
    player.choose("Puzzles")
    assert player.choose("Doolhof, level 3").startswith("Doolhof puzzle, level 3.")
    player.press("escape")
    assert "Your puzzle level goes back to 2." in player.choose("Hear the answer")
    player.press("escape")
    assert player.find("Doolhof").startswith("Doolhof, level 2.")


@pytest.mark.parametrize("keys", [["i"], ["f4", "w"]], ids=["hint", "assistance"])
def test_help_keeps_the_level_where_it_is(player, keys):
    start(player, "shifting")
    player.press(*keys)
    assert "Solved!" in solve(player)
    assert standing(player).level("shifting") == 1


def test_hints_go_on_until_the_last_and_none_comes_unasked(player):
    unasked = start(player, "labyrinthus")
    player.set(hints="always")
    assert start(player, "labyrinthus") == unasked
    first, second = player.press("i"), player.press("i")
    assert first != second
    assert player.press(*"iiiii").endswith("That was the last hint.")


def test_a_puzzle_leaves_no_saved_game_and_no_record(player):
    start(player)
    solve(player)
    assert (player.shell.store.saves.recent(), player.shell.store.records.read()) == ([], ([], []))


@pytest.mark.parametrize("game", GAMES)
def test_the_whole_task_can_be_read_in_braille(player, language, game):
    start(player, game, 4)
    attempt = player.shell.modes.top
    player.send("t")
    pages = [player.messages[-1].braille]
    while pages[-1].endswith(MORE):
        player.send("b")
        pages.append(player.messages[-1].braille)
    assert max(map(len, pages)) <= BRAILLE_CELLS
    read = "".join(page.removesuffix(MORE) for page in pages).replace(" ", "")
    task = attempt._puzzle.task(attempt._sitting.audience)
    assert all(message.compact.replace(" ", "") in read for message in task)


def test_one_switch_reaches_the_task_the_answer_and_the_next_puzzle(player):
    player.set(switch="on")
    player.menu()
    for offer in ("Journey and puzzles", "Puzzles. 3 of", "Doolhof", "The task again"):
        heard = player.take(offer)
    assert player.take("Game menu").startswith("Puzzle menu.")
    assert player.take("The task again") == heard
    player.take("Game menu")
    assert player.take("Hear the answer").endswith("Next puzzle. 1 of 4.")
    assert player.press("space").startswith("Doolhof puzzle, level 1.")


@pytest.mark.parametrize("game", GAMES)
def test_endless_empty_lines_come_to_an_end(run, game):
    heard = run(f"puzzle {game} --level 3 --seed 1", "\n" * 100 + "help\n")
    assert (heard.lines[-2:], heard.text.count("puzzle, level")) == (["4: Leave", "Goodbye."], 1)


def test_the_daily_result_counts_tries_from_before_leaving_and_the_streak(player):
    for days_before in (2, 1):
        start_daily(player, MONDAY - datetime.timedelta(days_before))
        solve(player)
    assert start_daily(player).startswith("Daily Doolhof puzzle of 4 January 2027, level 2.")
    miss(player)
    start_daily(player)
    player.press("i")
    result = (
        "I solved the daily Doolhof puzzle of 4 January 2027 in Labyrinthus Access in 2 tries "
        "with 1 hint, for a streak of 3 days."
    )
    assert result in solve(player)
    assert start_daily(player).startswith(result)
    player.choose("Play this puzzle again")
    solve(player)
    assert standing(player).daily("doolhof", MONDAY) == Effort(1, 1, "solved")
    assert standing(player).level("doolhof") == 1


def test_a_daily_answer_that_was_heard_can_not_be_turned_into_a_success(run, player):
    run(f"puzzle doolhof --daily --date {MONDAY}", "answer\n")
    assert "beat me." in start_daily(player)
    player.choose("Play this puzzle again")
    assert "I solved" not in solve(player)
    assert standing(player).streak("doolhof", MONDAY) == 0


def test_with_no_clipboard_the_result_goes_into_a_file(player, tmp_path, monkeypatch):
    monkeypatch.setattr(player.shell.store.documents, "copy", lambda _text: False)
    start_daily(player)
    solve(player)
    assert player.press("enter").startswith("No clipboard was found. Wrote doolhof-2027-01-04.txt")
    assert (tmp_path / "doolhof-2027-01-04.txt").read_text().endswith("a streak of 1 day.\n")


def test_a_script_gets_the_result_as_a_file(run, tmp_path):
    assert "Wrote " in run(f"puzzle doolhof --daily --date {MONDAY}", "answer\n1\n").text
    assert (tmp_path / "doolhof-2027-01-04.txt").read_text().endswith("beat me.\n")


def test_the_result_reaches_a_real_clipboard(terminal):
    require("Xvfb", "xclip")
    from tests.rig.desktop import Display

    with closing(Display()) as display:
        daily = f"puzzle doolhof --daily --date {MONDAY} --lang pt --speech text --no-sounds"
        game = terminal(daily, display)
        game.hear("Desafio de Doolhof")
        game.press("escape")
        game.press("4")
        game.press("enter")
        game.hear("Copiado.")
        paste = ["xclip", "-o", "-selection", "c"]
        pasted = subprocess.check_output(paste, env=os.environ | display.env).decode()
    assert pasted == (
        "O desafio de Doolhof do dia 4 de janeiro de 2027 no Labyrinthus Access me venceu."
    )


def test_each_profile_has_its_own_progress(run, player):
    player.shell.store.other_profile("Bo").folder.mkdir(parents=True)
    start(player)
    solve(player)
    levels = [
        run(f"puzzle doolhof --json --profile={name}").json[0]["level"] for name in ("", "Bo")
    ]
    assert levels == [2, 1]


@pytest.mark.parametrize("game", GAMES)
def test_the_json_is_a_position_with_what_analyse_says_of_it(run, game):
    (puzzle,) = run(f"puzzle {game} --level 5 --seed 7 --json").json
    assert run(f"analyse {game}", json.dumps(puzzle)).json == [puzzle["answer"]]
    assert run(f"puzzle {game} --level 5 --seed 7 --json --lang nl").json == [puzzle]
    assert run(f"puzzle {game} --level 5 --seed 8 --json").json != [puzzle]


def test_the_daily_puzzle_follows_from_the_date_alone(run):
    daily = run(f"puzzle shifting --daily --date {MONDAY} --json").json
    assert daily == run("puzzle shifting --level 2 --seed 20270104 --json").json
    assert daily == run("puzzle shifting --daily --date 2027/1/4 --json").json
    today = datetime.date.today().strftime("%Y%m%d")
    assert run("puzzle shifting --daily --json").json[0]["seed"] >= int(today)


@pytest.mark.parametrize(
    ("flags", "cause"),
    [
        ("--level 0", "--level can't be 0. Use a whole number from 1 to 10."),
        ("--level 11 --json", "from 1 to 10"),
        ("--level hard", "--level can't be hard."),
        ("--daily --date 2027-02-29", "The calendar has no date 2027-02-29."),
        ("--daily --date 0000-01-01", "The calendar has no date"),
        ("--daily --date 04/01/2027", "Write the year, the month and the day"),
        ("--daily --date", "--date needs a value."),
        ("--date 2027-01-04", "Add --daily"),
        ("--daily --level 3", "takes no --level or --seed"),
        ("--daily --seed 0 --json", "takes no --level or --seed"),
    ],
)
def test_a_bad_level_or_date_is_refused_with_the_cause(run, home, flags, cause):
    refused = run(f"puzzle doolhof {flags}")
    assert (refused.status, refused.lines, home.exists()) == (2, [], False)
    assert cause in refused.error


def test_a_puzzle_in_a_real_terminal(terminal):
    game = terminal("puzzle shifting --level 1 --seed 1 --speech text --no-sounds")
    game.hear("Shifting Maze puzzle, level 1.")
    assert game.press("t").startswith("Reach the ")
    assert game.press("escape").startswith("Puzzle menu.")
    game.press("4")
    game.hear("Next puzzle.")
