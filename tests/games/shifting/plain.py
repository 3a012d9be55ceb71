"""The push, the walk and an exhaustive search, on dicts and sets, sharing no code with the game.

A board maps each square, as (column, line) from (0, 0), and "spare" to a tile's open sides.
"""

from functools import cache
from math import isqrt

STEPS = {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}
FACING = dict(zip("NESW", "SWNE", strict=True))
CLOCKWISE = dict(zip("NESW", "ESWN", strict=True))


def name(place):
    return place if place == "spare" else f"{'abcdefg'[place[0]]}{place[1] + 1}"


def place(text):
    return text if text == "spare" else ("abcdefg".index(text[0]), int(text[1]) - 1)


@cache
def lines_of(size):
    forward = [
        *([(at, step) for step in range(size)] for at in range(1, size, 2)),
        *([(step, at) for step in range(size)] for at in range(1, size, 2)),
    ]
    return {name(line[0]): line for one in forward for line in (one, one[::-1])}


def lines(board):
    return lines_of(isqrt(len(board)))


def board_of(position):
    tiles = {(x, y): t for y, line in enumerate(position["tiles"]) for x, t in enumerate(line)}
    return tiles | {"spare": position["spare"]}


def ways_to_lie(tile):
    ways = []
    while tile not in ways:
        ways.append(tile)
        tile = "".join(sorted((CLOCKWISE[side] for side in tile), key="NESW".index))
    return ways


def push(board, at, spare, pieces, goal):
    """The board, the pieces, the goal and the forbidden entry after a push."""
    line = lines(board)[at]
    onward = dict(zip(["spare", *line], [*line, "spare"], strict=True))
    after = board | {onward[old]: board[old] for old in line} | {line[0]: spare}
    riding = onward | {line[-1]: line[0]}
    return after, [riding.get(p, p) for p in pieces], onward.get(goal, goal), name(line[-1])


def reach(board, starts):
    found, frontier = set(starts), list(starts)
    while frontier:
        x, y = here = frontier.pop()
        for side in board[here]:
            there = (x + STEPS[side][0], y + STEPS[side][1])
            if there not in found and FACING[side] in board.get(there, ""):
                found.add(there)
                frontier.append(there)
    return found


def after_each_push(board, squares, goal, forbidden):
    for at in lines(board):
        for spare in ways_to_lie(board["spare"]) if at != forbidden else ():
            after, moved, target, barred = push(board, at, spare, squares, goal)
            yield (at, spare), (after, reach(after, moved), target, barred)


def start_of(position):
    piece = place(position["pieces"][position["turn"]])
    return board_of(position), {piece}, place(position["goal"]), position["forbidden"]


def one_turn_pushes(position):
    nodes = after_each_push(*start_of(position))
    return [move for move, (_board, squares, goal, _barred) in nodes if goal in squares]


def fewest_turns(position, most, *, branching=False):
    """With ``branching``, each walk is a node of its own, and no set of squares is carried."""

    def solved(node, turns):
        for _move, (board, squares, goal, barred) in after_each_push(*node):
            if turns == 1:
                if goal in squares:
                    return True
                continue
            starts = [{square} for square in squares] if branching else [squares]
            if any(solved((board, start, goal, barred), turns - 1) for start in starts):
                return True
        return False

    return next((turns for turns in range(1, most + 1) if solved(start_of(position), turns)), None)


def pushes_tried(position, rng):
    """How many pushes a search tries before it finds a shortest plan, in a random order."""
    tried = 0

    def solved(board, squares, goal, forbidden, turns):
        nonlocal tried
        ways = [(at, way) for at in lines(board) for way in ways_to_lie(board["spare"])]
        for at, spare in rng.sample(ways, len(ways)):
            if at != forbidden:
                tried += 1
                after, moved, target, barred = push(board, at, spare, squares, goal)
                reached = reach(after, moved)
                if (
                    solved(after, reached, target, barred, turns - 1)
                    if turns > 1
                    else target in reached
                ):
                    return True
        return False

    next(turns for turns in range(1, 5) if solved(*start_of(position), turns))
    return tried


def plan_works(position, plan):
    board, squares, goal, forbidden = start_of(position)
    for turn in plan:
        if turn["at"] == forbidden or turn["spare"] not in ways_to_lie(board["spare"]):
            return False
        board, moved, goal, forbidden = push(board, turn["at"], turn["spare"], squares, goal)
        squares = {place(turn["to"])}
        if not squares <= reach(board, moved):
            return False
    return squares == {goal}
