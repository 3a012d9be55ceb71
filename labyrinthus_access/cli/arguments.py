"""The commands and their options."""

import argparse
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from labyrinthus_access import __version__
from labyrinthus_access.core.chance import SEEDS
from labyrinthus_access.core.levels import PUZZLE_LEVELS
from labyrinthus_access.core.seats import BOT_LEVELS, CLOCKS, RANDOM_LEVEL, SERIES, STYLES
from labyrinthus_access.games.assistance import LEVELS
from labyrinthus_access.games.daily import read_date
from labyrinthus_access.games.options import Option
from labyrinthus_access.games.protocol import BoardFile, Game
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.audience import VERBOSITIES
from labyrinthus_access.narration.language import LANGUAGES, _, either
from labyrinthus_access.narration.refusal import (
    RefusalError,
    did_you_mean,
    folded,
    one_of,
    plain,
    unreadable,
)
from labyrinthus_access.storage.files import read_text
from labyrinthus_access.storage.settings import SETTINGS
from labyrinthus_access.table.rooms.dialing import USUAL_PORT
from labyrinthus_access.tactile.order import FORMATS, GRADES, PAPER_NAMES, PARTS

from .command_first import command_first
from .parser import Parser

COMMANDS = (
    "play",
    "resume",
    "print",
    "tour",
    "board",
    "doctor",
    "analyse",
    "simulate",
    "tutorial",
    "replay",
    "records",
    "puzzle",
    "review",
    "journey",
    "serve",
    "host",
    "join",
)
BOARD_LIMIT = 32_000
PORTS = range(65536)
EVERY_NETWORK = "0.0.0.0"
GAME_COUNTS = range(1, 1_000_001)


def read_arguments(arguments: Sequence[str]) -> argparse.Namespace:
    arguments = command_first(arguments)
    if not arguments or arguments[0].startswith("-"):
        return _menu_parser().read(arguments, command="menu")
    spelled = "analyse" if arguments[0] == "analyze" else arguments[0]
    if spelled.lower() in GAMES:
        raise RefusalError(_("To play, type: labyrinthus play {game}", game=spelled.lower()))
    command, rest = one_of(spelled, COMMANDS, _("The command")), list(arguments[1:])
    gameless = {
        "doctor": _doctor_parser,
        "resume": _resume_parser,
        "replay": _replay_parser,
        "records": _records_parser,
        "review": _review_parser,
        "journey": _journey_parser,
        "serve": _serve_parser,
        "join": _join_parser,
    }
    if command in gameless:
        return gameless[command]().read(rest, command=command)
    game = _take_game(command, rest)
    build = {
        "play": _play_parser,
        "host": _host_parser,
        "tutorial": _tutorial_parser,
        "puzzle": _puzzle_parser,
        "print": _print_parser,
        "tour": _tour_parser,
        "board": _board_parser,
        "analyse": _analyse_parser,
        "simulate": _simulate_parser,
    }[command]
    found = build(game).read(rest, command=command, game=game)
    options = game.options if command in ("play", "host", "simulate") else game.print_options
    given = {option.name: getattr(found, option.name, None) for option in options}
    found.options = {name: value for name, value in given.items() if value is not None}
    if game.board_file and getattr(found, "board", None) is not None:
        found.options["board"] = _read_board(game.board_file, found.board)
    return found


def _read_board(board_file: BoardFile, text: str) -> Any:
    """The name of one of the game's boards, or else the data of a file."""
    path, names = Path(text), board_file.named.values if board_file.named else {}
    if folded(text) in names:
        return folded(text)
    try:
        return board_file.read(read_text(path, BOARD_LIMIT))
    except OSError as error:
        raise RefusalError(did_you_mean(str(unreadable(path, error)), text, names)) from None
    except RefusalError as refusal:
        raise RefusalError(f"{plain(str(path))}: {refusal}") from None


def _take_game(command: str, rest: list[str]) -> Game[Any]:
    """Remove the game's name from the arguments. It usually comes first, but needn't."""
    if rest and not rest[0].startswith("-"):
        return GAMES[one_of(rest.pop(0), GAMES, _("The game"))]
    for index in reversed(range(len(rest))):
        if rest[index] in GAMES:
            return GAMES[rest.pop(index)]
    if "-h" in rest or "--help" in rest:
        return next(iter(GAMES.values()))
    raise RefusalError(
        _("Name the game after {command}: {games}.", command=command, games=either(GAMES))
    )


