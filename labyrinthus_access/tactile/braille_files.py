"""Writes pages of braille cells as BRF or PEF."""

import hashlib
from xml.etree.ElementTree import Element, SubElement, indent, tostring

from labyrinthus_access.narration.language import current_language

from . import braille
from .embosser import LINES, Page


def write_brf(pages: list[Page]) -> bytes:
    text = "".join("".join(f"{line}\r\n" for line in page) + "\f" for page in pages)
    return braille.as_ascii(text).encode("ascii")


def write_pef(pages: list[Page], cells: int, title: str) -> bytes:
    root = Element("pef", version="2008-1", xmlns="http://www.daisy.org/ns/2008/pef")
    meta = SubElement(
        SubElement(root, "head"), "meta", {"xmlns:dc": "http://purl.org/dc/elements/1.1/"}
    )
    for name, value in {
        "format": "application/x-pef+xml",
        "identifier": hashlib.sha256(write_brf(pages)).hexdigest()[:16],
        "title": title,
        "language": current_language(),
    }.items():
        SubElement(meta, f"dc:{name}").text = value
    size = {"cols": str(cells), "rows": str(LINES), "rowgap": "0", "duplex": "false"}
    section = SubElement(SubElement(SubElement(root, "body"), "volume", size), "section")
    for page in pages:
        element = SubElement(section, "page")
        for line in page:
            SubElement(element, "row").text = line
    indent(root)
    written: bytes = tostring(root, encoding="utf-8", xml_declaration=True)
    return written
