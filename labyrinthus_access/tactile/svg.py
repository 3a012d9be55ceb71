"""Writes a sheet as SVG, in millimetres, with a named layer for each meaning."""

from xml.etree.ElementTree import Element, SubElement, indent, tostring

from labyrinthus_access.narration.language import current_language

from . import braille
from .font import FAMILY
from .sheet import POINT, Area, Braille, Dot, Figure, Point, Sheet, Stroke, Text, by_layer
from .styles import DASHES, Style

ANCHORS = {0.0: "start", 0.5: "middle", 1.0: "end"}


def write_svg(sheet: Sheet, style: Style, title: str, description: str) -> bytes:
    width, height = sheet.size
    root = Element(
        "svg",
        {
            "xmlns": "http://www.w3.org/2000/svg",
            "xmlns:inkscape": "http://www.inkscape.org/namespaces/inkscape",
            "xml:lang": current_language(),
            "width": f"{width:g}mm",
            "height": f"{height:g}mm",
            "viewBox": f"0 0 {width:g} {height:g}",
            "font-family": f"{FAMILY}, Arial, sans-serif",
            "stroke-linejoin": "round",
        },
    )
    SubElement(root, "title").text = title
    SubElement(root, "desc").text = description
    for layer, shapes in by_layer(sheet.shapes).items():
        if colour := style.get(layer):
            names = {"id": layer, "inkscape:label": layer, "inkscape:groupmode": "layer"}
            group = SubElement(root, "g", names, fill=colour)
            if layer in DASHES:
                group.set("stroke-dasharray", " ".join(map(str, DASHES[layer])))
            else:
                group.set("stroke-linecap", "round")
            for shape in shapes:
                plain = braille.dots(shape) if isinstance(shape, Braille) else [shape]
                group.extend(_element(one, colour) for one in plain)
    indent(root)
    written: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return written


def _number(value: float) -> str:
    return f"{round(value, 3):g}"


def _points(points: tuple[Point, ...]) -> str:
    return " ".join(f"{_number(x)},{_number(y)}" for x, y in points)


def _element(shape: Dot | Stroke | Area | Figure | Text, colour: str) -> Element:
    if isinstance(shape, Dot):
        x, y = map(_number, shape.at)
        return Element("circle", cx=x, cy=y, r=_number(shape.diameter / 2))
    if isinstance(shape, Text):
        x, y = map(_number, shape.at)
        font = {"font-size": _number(shape.size * POINT), "text-anchor": ANCHORS[shape.anchor]}
        text = Element("text", font | ({"font-weight": "bold"} if shape.bold else {}), x=x, y=y)
        text.text = shape.text
        return text
    if isinstance(shape, Figure):
        return Element("path", d=" ".join(f"M{_points(one)}Z" for one in shape.outlines))
    points = _points(shape.points)
    if isinstance(shape, Area):
        return Element("polygon", points=points)
    pen = {"fill": "none", "stroke": colour, "stroke-width": _number(shape.width)}
    return Element("polygon" if shape.closed else "polyline", pen, points=points)
