"""Travels the journey by typed lines, and knows nothing but the English words that come back.

It asks for no hint and no answer. It solves a puzzle by trying one way after another, and it
reads the Shifting Maze line by line, to think about that copy with ``analyse``.
"""

import re
from random import Random

from labyrinthus_access.games.registry import GAMES

SIDES = {"up": "N", "right": "E", "down": "S", "left": "W"}
OPPOSITES = {"up": "down", "down": "up", "left": "right", "right": "left"}
SHAPE = r"vertical|across|branch \w+|(?:left|right)-(?:up|down)"


def _tile(name):
    if name.startswith("branch"):
        sides = set(SIDES) - {OPPOSITES[name.split()[1]]}
    else:
        sides = {"vertical": "up-down", "across": "left-right"}.get(name, name).split("-")
    return "".join(letter for side, letter in SIDES.items() if side in sides)


def _numbered(lines):
    """The last list among these lines."""
    items = []
    for line in lines:
        if found := re.match(r"(\d+): (.*)", line):
            items = [*items[: int(found[1]) - 1], found[2]]
    return items


class Traveller:
    def __init__(self, send):
        """``send`` types a line, and returns the lines that answer it."""
        self._send = send
        self._rng = Random(1)
        self.heard = []
        self.transcript = []

    def type(self, line):
        self.heard = self._send(line)
        self.transcript += self.heard
        return " ".join(self.heard)

    @property
    def _at_menu(self):
        return "What next?" in self.heard

    def _choose(self, start):
        return self.type(start) if any(i.startswith(start) for i in _numbered(self.heard)) else ""

    def travel(self):
        """From the journey's menu to the end of its story."""
        text = self.type("Next")
        while "The end." not in text:
            if stage := re.search(r"Stage \d+, [^.]+\. ([\w ]+), (a game|\d puzzle)", text):
                game, play = stage[1], self._game if stage[2] == "a game" else self._puzzle
            elif not self._at_menu:
                play(game)
                text = " ".join(self.heard)
                continue
            onward = ("Start", "Continue", "Next", "Play this stage again")
            text = next(filter(None, map(self._choose, onward)))
            assert len(self.transcript) < 200_000

    def _puzzle(self, game):
        attempt = self._maze_attempt if game == "Shifting Maze" else self._listed_attempt
        tried = []
        while attempt(tried) or "Solved!" not in self.heard:
            assert len(tried) < 3000
            self._choose("Try again")

    def _listed_attempt(self, tried):
        """Takes the first sequence of choices that it hasn't tried. Each is noted with its rest."""
        last, picks = tried[-1] if tried else [], []
        while last and not last[-1][1]:
            last = last[:-1]
        plan = [index for index, _rest in last[:-1]] + [index + 1 for index, _rest in last[-1:]]
        while not self._at_menu:
            index = plan[len(picks)] if len(picks) < len(plan) else 0
            picks.append((index, len(_numbered(self.heard)) - index - 1))
            self.type(str(index + 1))
        tried.append(picks)

    def _maze_attempt(self, tried):
        """If the shortest plan wasn't wanted, it tries each push that reaches the goal."""
        tried.append(None)
        if len(tried) == 1:
            while not self._at_menu:
                self._maze_turn()
            return
        position, pushes = self._read_maze()
        reaching = [
            (at, spare, after["goal"])
            for at in pushes
            for spare in self._turnings(position["spare"])
            for after in [
                GAMES["shifting"].analyse(position | {"push": {"at": at, "spare": spare}})
            ]
            if after["goal"] in after["reachable"]
        ]
        self._push_and_walk(*reaching[len(tried) - 2])

    @staticmethod
    def _turnings(tile):
        turned = ({"NESW"[("NESW".index(side) + n) % 4] for side in tile} for n in range(4))
        return sorted({"".join(side for side in "NESW" if side in one) for one in turned})

    def _read_maze(self):
        """The position as ``analyse`` takes it, and the pushes that are allowed."""
        lines = [self.type("line 1")]
        size = len(re.findall(SHAPE, lines[0]))
        lines += [self.type(f"line {number}") for number in range(2, size + 1)]
        last, allowed = "abcdefg"[size - 1], []
        for name, way in re.findall(r"\d: (?:Column|Line) (\w) (\w+)", self.type("moves")):
            ends = {"down": f"{name}1", "up": f"{name}{size}", "right": f"a{name}"}
            allowed.append(ends.get(way, f"{last}{name}").lower())
        even = range(2, size, 2)
        every = [f"{'abcdefg'[n - 1]}{end}" for n in even for end in (1, size)]
        every += [f"{end}{n}" for n in even for end in ("a", last)]
        here, *goals = re.findall(r"\b[Aa]t ([a-g]\d)|(spare)", self.type("where"))
        position = {
            "tiles": [list(map(_tile, re.findall(SHAPE, line))) for line in lines],
            "spare": _tile(re.search(SHAPE, self.type("spare"))[0]),
            "pieces": [here[0]],
            "forbidden": next((at for at in every if at not in allowed), None),
            "goal": "".join(goals[0]),
        }
        return position, allowed

    def _maze_turn(self):
        position, _pushes = self._read_maze()
        turn = GAMES["shifting"].analyse(position)["plan"][0]
        self._push_and_walk(turn["at"], turn["spare"], turn["to"])

    def _push_and_walk(self, at, spare, to):
        # A piece that is shut in stays by itself, and the next turn is announced.
        if "Spare:" not in self.type(f"push {at} {spare}") and not self._at_menu:
            self.type(f"walk {to}")

    def _game(self, game):
        while not self._at_menu:
            moves = _numbered(self.heard)
            if game == "Shifting Maze":
                self._maze_turn()
            elif not moves:
                self.type("")
            else:
                worth = self._steps_left if game == "Doolhof" else self._wariness
                self.type(str(1 + moves.index(min(moves, key=worth))))

    def _steps_left(self, move):
        if steps := re.search(r"(?:Goal|Home) in (\d+)", move):
            return int(steps[1])
        if not (field := re.match(r"To ([a-z]\d+)", move)):
            return int(move.startswith("Wait"))
        self.type(f"go {field[1]}")
        steps = re.search(r"(\d+) steps?", self.type("way"))
        return int(steps[1]) if steps else 0

    def _wariness(self, move):
        """Exits and short cuts come first, and dead ends last."""
        ranks = {"dead end": 2, "exit": -3, "Special Passage": -2, "to level 7": -2, "Level": -1}
        place = move.partition("from")[0]
        return next((ranks[words] for words in ranks if words in place), 0), self._rng.random()
