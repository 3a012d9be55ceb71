"""How each flat format colours the layers. A layer without a colour is left out."""

from .sheet import PLAYERS

BLACK, WHITE = "#000000", "#ffffff"
DASHES = {"glue": (2.0, 2.0), "fold": (2.0, 1.5), "label": (1.0, 1.0)}

_INK = dict.fromkeys(("wall", "texture", "pip", "symbol", "guide", "braille", "print"), BLACK)
_PAPER = _INK | {"cut": BLACK, "fold": BLACK, "border": "#8c8c8c"}
_TINTS = {"floor": "#fff3b0", "special-floor": "#b9ecbf", "goal-floor": "#ffa8a0", "patch": WHITE}
_BLUE = {"wall": "#0b3c9c"}
_PLAYER_COLOURS = ("#d55e00", "#0072b2", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
_COLOURED_PIECES = dict(zip(PLAYERS, _PLAYER_COLOURS, strict=True))
_BLACK_PIECES = dict.fromkeys(PLAYERS, BLACK)
_FLAT = ("print", "cut", "fold", "border")
# A fuser raises what has black ink in it. This blue is at full strength in one channel, so it is
# mixed from cyan and magenta alone, and it has a contrast of 4.5 to 1 on white.
_FLAT_BLUE = "#5f5fff"
# Grey is made of black ink, so it goes no further than the 3 to 1 that large text needs.
_FLAT_GREY = "#949494"
_STAND_IN = "#8c8c8c"


Style = dict[str, str]


def style_of(name: str, *, in_colour: bool) -> Style:
    if name == "swell":
        flat = dict.fromkeys(_FLAT, _FLAT_BLUE if in_colour else _FLAT_GREY)
        return _INK | _BLACK_PIECES | flat | (_TINTS if in_colour else {})
    colours = _PAPER | (_BLUE | _COLOURED_PIECES if in_colour else _BLACK_PIECES)
    if name == "svg":
        # An embosser would raise a fill behind the symbols. Laser cutters take red for a cut.
        return colours | ({"cut": "#ff0000"} if in_colour else {})
    if in_colour:
        colours |= _TINTS
    if name == "craft":
        # Its braille only shows where a label goes.
        return colours | {"glue": WHITE, "braille": _STAND_IN, "label": _STAND_IN}
    return colours
