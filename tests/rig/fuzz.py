"""Damages good input at random, for every parser. Each may refuse, and none may fail otherwise."""

import json
import re
from contextlib import suppress
from functools import partial
from pathlib import Path

from labyrinthus_access.cli.analyse import _position
from labyrinthus_access.core.scheduler import InlineScheduler
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.narration.typed_words import spellings
from labyrinthus_access.storage.files import read_text
from labyrinthus_access.storage.profiles import Profile, open_profile
from labyrinthus_access.table.handle import SeatHandle
from labyrinthus_access.table.intents import Draw, Move
from labyrinthus_access.table.table import Table
from labyrinthus_access.ui.menus.records import tell_records
from labyrinthus_access.ui.settings.checks import checked
from labyrinthus_access.ui.shell.commands import GENERAL, game_commands

FIXTURES = Path(__file__).parents[1] / "storage" / "format-1"
ODD = (
    *(
        "",
        "0",
        "-1",
        "7",
        "99",
        "1e999",
        "1.5",
        "NaN",
        "9" * 30,
        "9" * 5000,
        "true",
        "null",
        "²",
        "٣",
    ),
    *(
        '""',
        '"a1"',
        '"z99"',
        '"out"',
        '"\\ud800"',
        '"\\u0000"',
        '"{x}"',
        "1979-05-27",
        '"a0"',
        '"d"',
    ),
    *("[]", "{}", "[[]]", '["a1", 1]', "[" * 19 + "]" * 19, "[" * 3000, "\n", "=", "#", '"', "[x]"),
)
TOKEN = re.compile(r'"[^"\n]*"|[\w.-]+|\S|\n')
POSITIONS = {
    "labyrinthus": {
        "pieces": [["e11", "waiting"], ["e9", "out"]],
        "turn": 0,
        "draw": 2,
        "bump": "everyone",
    },
    "shifting": {
        "tiles": [["ES", "NS", "EW", "NESW", "SW", "NE", "NSW"]] * 7,
        "spare": "NE",
        "pieces": ["a1", "g7"],
        "turn": 0,
        "forbidden": "b7",
        "goal": "c3",
        "push": {"at": "d1", "spare": "NE", "to": "a1"},
    },
    "doolhof": {
        "pieces": ["c2", "e1"],
        "returning": [False, False],
        "turn": 0,
        "steps": 3,
        "board": "full",
    },
}


def damaged(text, rng):
    """Mostly a value is swapped, so that the damage gets past the format to our own checks."""
    for _change in range(rng.choice([1, 1, 2, 4])):
        tokens = list(TOKEN.finditer(text)) or [re.match("", "")]
        values = [token for token in tokens if len(token[0]) > 1 or token[0].isdigit()] or tokens
        token = rng.choice(values if rng.random() < 0.85 else tokens)
        new = rng.choice([rng.choice(ODD), rng.choice(values)[0]])
        start, end = token.span()
        if rng.random() < 0.15 and (whole := re.match(r"[^][{}]*[\[{][^][{}]*[]}]", text[end:])):
            start, end = end + re.search(r"[\[{]", whole[0]).start(), end + whole.end()
        text = text[:start] + new + text[end:]
    data = bytearray(text.encode(errors="surrogatepass"))
    if data and rng.random() < 0.1:
        data[rng.randrange(len(data))] = rng.randrange(256)
    return bytes(data[: rng.randrange(len(data) + 1)] if rng.random() < 0.05 else data)


def play_on(table):
    """What opens must also be playable."""
    audience, kit = Audience(table.match.seats, "detailed"), table.kit
    handle = SeatHandle(table)
    handle.begin()
    for _turn in range(4):
        position = handle.position
        view = position.views[handle.lone_seat]
        kit.adviser(audience).score(view)
        kit.guide(audience).draw(view, kit.guide(audience).home(view, 0))
        if position.turn is None:
            return
        if not handle.news_due:
            choices = kit.rules.choices(table.match.state)
            handle.submit(
                Move(choices[0]) if choices else Draw(1 if kit.own_dice else None), position.number
            )
        table.scheduler.drain()
        kit.narrator(audience).tell(handle.take().events, handle.position.views[handle.lone_seat])


def save(name, home, rng):
    header, *actions = (FIXTURES / f"save-{name}.jsonl").read_text().splitlines()
    parts = [header.encode(), "\n".join(actions[:25]).encode()]
    at = rng.randrange(2)
    parts[at] = damaged(parts[at].decode(), rng)
    (home / "input").write_bytes(b"\n".join(parts))
    play_on(Table(Profile(home).saves.read(home / "input"), None, InlineScheduler()))


def board(name, home, rng):
    game = GAMES[name]
    (home / "input").write_bytes(damaged(re.sub("#.*", "", game.board_file.text({})), rng))
    kit = game.set_up({"board": game.board_file.read(read_text(home / "input", 32_000))}, 2)
    kit.tour(Audience(()))


def settings(home, rng):
    (home / "settings.toml").write_bytes(damaged((FIXTURES / "settings-all.toml").read_text(), rng))
    profile = Profile(home)
    checked(profile)
    profile.kept_settings.settings.keys["undo"] = "f11"
    profile.kept_settings.remember("rate", commands=["undo"])
    assert Profile(home).kept_settings.settings.rate == profile.kept_settings.settings.rate
    for kept in home.glob("settings.broken-*"):
        kept.unlink()


def records(home, rng):
    for name in ("records.jsonl", "profile.json", "progress.jsonl"):
        (home / name).write_bytes(damaged((FIXTURES / name).read_text(), rng))
    assert "\n".join(tell_records(open_profile(home, None))).encode()


def position(name, _home, rng):
    line = damaged(json.dumps(POSITIONS[name]), rng).decode(errors="replace")
    json.dumps(GAMES[name].analyse(_position(line)))


READERS = {
    **{f"save of {name}": partial(save, name) for name in (*GAMES, "shifting-children")},
    **{f"board of {name}": partial(board, name) for name in GAMES if GAMES[name].board_file},
    **{f"position of {name}": partial(position, name) for name in GAMES},
    "settings": settings,
    "records": records,
}


def fuzz(reader, home, rng, count):
    """Returns how many inputs were accepted."""
    home.mkdir(exist_ok=True)
    accepted = 0
    for _input in range(count):
        with suppress(RefusalError):
            READERS[reader](home, rng)
            accepted += 1
    return accepted


def type_at_random(player, game, rng, count):
    commands = [c.name for c in (*GENERAL, *game_commands(game)) if c.name not in ("quit", "quiet")]
    words = [
        *ODD[:9],
        "²",
        "٣",
        "{x}",
        "d1",
        "d",
        "b down",
        "level",
        "level 3",
        "NE",
        "goal",
        "home",
        "\x1b[2J",
        "a" * 150,
        "2",
        "left",
        "Ana",
    ]
    for _line in range(count):
        if not player.shell.modes or player.shell.done or rng.random() < 0.01:
            player.start(game.name, ("Ana",), 1, rng.randrange(99))
        line = " ".join(
            [rng.choice(spellings(rng.choice(commands))), *rng.sample(words, rng.randrange(3))]
        )
        player.messages = []
        player.enter(line := rng.choice([line, line, "", rng.choice(words)]))
        assert player.messages, line
