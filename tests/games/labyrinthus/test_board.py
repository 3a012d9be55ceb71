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
