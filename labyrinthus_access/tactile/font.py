"""The typeface, Atkinson Hyperlegible, and its measures."""

import re
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from .sheet import POINT

FAMILY = "Atkinson Hyperlegible"


@cache
def font_file(*, bold: bool) -> Path:
    # Only the package's files are used, so its code is never run.
    spec = find_spec("fontpkg_atkinson_hyperlegible")
    assert spec is not None and spec.origin is not None
    weight = "Bold" if bold else "Regular"
    return Path(spec.origin).parent / "files" / f"AtkinsonHyperlegible-{weight}.ttf"


@cache
def font_name(*, bold: bool) -> str:
    path = font_file(bold=bold)
    pdfmetrics.registerFont(TTFont(path.stem, path))
    return path.stem


def text_width(text: str, size: float, *, bold: bool = False) -> float:
    return float(pdfmetrics.stringWidth(text, font_name(bold=bold), size)) * POINT


def wrap_text(text: str, size: float, room: float) -> list[str]:
    lines: list[str] = []
    # A number stays with the word before it.
    for word in re.split(r" (?!\d)", text):
        if lines and text_width(f"{lines[-1]} {word}", size) <= room:
            lines[-1] += f" {word}"
        else:
            lines.append(word)
    return lines
