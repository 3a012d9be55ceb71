"""The colours of the screen. They are among the 256 that terminals show exactly."""

from typing import NamedTuple

BLACK, WHITE, YELLOW = "#000000", "#ffffff", "#ffff00"
SEATS = range(1, 7)
_EMPHASIS = {
    "wall": "bold",
    "passage": "bold",
    "level": "bold",
    "exit": "bold underline",
    "title": "bold",
    "selected": "reverse",
    **{f"piece-{seat}": "bold" for seat in SEATS},
}


class _Palette(NamedTuple):
    ink: str
    paper: str
    roles: dict[str, str]
    pieces: tuple[str, ...]
    """Each is the ground for a letter in the colour of the paper."""


_PALETTES = {
    "dark": _Palette(
        WHITE,
        BLACK,
        {"wall": "#87d7ff", "passage": "#87ff87", "level": "#ffff87"},
        (YELLOW, "#00ffff", "#5fff5f", "#ffafff", "#ffaf87", WHITE),
    ),
    "light": _Palette(
        BLACK,
        WHITE,
        {"wall": "#0000af", "passage": "#005f00", "level": "#5f0087"},
        ("#870000", "#000087", "#005f00", "#5f005f", "#005f5f", BLACK),
    ),
    # The terminal's own text colour is kept where it can be, since its user can read that.
    "terminal": _Palette(
        "",
        "",
        {"wall": "ansibrightblue", "passage": "ansigreen"},
        tuple(f"ansibright{c}" for c in ("yellow", "cyan", "green", "magenta", "red", "blue")),
    ),
}


def styles(theme: str, colours: str) -> dict[str, str]:
    """The style of each role. That of "text" lies under all others."""
    ink, paper, roles, pieces = _PALETTES[theme]
    if colours == "yellow":
        ink, paper = (BLACK, YELLOW) if theme == "light" else (YELLOW, BLACK)
    added = {f"piece-{seat}": "reverse" for seat in SEATS}
    if colours == "full":
        letter = paper or "ansiblack"
        added = roles | {f"piece-{n}": f"{letter} bg:{pieces[n - 1]}" for n in SEATS}
    return {
        "text": f"{ink} bg:{paper}" if ink else "",
        **{role: f"{style} {added.get(role, '')}" for role, style in _EMPHASIS.items()},
    }