def _menu_parser() -> Parser:
    commands = (
        _("With no command, the spoken menu opens. The commands are:"),
        _("  play GAME       start a game"),
        _("  tutorial GAME   learn a game by playing it"),
        _("  resume [NAME]   go on with the last game or a saved one"),
        _("  serve           play in a browser or on a phone"),
        _("  host GAME       open a table for friends in other places"),
        _("  join LINK       sit down at a friend's table"),
        _("  journey         a story in stages, through all the games"),
        _("  puzzle GAME     a puzzle at your level, or the daily one"),
        _("  review [NAME]   try the costliest moments of a finished game again"),
        _("  replay [NAME]   hear a finished game again, or write its history"),
        _("  records         the wins and the best solo results"),
        _("  print GAME      make a tactile board, with all that is needed to play on it"),
        _("  tour GAME       a spoken tour of the printed board"),
        _("  board GAME      write the board as a file to correct"),
        _("  doctor          check speech, braille and sound"),
        _("  analyse GAME    answer positions given as JSON Lines"),
        _("  simulate GAME   play bots against each other"),
        _(
            "Add --help after a command for its options. The games: {games}.",
            games=", ".join(GAMES),
        ),
    )
    parser = Parser("", _("Maze games by keyboard, speech and sound."), epilog="\n".join(commands))
    parser.flag("--version", _("show the version"), action="version", version=__version__)
    return _with_output_options(parser)


def _with_listener(parser: Parser) -> Parser:
    parser.word("--lang", list(LANGUAGES), _("the language"))
    parser.flag("--profile", _("whose settings, games and records to use"), metavar=_("NAME"))
    return parser


def _with_output_options(parser: Parser) -> Parser:
    parser.word("--verbosity", VERBOSITIES, _("how much is said"))
    _with_listener(parser)
    parser.flag("--switch", _("play with one switch"), action="store_true")
    parser.word(
        "--speech",
        tuple(SETTINGS["speech"].values),
        _("a screen reader, the game's own voice, or text alone"),
    )
    parser.flag("--no-sounds", _("play no earcons"), action="store_true")
    parser.flag("--lines", _("read typed commands, one a line, and not keys"), action="store_true")
    parser.flag(
        "--cue-log", _("write every cue to a file, as JSON Lines"), type=Path, metavar=_("FILE")
    )
    return parser


def _with_game_options(parser: Parser, game: Game[Any]) -> Parser:
    parser.number("--seed", SEEDS, _("the same seed and input give the same game"))
    return _with_options(parser, game, game.options)


def _with_options(parser: Parser, game: Game[Any], options: Sequence[Option]) -> Parser:
    for option in options:
        if option.name != "board":
            parser.option(option)
    return _with_board(parser, game)


def _with_board(parser: Parser, game: Game[Any]) -> Parser:
    if game.board_file:
        text, named = _("a board file, in place of the game's own"), game.board_file.named
        if named:
            text = _("one of the game's boards, or a file. Default: {name}.", name=named.default)
        parser.flag(
            "--board", text, metavar="|".join((*(named.values if named else ()), _("FILE")))
        )
    return parser


def _with_destination(parser: Parser) -> Parser:
    parser.flags.append("--output")
    parser.add_argument("-o", "--output", type=Path, metavar=_("PATH"), help=_("where to write"))
    parser.flag("--force", _("replace files that exist"), action="store_true")
    return parser


def _print_parser(game: Game[Any]) -> Parser:
    parser = Parser(f"print {game.name}", _("Make a tactile board, its key, rules and pieces."))
    uses = "; ".join(f"{name}: {_(label)}" for name, label in FORMATS.items())
    parser.word("--format", list(FORMATS), uses)
    parser.word("--paper", list(PAPER_NAMES), _("a4 by default, and for braille 40 cells a line"))
    parser.word("--braille", list(GRADES), _("uncontracted by default; contracted for English"))
    text = _("only these parts, out of {parts}", parts=",".join(PARTS))
    parser.flag("--parts", text, type=_parts, default=(), metavar=_("LIST"))
    parser.number("--players", game.seats, _("print pieces for this many players"))
    parser.flag("--black-and-white", _("use no colour"), action="store_true")
    _with_listener(parser)
    return _with_destination(_with_options(parser, game, game.print_options))


def _parts(text: str) -> list[str]:
    names = text.replace(",", " ").split() or [text]
    return [one_of(name, PARTS, "--parts") for name in names]


def _tour_parser(game: Game[Any]) -> Parser:
    parser = Parser(f"tour {game.name}", _("Lead the hand over the printed board."))
    return _with_output_options(_with_options(parser, game, _board_options(game)))


def _board_parser(game: Game[Any]) -> Parser:
    parser = Parser(f"board {game.name}", _("Write the board as a file to correct."))
    if options := _board_options(game):
        _with_options(parser, game, options)
    return _with_destination(parser)


def _board_options(game: Game[Any]) -> Sequence[Option]:
    """Those that say which of several boards is meant."""
    return game.print_options if game.board_file and game.board_file.named else ()


def _with_bots(parser: Parser, game: Game[Any]) -> None:
    parser.number("--bots", range(game.seats.stop), _("how many bots join them"))
    parser.word("--bot-level", BOT_LEVELS, _("how well the bots play"))


def _play_parser(game: Game[Any]) -> Parser:
    parser = Parser(f"play {game.name}", _("Start a game."))
    parser.flag("--players", _("the people, in playing order, such as Ana,Bo"), metavar=_("NAMES"))
    _with_bots(parser, game)
    return _with_output_options(_with_game_options(parser, game))


