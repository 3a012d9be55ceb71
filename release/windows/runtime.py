"""A Python for Windows that has the game in it, and the licences of all its parts."""

import json
import shutil
from importlib.metadata import distribution, distributions
from pathlib import Path

from building import run
from notices import licence_texts

RUNTIME = "labyrinthus-runtime"
"""The installer deletes this folder whole, so its name is one that nothing else would have."""

# Python 3.12 asks WMI for the system's version, which crashes the Wine that the tests use.
PYTHON = "3.11"
UNUSED = (
    *("conda-meta", "include", "libs", "lib", "Scripts", "Tools", "bin", "etc", "share"),
    *(f"Lib/{name}" for name in ("ensurepip", "idlelib", "lib2to3", "site-packages", "test")),
    *(f"Lib/{name}" for name in ("pydoc_data", "sqlite3", "tkinter", "turtledemo", "venv")),
    *("Library/*[!n]", "Library/bin/*.exe", "Library/bin/t[ck]*", "Library/bin/*sqlite*"),
    *("DLLs/_tkinter*", "DLLs/_sqlite*", "DLLs/_test*", "**/*.pdb", "**/__pycache__"),
    # These are beside python.exe too.
    "Library/bin/api-ms-*",
    "Library/bin/ucrtbase.dll",
)
LEFT_OUT = ("pip", "setuptools", "wheel", "tk", "libsqlite", "tzdata", "ca-certificates")
UNUSED_LIBRARIES = (
    "bin",
    "pythonwin",
    "**/*.chm",
    "numpy/**/tests",
    "win32*/**/[dD]emos",
    "*/test",
    # These are for screen readers that the game doesn't use, and come with no licence.
    "accessible_output2/lib/[!n]*",
    "accessible_output2/lib/*32.dll",
)
OTHER_NOTICES = (
    "The NVDA Controller Client, nvdaControllerClient64.dll, is by NV Access. It is unchanged, and "
    "you can replace it. It is under the GNU Lesser General Public License 2.1, which is given "
    "under prismatoid. Its source is at https://github.com/nvaccess/nvda.",
    "The installer and the uninstaller are made with NSIS, which is under the zlib licence, with "
    "its LZMA module under the Common Public License 1.0. Its source is at "
    "https://nsis.sourceforge.io.",
)


def install_runtime(folder: Path, wheel: Path, work: Path) -> str:
    """Returns the licences."""
    source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
    # Without copies, the files would be links into micromamba's cache.
    create = ("micromamba", "create", "--yes", "--quiet", "--always-copy", *source)
    run(*create, "--prefix", folder, f"python={PYTHON}")
    own = [_conda_notice(record) for record in sorted(folder.glob("conda-meta/*.json"))]
    _remove(folder, UNUSED)
    # pip would choose dependencies for the system that it runs on.
    libraries = folder / "Lib/site-packages"
    windows = ("--python-platform", "x86_64-pc-windows-msvc", "--python-version", PYTHON)
    install = (work / "installed/bin/uv", "pip", "install", "--quiet", "--link-mode", "copy")
    run(*install, *windows, "--only-binary", ":all:", "--target", libraries, wheel)
    # The two launchers are distlib's.
    texts = licence_texts((*distributions(path=[str(libraries)]), distribution("distlib")))
    texts.sort(key=lambda text: not text.startswith("labyrinthus"))
    # One of these names the folder that the wheel was built in.
    _remove(libraries, (*UNUSED_LIBRARIES, "*.dist-info/direct_url.json", "*.dist-info/uv_*"))
    return "\n\n\n".join(filter(None, (*texts, *own, *OTHER_NOTICES)))


def _conda_notice(record: Path) -> str:
    facts = json.loads(record.read_bytes())
    if facts["name"] in LEFT_OUT:
        return ""
    files = sorted(Path(facts["extracted_package_dir"]).glob("info/licenses/**/*"))
    plain = (file for file in files if file.is_file() and file.suffix.lower() != ".rtf")
    texts = (file.read_text("utf-8", errors="replace").strip() for file in plain)
    return "\n\n".join((f"{facts['name']} {facts['version']}", facts["license"], *texts))


def _remove(folder: Path, patterns: tuple[str, ...]) -> None:
    for pattern in patterns:
        for path in list(folder.glob(pattern)):
            if path.is_dir():
                shutil.rmtree(path)
            else:
                path.unlink(missing_ok=True)
