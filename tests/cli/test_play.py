import json
import re
import subprocess
import sys

import pytest

from labyrinthus_access.cli.arguments import COMMANDS
from labyrinthus_access.games.registry import GAMES

PLAY = "play labyrinthus --players Ana --bots 1 --seed 1"
MANY = "\n" * 3000


def test_empty_lines_through_a_real_pipe_end_with_a_winner():
    command = [sys.executable, "-m", "labyrinthus_access", *PLAY.split()]
    done = subprocess.run(command, input=MANY, capture_output=True, text=True, check=False)
    assert (done.returncode, done.stderr) == (0, "")
    assert "wins!" in done.stdout
    assert "\x1b" not in done.stdout


def test_the_same_seed_and_input_give_the_same_game(run):
    game = run(f"{PLAY} --bot-level easy", MANY).lines
    assert run(f"{PLAY} --bot-level easy", MANY).lines == game
    assert run(f"{PLAY} --bot-level easy --seed 2", MANY).lines != game


@pytest.mark.parametrize(
    ("options", "table"),
    [
        ([], "You and Bolt"),
        (["--players", " Ana , Bo,"], "Ana and Bo"),
        (["--players", "bolt", "--bots", "2"], "bolt, Gizmo and Pixel"),
        (["--players", ""], "Bolt and Gizmo"),
    ],
)
def test_who_is_seated(run, options, table):
    assert run(["play", "labyrinthus", *options]).lines[0] == f"Labyrinthus. {table}."


def test_bots_alone_play_to_the_end_without_input(run):
    assert "wins!" in run(["play", "labyrinthus", "--players", "", "--bots", "6"]).lines[-1]


def test_a_lone_player_hears_the_number_of_draws(run, tmp_path):
    played = run([*PLAY.split(), "--bots", "0", "--cue-log", str(tmp_path / "log")], MANY)
    cues = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    draws = sum(cue["kind"] == "earcon" and cue["text"].startswith("draw") for cue in cues)
    assert f"Ana wins! Out in {draws} draws." in played.lines
    assert [cue["text"] for cue in cues if cue["kind"] == "speech"] == played.lines
    assert {cue["kind"] for cue in cues} == {"speech", "braille", "earcon", "stop"}
    assert [cue["t"] for cue in cues] == sorted(cue["t"] for cue in cues)


def test_without_sounds_the_words_are_the_same(run, tmp_path):
    quiet = run([*PLAY.split(), "--no-sounds", "--cue-log", str(tmp_path / "log")], MANY)
    assert quiet.lines == run(PLAY, MANY).lines
    assert "earcon" not in (tmp_path / "log").read_text()


def test_the_others_play_on_when_asked(run):
    run(f"{PLAY} --bots 2 --pieces 1", MANY)
    assert ": place 2." in run("resume", f"places\n{MANY}").text


def test_the_referee_takes_typed_numbers(run):
    played = run(
        "play labyrinthus --players Ana,Bo --pieces 1 --dice own", "6\n6\nroll 6\n5\n2\n1\n"
    )
    assert "Ana wins! Out in 5 draws." in played.lines


def test_the_menu_works_by_lines(run):
    played = run([], "1\npieces\nbots\npeople\nZoë\n1\nquit\n")
    assert "Pieces each: three, a long game." in played.lines
    assert "Labyrinthus. Zoë, Bolt and Gizmo." in played.lines


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_typed_lines_as_people_save_them(run, encoding):
    messy = " ROLL \r\nWhere\r\n:score\r\nw\r\nverbosity   Brief".encode(encoding)
    clean = "roll\nwhere\nscore\nwhere\nverbosity brief\n"
    assert run(f"{PLAY} --verbosity normal", messy) == run(f"{PLAY} --verbosity normal", clean)


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("rol", "There is no command rol. Did you mean roll?"),
        ("xyzzy", "There is no command xyzzy. Type help for the commands."),
        ("verbosity breif", "Verbosity can't be breif. Did you mean brief?"),
        ("undo", "There is nothing to undo."),
        ("2", "There is nothing to choose. Enter draws."),
        ("go z9", "There is no square z9. Name one from a1 to e11, or a level."),
        ("save " + "n" * 25, "A name can have at most 24 letters."),
        pytest.param("x" * 1_000_000, "A line can have at most 200 letters.", id="a megabyte"),
    ],
)
def test_a_bad_line_is_answered_and_changes_nothing(run, line, answer):
    assert run(PLAY, f"{line}\nroll\n").lines[2:4] == [answer, "4. No move."]


