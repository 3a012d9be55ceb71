"""Where the files of the typeface are. It loads no library, so a browser's Python can use it."""

from functools import cache
from importlib.util import find_spec
from pathlib import Path


@cache
def font_file(*, bold: bool) -> Path:
    # Only the package's files are used, so its code is never run.
    spec = find_spec("fontpkg_atkinson_hyperlegible")
    assert spec is not None and spec.origin is not None
    weight = "Bold" if bold else "Regular"
    return Path(spec.origin).parent / "files" / f"AtkinsonHyperlegible-{weight}.ttf"
