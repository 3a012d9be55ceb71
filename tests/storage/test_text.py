"""Files and pipes, in the encodings and with the slips that people really have."""

import re

import pytest

from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.storage.files import read_text

ENCODINGS = ["utf-8", "utf-8-sig", "utf-16-le", "utf-16-be", "cp1252"]


def encoded(text, encoding):
    return (f"\ufeff{text}" if "16" in encoding else text).encode(encoding)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("text", ["", "é", "José", "aí À “ñ” €\n", "x" * 9000 + "ç\0\0\n"], ids=len)
def test_a_file_opens_in_each_encoding(tmp_path, text, encoding):
    (path := tmp_path / "file").write_bytes(encoded(text.replace("\n", "\r\n"), encoding))
    assert read_text(path, 100_000) == text


def test_utf16_that_is_cut_short_is_refused_in_words(tmp_path):
    (path := tmp_path / "file").write_bytes("rate".encode("utf-16")[:-1])
    with pytest.raises(RefusalError, match="is damaged"):
        read_text(path, 100)


@pytest.mark.parametrize("encoding", ENCODINGS)
@pytest.mark.parametrize("lead", ["", f"quiet{' ' * 190}\r\n" * 50], ids=["first", "late"])
def test_a_script_works_in_each_encoding(run, encoding, lead):
    heard = run("play labyrinthus", encoded(f"{lead}save João’s\r\nsave José", encoding))  # noqa: RUF001
    assert heard.lines[-3:-1] == ["Saved as João’s.", "Saved as José."]  # noqa: RUF001


def test_a_line_of_junk_in_a_script_spoils_no_other(run):
    heard = run("play labyrinthus", b"where\n\xff\xfe\x81\x00\n" + "save Zoë\n".encode())
    assert (heard.status, heard.lines[-2]) == (0, "Saved as Zoë.")


@pytest.fixture
def board(run, tmp_path):
    """Plays on a game's own board file after a change to it."""

    def play(game, change):
        path = tmp_path / "board.toml"
        run(["board", game, "-o", str(path), "--force"])
        path.write_text(change(path.read_text("utf-8")), "utf-8")
        return run(["play", game, "--board", str(path)]), path.read_text("utf-8").count("\n")

    return play


@pytest.mark.parametrize("game", ["doolhof", "labyrinthus"])
def test_a_board_with_a_word_processors_quotes_works(board, game):
    heard, _lines = board(game, lambda text: re.sub('"(.*?)"', r"“\1”", text))
    assert (heard.status, heard.error) == (0, "")


@pytest.mark.parametrize(
    ("game", "line", "heading"),
    [("doolhof", 'walls = ["a1 b1"]', "dots"), ("labyrinthus", "columns = 5", "areas")],
)
def test_a_part_of_a_board_below_a_heading_is_explained(board, game, line, heading):
    heard, last = board(game, lambda text: text.replace("columns = 5\n", "") + f"{line}\n")
    assert f"Line {last}: {line.split()[0]} stands below the heading {heading}," in heard.error


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("[dots]", "a name in line {} has been given before"),
        ('a1 = ["x" "y"]', "a comma or a closing bracket is missing in line {} or just before it"),
        ('a1 = "x', "the quotes in line {} are not closed"),
        ("a1 = x", "line {} lacks a value, or the quotes around a word"),
        ("a1", "there is a mistake in line {}"),
    ],
)
def test_a_board_that_is_no_toml_is_explained_in_our_own_words(board, line, cause):
    heard, last = board("doolhof", lambda text: f"{text}{line}\n")
    assert heard.error.endswith(f"The board can't be read: {cause.format(last)}.\n")
