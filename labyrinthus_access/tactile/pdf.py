"""Writes sheets as a vector PDF."""

from collections.abc import Callable, Sequence
from functools import cache
from io import BytesIO

from reportlab import rl_config
from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas
from reportlab.pdfgen.pathobject import PDFPathObject

from labyrinthus_access.narration.language import current_language

from . import braille
from .font import font_name, text_width
from .sheet import POINT, Area, Braille, Dot, Figure, Point, Shape, Sheet, Text, by_layer
from .styles import DASHES, Style


def write_pdf(
    title: str,
    pages: Sequence[tuple[Sheet, Style]],
    attachments: dict[str, bytes],
    progress: Callable[[int, int], None],
) -> bytes:
    # Streams stay binary. As text they are larger, and slow to encode.
    rl_config.useA85 = False
    file = BytesIO()
    canvas = Canvas(
        file, lang=current_language(), initialFontName=font_name(bold=False), invariant=True
    )
    canvas.setTitle(title)
    canvas.setAuthor("Labyrinthus Access")
    canvas.setSubject(title)
    canvas.setViewerPreference("PrintScaling", "None")
    canvas.setViewerPreference("DisplayDocTitle", "true")
    for number, (sheet, style) in enumerate(pages, start=1):
        _draw_page(canvas, sheet, style)
        canvas.bookmarkPage(str(number))
        canvas.addOutlineEntry(sheet.title, str(number))
        canvas.showPage()
        progress(number, len(pages))
    _attach(canvas, attachments)
    canvas.save()
    return file.getvalue()


def _draw_page(canvas: Canvas, sheet: Sheet, style: Style) -> None:
    width, height = sheet.size
    canvas.setPageSize((width / POINT, height / POINT))
    for layer, shapes in by_layer(sheet.shapes).items():
        if layer not in style:
            continue
        canvas.saveState()
        canvas.setFillColor(style[layer])
        canvas.setStrokeColor(style[layer])
        canvas.setLineCap(0 if layer in DASHES else 1)
        canvas.setLineJoin(1)
        canvas.setDash([length / POINT for length in DASHES.get(layer, ())])
        for shape in shapes:
            _draw(canvas, shape, height)
        canvas.restoreState()


def _draw(canvas: Canvas, shape: Shape, height: float) -> None:
    """Paths are written as PDF operators, since reportlab's calls are far slower."""
    if isinstance(shape, Text):
        left = shape.at[0] - shape.anchor * text_width(shape.text, shape.size, bold=shape.bold)
        canvas.setFont(font_name(bold=shape.bold), shape.size)
        canvas.drawString(left / POINT, (height - shape.at[1]) / POINT, shape.text)
    elif isinstance(shape, Dot | Braille):
        for dot in braille.dots(shape) if isinstance(shape, Braille) else [shape]:
            canvas.addLiteral(f"q 1 0 0 1 {_place(dot.at, height)} cm {_disc(dot.diameter)} f Q")
    elif isinstance(shape, Area | Figure):
        outlines = shape.outlines if isinstance(shape, Figure) else [shape.points]
        canvas.addLiteral(" ".join(f"{_path(outline, height)} h" for outline in outlines) + " f")
    else:
        stroke = "s" if shape.closed else "S"
        canvas.addLiteral(f"{shape.width / POINT:.3f} w {_path(shape.points, height)} {stroke}")


def _place(at: Point, height: float) -> str:
    return f"{at[0] / POINT:.2f} {(height - at[1]) / POINT:.2f}"


def _path(points: Sequence[Point], height: float) -> str:
    first, *rest = (_place(point, height) for point in points)
    return " ".join((f"{first} m", *(f"{place} l" for place in rest)))


@cache
def _disc(diameter: float) -> str:
    path = PDFPathObject()
    path.circle(0, 0, diameter / 2 / POINT)
    return str(path.getCode())


def _attach(canvas: Canvas, files: dict[str, bytes]) -> None:
    """reportlab has no call for attachments, so this builds the objects that they consist of."""
    entries, kind, listed = pdfdoc.PDFDictionary, pdfdoc.PDFName, []
    for name, content in sorted(files.items()):
        title = pdfdoc.PDFString(name)
        stream = pdfdoc.PDFStream(entries({"Type": kind("EmbeddedFile")}), content)
        spec = {"Type": kind("Filespec"), "F": title, "UF": title, "EF": entries({"F": stream})}
        listed += [title, canvas._doc.Reference(entries(spec))]
    names = entries({"Names": pdfdoc.PDFArray(listed)})
    canvas._doc.Catalog.Names = entries({"EmbeddedFiles": names})
