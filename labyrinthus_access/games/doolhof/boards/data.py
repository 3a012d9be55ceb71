"""Turns a board's data into a board and back, and refuses data that no game could be played on."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import Any

from labyrinthus_access.core.grid import locate, square_at
from labyrinthus_access.games.board_files import Node
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import quoted, whole_number

from ..rules.board import Board, direction_to, in_reading_order

FORMAT = 1
MOST_LINES = 40
# The bots work out every walk from every field.
MOST_FIELDS = 600
HOMES = range(1, 7)
DOTS = range(1, 3)


def read_board(data: object) -> Board:
    root = Node(data)
    root.check_format(FORMAT)
    parts = root.table(("fields", "goal", "homes"), ("format", "walls", "dots"))
    fields = _fields(parts["fields"])

    def known(node: Node) -> list[str]:
        for name in (names := list(_names(node))):
            if name not in fields:
                raise node.fault(_("{field} is not among the fields.", field=name))
        return names

    goals, homes = known(parts["goal"]), known(parts["homes"])
    if len(goals) != 1:
        raise parts["goal"].fault(_("A board has one goal."))
    if len(homes) not in HOMES or len({*homes, *goals}) <= len(homes):
        raise parts["homes"].fault(_("A board has up to six homes, each on a field of its own."))
    walls, dots = [], dict[str, int]()
    for node in parts["walls"].items() if "walls" in parts else ():
        walls.append(pair := known(node))
        if len(pair) != 2 or not direction_to(*pair):
            text = _(
                "A wall needs two fields that touch, and {pair} do not.",
                pair=quoted(" ".join(pair)),
            )
            raise node.fault(text)
    for name, node in parts["dots"].entries().items() if "dots" in parts else ():
        dots |= dict.fromkeys(known(Node(name, node.place)), node.read(whole_number, DOTS))
    board = Board(fields, walls, dots, goals[0], homes)
    for home in homes:
        if home not in board.distances[board.goal]:
            text = _(
                "No way leads from the home {home} to the goal {goal}.", home=home, goal=board.goal
            )
            raise parts["goal"].fault(text)
    return board


def _fields(node: Node) -> set[str]:
    fields: set[str] = set()
    for part in node.items() if isinstance(node.value, list) else [node]:
        for name in _names(part):
            if name in fields:
                raise part.fault(_("{field} is listed twice.", field=name))
            fields.add(name)
            if len(fields) > MOST_FIELDS:
                raise node.fault(_("A board can have at most {count} fields.", count=MOST_FIELDS))
    return fields


def _names(node: Node) -> Iterator[str]:
    """From a text or a list of them. "a1-c1" stands for a1, b1 and c1."""
    for part in node.items() if isinstance(node.value, list) else [node]:
        text = re.sub(r" ?[-\u2010-\u2015] ?", "-", " ".join(part.typed(str).split()))
        for word in text.replace(",", " ").split():
            ends = [_field(part, name) for name in word.split("-", 1)]
            (first, line), (last, last_line) = ends[0], ends[-1]
            if line != last_line or first > last:
                cause = _("{run} must go from left to right along one line.", run=quoted(word))
                raise part.fault(cause)
            yield from (square_at(column, line) for column in range(first, last + 1))


def _field(node: Node, name: str) -> tuple[int, int]:
    if not re.fullmatch("[a-z][1-9][0-9]?", name) or locate(name)[1] > MOST_LINES:
        text = _(
            "There is no field {name}. Fields have a letter, a to z, and a line, 1 to {most}.",
            name=quoted(name),
            most=MOST_LINES,
        )
        raise node.fault(text)
    return locate(name)


def _runs(fields: list[str]) -> str:
    """Fields of one line, with each unbroken run as its two ends."""
    grouped = groupby(enumerate(fields), key=lambda pair: locate(pair[1])[0] - pair[0])
    runs = ([field for _at, field in run] for _key, run in grouped)
    return " ".join(run[0] if len(run) == 1 else f"{run[0]}-{run[-1]}" for run in runs)


def board_data(board: Board) -> dict[str, Any]:
    lines = groupby(board.fields, key=lambda field: locate(field)[1])
    order = {field: at for at, field in enumerate(board.fields)}
    walls = sorted(map(in_reading_order, board.walls), key=lambda pair: [order[f] for f in pair])
    return {
        "format": FORMAT,
        "goal": board.goal,
        "homes": list(board.homes),
        "fields": [_runs(list(fields)) for _line, fields in lines],
        "walls": [" ".join(pair) for pair in walls],
        "dots": dict(board.dots),
    }


def board_text(data: Mapping[str, Any]) -> str:
    """The data of ``board_data`` as a file, with its format explained."""

    def listed(texts: list[str]) -> str:
        return ", ".join(f'"{text}"' for text in texts)

    walls = groupby(data["walls"], key=lambda pair: pair.split()[0][1:])
    lines = [
        "# "
        + _("A board for Doolhof. A field is a letter, from a at the left, and a line number."),
        "# "
        + _("Even lines sit half a field to the right, so b2 touches b1, c1, a2, c2, b3 and c3."),
        f"format = {data['format']}",
        f'goal = "{data["goal"]}"',
        "",
        "# " + _("One home for each seat, in playing order."),
        f"homes = [{listed(data['homes'])}]",
        "",
        "# " + _("Every field, a line at a time. a1-c1 stands for a1, b1 and c1."),
        *("fields = [", *(f'    "{line}",' for line in data["fields"]), "]"),
        "",
        "# " + _("Fields that touch are open to each other, unless they are paired here."),
        *("walls = [", *(f"    {listed(list(pairs))}," for _line, pairs in walls), "]"),
        "",
        "# " + _("The fields with one or two dots."),
        "[dots]",
        *(f"{field} = {count}" for field, count in data["dots"].items()),
    ]
    return "\n".join(lines) + "\n"
