"""The site's page, its files, and what makes it an app that works offline."""

import json
from collections.abc import Mapping
from hashlib import sha256
from io import BytesIO
from pathlib import Path

from building import RELEASE
from PIL import Image

from labyrinthus_access.narration.language import LANGUAGES, speaking
from labyrinthus_access.web.files import STATIC, index_page, page_files
from labyrinthus_access.web.site.words import site_words

from .python_parts import PythonParts

COLOUR = "#0b3c9c"
ICON_SIZES = (180, 192, 512)
POLICY = "default-src 'self'; base-uri 'none'; form-action 'none'; object-src 'none'"
HEAD = """
    <meta http-equiv="Content-Security-Policy" content="{policy}">
    <meta name="referrer" content="no-referrer">
    <meta name="theme-color" content="{colour}">
    <link rel="manifest" href="labyrinthus.webmanifest">
    <link rel="apple-touch-icon" href="{folder}icon-180.png">
    <script id="release" type="application/json">{release}</script>"""


def write_page(site: Path, parts: PythonParts) -> None:
    own = {f"site/{path.name}": path.read_bytes() for path in STATIC.glob("site/*.js")}
    service_worker = own.pop("site/service-worker.js")
    own |= {name: file.content for name, file in page_files().items()}
    own |= {f"icon-{size}.png": _icon(size) for size in ICON_SIZES} | {"game.bin": parts.game}
    game, runtime = f"game-{_digest(own)}/", f"runtime-{_digest(parts.runtime)}/"
    kept = {game + name: data for name, data in own.items()}
    kept |= {runtime + name: data for name, data in parts.runtime.items()}
    page = _page(game, runtime, parts)
    release = {"name": _digest({"page": page.encode()}), "page": page, "files": sorted(kept)}
    files = kept | {
        "index.html": page.encode(),
        "service-worker.js": f"const RELEASE = {json.dumps(release)};\n".encode() + service_worker,
        "labyrinthus.webmanifest": _manifest(game),
        "licences.txt": parts.licences.encode(),
        ".nojekyll": b"",
    }
    for name, data in files.items():
        (site / name).parent.mkdir(parents=True, exist_ok=True)
        (site / name).write_bytes(data)


def _digest(files: Mapping[str, bytes]) -> str:
    """It names a folder, so that no cache can mix two releases."""
    listing = sorted((name, sha256(data).hexdigest()) for name, data in files.items())
    return sha256(json.dumps(listing).encode()).hexdigest()[:12]


def _page(game: str, runtime: str, parts: PythonParts) -> str:
    words = {}
    for language in LANGUAGES:
        with speaking(language):
            words[language] = site_words()
    # Scripts are imported and not fetched, so the worker can't count them.
    counted = [parts.game, *(data for n, data in parts.runtime.items() if not n.endswith(".js"))]
    release = {"runtime": runtime, "bytes": sum(map(len, counted)), "words": words}
    as_text = json.dumps(release, ensure_ascii=False).replace("<", "\\u003c")
    head = HEAD.format(policy=POLICY, colour=COLOUR, folder=game, release=as_text)
    return index_page("en", game, "site/main.js", head)


def _manifest(game: str) -> bytes:
    icons = [
        {"src": f"{game}icon-{size}.png", "sizes": f"{size}x{size}", "type": "image/png"}
        for size in ICON_SIZES
    ]
    manifest = {
        "name": "Labyrinthus Access",
        "short_name": "Labyrinthus",
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "theme_color": COLOUR,
        "background_color": COLOUR,
        "icons": icons,
    }
    return json.dumps(manifest, indent=2).encode()


def _icon(size: int) -> bytes:
    made = BytesIO()
    Image.open(RELEASE / "icon.png").resize((size, size)).save(made, "png")
    return made.getvalue()
