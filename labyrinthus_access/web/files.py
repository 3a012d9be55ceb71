"""The page's files. They are listed at the start, so that no request names a path on the disk."""

import json
from hashlib import sha256
from html import escape
from pathlib import Path
from string import Template
from typing import NamedTuple

from labyrinthus_access.assets import asset_folder
from labyrinthus_access.narration.language import speaking
from labyrinthus_access.tactile.typeface import font_file

from .words import page_words

STATIC = Path(__file__).with_name("static")
# Windows keeps such types in its registry, where other programs get them wrong.
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".svg": "image/svg+xml",
    ".ttf": "font/ttf",
    ".wav": "audio/wav",
}


class File(NamedTuple):
    content: bytes
    media_type: str
    tag: str


def _file(name: str, content: bytes) -> File:
    return File(content, TYPES[Path(name).suffix], f'W/"{sha256(content).hexdigest()[:16]}"')


def page_files() -> dict[str, File]:
    """By their addresses."""
    sounds = sorted(asset_folder("sounds").glob("*.wav"))
    paths = {
        **{path.name: path for path in STATIC.iterdir() if path.suffix in TYPES},
        **{f"sounds/{path.name}": path for path in sounds},
        "regular.ttf": font_file(bold=False),
        "bold.ttf": font_file(bold=True),
    }
    contents = {name: path.read_bytes() for name, path in paths.items()}
    contents["sounds/list.json"] = json.dumps([path.stem for path in sounds]).encode()
    return {name: _file(name, content) for name, content in contents.items()}


def index_page(language: str, folder: str = "", script: str = "main.js", head: str = "") -> str:
    """With the words that are needed before the connection is made.

    The static site has its files in a ``folder``, and has its own ``script`` and more markup.
    """
    with speaking(language):
        words = {name: escape(text) for name, text in page_words().items()}
    page = Template((STATIC / "index.html").read_text("utf-8"))
    return page.substitute(words, language=language, folder=folder, script=script, head=head)
