import copy

import pytest

from labyrinthus_access.games.labyrinthus.board_file import read_board, shipped_board_data
from labyrinthus_access.narration.refusal import RefusalError
from tests.games.labyrinthus.positions import audience, position

PICTURE = """\
       a       b       c       d       e
   +-------+-------+-------+-------+-------+
 1 |  .       1       .       .       2    |
   +       +       +-------+-------+       +
 2 |  .    | L9    |  .       5      L6    |
   +       +       +       +-------+       +
 3 |  3    |  3    | 1X    |  2    |  3    |
   +       +       +-------+       +       +
 4 |  .    |  4    | 1X    |  4    |  5    |
   +       +       +       +       +       +
 5 |  4    |  5    | .~    | L4      L5    |
   +       +       +       +       +-------+
 6 |  .    | L8      2~    |  .    |  3    |
   +       +       +       +       +       +
 7 |  5    |  4    | .~    |  3    |  5B   |
   +       +       +       +       +       +
 8 |  .    |  5    | 5~      L3AB    L2    |
   +       +       +-------+       +       +
 9 |L10    | L7       .       4    |  2    |
   +       +       +-------+-------+       +
10 < 1E    | 1X    |  4       5    |  4    |
   +-------+-------+       +       +       +
11 >  1       2       3    |  .      L1    |
   +-------+-------+-------+-------+-------+"""


def test_the_drawing_shows_every_wall_number_and_piece():
    kit, state = position("d8 waiting / d8 e7")
    drawing = kit.guide(audience()).draw(state, "d8")
    rows = ["".join(text for _role, text in row).rstrip() for row in drawing.rows]
    assert "\n".join(rows) == PICTURE
    assert rows[drawing.cursor[1]][drawing.cursor[0]] == "A"
    assert drawing.legend[0] == "A Ana: 1 waiting, 0 out"


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda data: data.pop("entrance"), "lacks its entrance"),
        (lambda data: data.update(levels=7), "wrong kind"),
        (lambda data: data.update(main_exit="z99"), "no square z99"),
        (lambda data: data["corridors"].append("a1 c1"), "jumps from a1 to c1"),
        (lambda data: data["corridors"].pop(1), "No way on the board leads to d7"),
        (lambda data: data["areas"][1]["numbers"].update(e9=4), "number 4 twice"),
        (lambda data: data["areas"][1]["plain"].append("e11"), "uses e11 twice"),
        (lambda data: data["levels"][0]["opens"].append("d11"), "gives d11 no number"),
        (lambda data: data["levels"][2]["opens"].remove("d9"), "No way on the board leads to d9"),
        (lambda data: data["levels"][8].update(opens=[]), "leads out from b5"),
        (lambda data: data["levels"][8].update(level=3), "count up from 1"),
    ],
)
def test_a_faulty_board_is_refused_with_the_cause(spoil, cause):
    data = copy.deepcopy(shipped_board_data())
    data["areas"][1]["plain"] = []
    spoil(data)
    with pytest.raises(RefusalError, match=cause):
        read_board(data)
