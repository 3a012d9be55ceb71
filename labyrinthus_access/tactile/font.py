"""The typeface, Atkinson Hyperlegible, and its measures."""

import re
from functools import cache

from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from .sheet import POINT
from .typeface import font_file

FAMILY = "Atkinson Hyperlegible"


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
