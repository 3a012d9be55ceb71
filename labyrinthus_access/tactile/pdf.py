"""Writes sheets as a vector PDF."""

from collections.abc import Callable, Sequence
from io import BytesIO

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import FILL_NON_ZERO, Canvas

from labyrinthus_access.narration.language import current_language

from . import braille
from .font import POINT, font_name, text_width
from .sheet import Area, Braille, Dot, Figure, Point, Shape, Sheet, Text, by_layer
from .styles import DASHES, Style


def write_pdf(
    title: str,
    pages: Sequence[tuple[Sheet, Style]],
    attachments: dict[str, bytes],
    progress: Callable[[int, int], None],
) -> bytes:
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
    if isinstance(shape, Text):
        left = shape.at[0] - shape.anchor * text_width(shape.text, shape.size, bold=shape.bold)
        canvas.setFont(font_name(bold=shape.bold), shape.size)
        canvas.drawString(left / POINT, (height - shape.at[1]) / POINT, shape.text)
    elif isinstance(shape, Dot):
        x, y = shape.at
        canvas.circle(x / POINT, (height - y) / POINT, shape.diameter / 2 / POINT, stroke=0, fill=1)
    elif isinstance(shape, Braille):
        for dot in braille.dots(shape):
            _draw(canvas, dot, height)
    elif isinstance(shape, Area | Figure):
        outlines = shape.outlines if isinstance(shape, Figure) else [shape.points]
        path = _path(canvas, outlines, height, closed=True)
        canvas.drawPath(path, stroke=False, fill=True, fillMode=FILL_NON_ZERO)
    else:
        canvas.setLineWidth(shape.width / POINT)
        canvas.drawPath(_path(canvas, [shape.points], height, closed=shape.closed))


def _path(
    canvas: Canvas, outlines: Sequence[Sequence[Point]], height: float, *, closed: bool
) -> object:
    path = canvas.beginPath()
    for outline in outlines:
        for index, (x, y) in enumerate(outline):
            (path.lineTo if index else path.moveTo)(x / POINT, (height - y) / POINT)
        if closed:
            path.close()
    return path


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
