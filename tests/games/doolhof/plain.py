"""The moves of Doolhof by trying every walk. It shares no code with the game."""


def touching(field):
    column, line = ord(field[0]), int(field[1:])
    lean = 1 if line % 2 == 0 else -1
    around = [(-1, 0), (1, 0), (0, -1), (0, 1), (lean, -1), (lean, 1)]
    return [f"{chr(column + x)}{line + y}" for x, y in around]


def neighbours(board, field):
    return [
        other
        for other in touching(field)
        if other in board["fields"]
        and [field, other] not in board["walls"]
        and [other, field] not in board["walls"]
    ]


def joined(board, field):
    found = {field}
    while more := {other for one in found for other in neighbours(board, one)} - found:
        found |= more
    return found


def moves(position):
    board, pieces, turn = position["board"], position["pieces"], position["turn"]
    if pieces[turn] in pieces[turn + 1 :]:
        return []
    stops = {board["goal"], *board["dots"], *pieces}
    if position["returning"][turn]:
        stops.add(board["homes"][turn])
    whole, cut_short = [], []

    def walk(path):
        onward = [field for field in neighbours(board, path[-1]) if field not in path]
        if len(path) > 1 and (path[-1] in stops or len(path) > position["steps"]):
            whole.append(path)
        elif not onward and len(path) > 1:
            cut_short.append(path)
        else:
            for field in onward:
                walk([*path, field])

    walk([pieces[turn]])
    longest = [path for path in cut_short if len(path) == max(map(len, cut_short))]
    return sorted({path[-1] for path in whole or longest})


def spelled_out(board):
    """A board of the game's own format, with every field and wall on its own."""
    runs = [run.split("-") for line in board["fields"] for run in line.split()]
    fields = [
        f"{chr(column)}{run[0][1:]}"
        for run in runs
        for column in range(ord(run[0][0]), ord(run[-1][0]) + 1)
    ]
    return board | {"fields": fields, "walls": [wall.split() for wall in board["walls"]]}


def odds_of_puzzle(puzzle, count):
    """The chance that random moves reach the target with the first few throws."""
    board, rivals = spelled_out(puzzle["board"]), puzzle["pieces"][1:]
    home = board["homes"][0]
    # The solver goes last here, so that it lies on top of any piece that it lands on.
    table = {"board": board | {"homes": [home] * (len(rivals) + 1)}, "turn": len(rivals)}
    places, done = {(puzzle["pieces"][0], puzzle["returning"][0]): 1.0}, 0.0
    for throw in puzzle["throws"][:count]:
        before, places = places, {}
        for (field, back), chance in before.items():
            pieces = {"pieces": [*rivals, field], "returning": [back] * (len(rivals) + 1)}
            ends = moves(table | pieces | {"steps": throw})
            for end in ends:
                place = (end, back or end == board["goal"])
                if end == puzzle["target"]:
                    done += chance / len(ends)
                elif place != (home, True):
                    places[place] = places.get(place, 0) + chance / len(ends)
    return done