def test_a_name_stays_text(run):
    played = run(
        ["play", "labyrinthus", "--players=-{0}<b>%s\x1b[2J", "--verbosity", "brief"], MANY
    )
    assert "-{0}<b>%s [2J" in played.text
    assert "\x1b" not in played.text


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("plya labyrinthus", "The command can't be plya. Did you mean play?"),
        ("labyrinthus", "To play, type: labyrinthus play labyrinthus"),
        ("play", "Name the game after play: labyrinthus, shifting or doolhof."),
        ("play labirintus", "Did you mean labyrinthus?"),
        ("play labyrinthus --peices 2", "There is no option --peices. Did you mean --pieces?"),
        ("play labyrinthus --pieces 4", "--pieces can't be 4. Use 1, 2 or 3."),
        ("play labyrinthus --seed", "--seed needs a value."),
        ("play labyrinthus --bots -1", "Use a whole number from 0 to 6."),
        ("play labyrinthus --bots 6", "for 1 to 6 players, bots included, and this makes 7."),
        ("play labyrinthus --players Ana,ANA", "Two players are called ANA."),
        ("play labyrinthus --cue-log no/such/folder", "Can't write"),
        ("resume", "There is no game to resume yet."),
        ("simulate labyrinthus --seats strong,eazy", "Did you mean easy?"),
        ("simulate labyrinthus --games 0", "--games can't be 0."),
        ("analyse labyrinthus no-such-file", "Can't read no-such-file"),
    ],
)
def test_bad_arguments_get_their_cause_and_status_2(run, home, arguments, cause):
    refused = run(arguments)
    assert (refused.status, refused.lines, home.exists()) == (2, [], False)
    assert cause in refused.error


@pytest.mark.parametrize(
    "command",
    [
        "",
        "play",
        "play labyrinthus",
        "resume",
        "print",
        "tour",
        "board",
        "doctor",
        "analyse",
        "simulate",
    ],
)
def test_every_command_has_help(run, command):
    helped = run(f"{command} --help")
    assert helped.status == 0
    assert helped.text.startswith(f"usage: labyrinthus {command}")


def test_the_doctor_says_how_to_mend_what_is_missing(run):
    if sys.platform != "linux":
        pytest.skip("only on Linux can the test hide the sound device")
    checked = run("doctor")
    assert checked.status == 0
    assert checked.lines[0].startswith("Sound: not available. No sound device was found. Plug in")


def test_an_unexpected_error_is_told_in_words_and_logged(run, home, monkeypatch):
    monkeypatch.setattr("labyrinthus_access.core.match.Match.undo", lambda _table: 1 / 0)
    failed = run(PLAY, "roll\nundo\n")
    assert failed.status == 1
    assert failed.error.startswith("Something went wrong inside the game. The details")
    assert "Traceback" in (home / "error.log").read_text()


@pytest.mark.parametrize(
    ("before", "command"),
    [
        ("--no-sounds", "resume"),
        ("--verbosity brief --lang=nl", "resume my game"),
        ("--players resume --seed 2", "play labyrinthus"),
        ("--children --seed 2", "play shifting --bots 1"),
        ("--daily --json", "puzzle doolhof"),
    ],
)
def test_options_may_come_before_the_command(run, before, command):
    run("play labyrinthus --seed 1", "save my game\n")
    heard = run(f"{before} {command}", "where\n")
    assert (heard.status, heard) == (0, run(f"{command} {before}", "where\n"))


def test_a_mistyped_command_after_an_option_is_named(run):
    assert run("--lines resme").error == "The command can't be resme. Did you mean resume?\n"


@pytest.mark.parametrize("command", COMMANDS)
def test_every_flag_without_a_value_may_come_first(run, command):
    for game in GAMES:
        usage = run([command, game, "--help"]).text
        for flag in re.findall(r"\[(--[\w-]+)\]", usage):
            assert run([flag, command, game, "--help"]).text == usage
