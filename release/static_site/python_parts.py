"""Pyodide from its npm package, and the Python that it is to run."""

import json
import lzma
from importlib.metadata import distribution
from pathlib import Path
from typing import NamedTuple

from building import RELEASE, ROOT, program, run
from notices import licence_texts

DISTRIBUTIONS = (
    *("labyrinthus-access", "fontpkg-atkinson-hyperlegible", "fonttools"),
    *("ftfy", "tomlkit", "wcwidth"),
)
"""Those that the site has a part of."""

PYODIDE_NOTICE = """Pyodide {version}

Pyodide is under the Mozilla Public License 2.0, at https://mozilla.org/MPL/2.0/. Its source is at
https://github.com/pyodide/pyodide. It contains CPython, which is copyright the Python Software
Foundation and under the licence at https://docs.python.org/3/license.html, and parts of Emscripten,
which is under the MIT licence. Here, some of Python's own modules are compiled or left out.
"""


class PythonParts(NamedTuple):
    runtime: dict[str, bytes]
    """Pyodide's files, by name."""

    game: bytes
    """A zip file of the game and its libraries, compressed as a whole with xz."""

    licences: str


def python_parts(work: Path) -> PythonParts:
    version = json.loads((ROOT / "package.json").read_bytes())["devDependencies"]["pyodide"]
    quietly = ("--no-audit", "--no-fund", "--ignore-scripts", "--loglevel", "error")
    run(program("npm"), "install", *quietly, "--prefix", work, f"pyodide@{version}")
    pyodide, installed = work / "node_modules/pyodide", work / "installed"
    run(program("node"), RELEASE / "static_site/compile.js", pyodide, installed, work)
    # Without packages in its list, Pyodide has nothing to ask another host for.
    lock = json.loads((pyodide / "pyodide-lock.json").read_bytes()) | {"packages": {}}
    runtime = {
        # Some hosts don't know that .mjs is JavaScript.
        "pyodide.js": (pyodide / "pyodide.mjs").read_bytes(),
        "pyodide.asm.js": (pyodide / "pyodide.asm.mjs").read_bytes(),
        "pyodide.asm.wasm": (pyodide / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock).encode(),
        "python_stdlib.zip": (work / "python_stdlib.zip").read_bytes(),
    }
    licences = licence_texts(map(distribution, DISTRIBUTIONS))
    licences.append(PYODIDE_NOTICE.format(version=version))
    game = lzma.compress((work / "game.zip").read_bytes())
    return PythonParts(runtime, game, "\n\n\n".join(licences))