def _resume_parser() -> Parser:
    parser = Parser("resume", _("Go on with the last game, or with one saved under a name."))
    return _with_output_options(_with_saved_game(parser))


def _with_saved_game(parser: Parser) -> Parser:
    parser.add_argument("name", nargs="*", metavar=_("NAME"), help=_("the saved game's name"))
    return parser


def _doctor_parser() -> Parser:
    parser = Parser("doctor", _("Say which outputs work here, and how to mend the others."))
    return _with_listener(parser)


def _tutorial_parser(game: Game[Any]) -> Parser:
    return _with_output_options(Parser(f"tutorial {game.name}", _("Learn a game by playing it.")))


def _replay_parser() -> Parser:
    parser = Parser("replay", _("Hear the last finished game, or one saved under a name."))
    return _with_destination(_with_output_options(_with_saved_game(parser)))


def _review_parser() -> Parser:
    parser = Parser("review", _("Review the last finished game, or one saved under a name."))
    return _with_output_options(_with_saved_game(parser))


def _journey_parser() -> Parser:
    text = _("A story in stages, from your first move to beating the strong bot.")
    return _with_output_options(Parser("journey", text))


def _with_port(parser: Parser, host: str | None, port: int | None) -> None:
    text = _("where to listen; 0.0.0.0 lets in the whole network")
    parser.flag("--host", text, default=host, metavar=_("ADDRESS"))
    text = _("{port} by default; 0 takes a free one", port=USUAL_PORT)
    parser.number("--port", PORTS, text, default=port)


def _with_seat_options(parser: Parser, server: str) -> Parser:
    parser.flag("--name", _("your name at the table"), dest="player", metavar=_("NAME"))
    parser.flag("--server", server, metavar="URL")
    return _with_output_options(parser)


def _host_parser(game: Game[Any]) -> Parser:
    parser = Parser(f"host {game.name}", _("Open a table for friends in other places."))
    people = range(1, game.seats.stop)
    parser.number(
        "--people", people, _("how many people play, you included; 2 by default"), default=2
    )
    _with_bots(parser, game)
    text = _("the most assistance that anyone may use")
    parser.word("--most-assist", list(LEVELS), text, default="guide")
    parser.number("--series", SERIES, _("how many wins take the series"), default=0)
    text = _("the minutes for a turn; by default there is no clock")
    parser.word("--clock", list(map(str, CLOCKS)), text, default="0")
    _with_port(parser, None, None)
    text = _("the server to use; without it, this computer serves the local network")
    return _with_seat_options(_with_game_options(parser, game), text)


def _join_parser() -> Parser:
    parser = Parser("join", _("Sit down at a friend's table, or go back to your last one."))
    parser.add_argument("name", nargs="*", metavar=_("LINK"), help=_("the link, or the code"))
    parser.flag("--watch", _("only watch the game"), action="store_true")
    return _with_seat_options(parser, _("the server's address, for a code"))


def _serve_parser() -> Parser:
    parser = Parser("serve", _("Play in a browser or on a phone."))
    _with_port(parser, "127.0.0.1", USUAL_PORT)
    text = _("behind a proxy, the address that players open")
    parser.flag("--public-url", text, metavar="URL")
    text = _("among several servers, the first letters of this one's codes")
    parser.flag("--letters", text, default="a-z", metavar="a-z")
    parser.flag("--no-open", _("don't open the browser"), action="store_true")
    return _with_listener(parser)


def _puzzle_parser(game: Game[Any]) -> Parser:
    parser = Parser(f"puzzle {game.name}", _("Solve a puzzle."))
    parser.number("--level", PUZZLE_LEVELS, _("from 1 to 10; without it, your own level"))
    parser.number("--seed", SEEDS, _("the same seed and level give the same puzzle"))
    parser.flag("--daily", _("the puzzle of the day, the same for everyone"), action="store_true")
    parser.flag("--date", _("another day than today"), type=read_date, metavar="YYYY-MM-DD")
    parser.flag("--json", _("print the puzzle and its answer, and exit"), action="store_true")
    return _with_output_options(parser)


def _records_parser() -> Parser:
    return _with_listener(Parser("records", _("Tell the wins and the best solo results.")))


def _analyse_parser(game: Game[Any]) -> Parser:
    parser = Parser(f"analyse {game.name}", _("Answer positions, given one a line as JSON."))
    text = _("the positions; without it, standard input")
    parser.add_argument("file", nargs="?", metavar=_("FILE"), help=text)
    return parser


def _levels(text: str) -> list[str]:
    known = (*BOT_LEVELS, RANDOM_LEVEL, *STYLES)
    return [one_of(level, known, "--seats") for level in text.split(",")]


def _simulate_parser(game: Game[Any]) -> Parser:
    parser = Parser(f"simulate {game.name}", _("Play bots against each other, and count the wins."))
    parser.number("--games", GAME_COUNTS, _("how many games"), default=100)
    text = _("for each seat: random, easy, normal, strong, racer, bully or wary")
    parser.flag("--seats", text, type=_levels, default="strong,easy", metavar=_("LEVELS"))
    return _with_game_options(parser, game)
