"""What both builds do first. It needs nothing but Python and pip."""

import argparse
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Mapping, Sequence
from pathlib import Path

RELEASE = Path(__file__).resolve().parent
ROOT = RELEASE.parent


def say(text: str) -> None:
    print(text, flush=True)


def run(*command: str | Path, **variables: str) -> None:
    """If it fails, it has said why, and the build ends."""
    if status := subprocess.run(command, env=os.environ | variables).returncode:
        sys.exit(f"The build stopped, because {Path(command[0]).name} ended with status {status}.")


def program(name: str) -> str:
    """Its path, which on Windows may be that of a batch file."""
    return shutil.which(name) or name


def chosen_folder(description: str | None) -> Path:
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("folder", type=Path, help="where to write it")
    folder: Path = parser.parse_args().folder.resolve()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=folder).close()
    except OSError as error:
        sys.exit(f"Can't write in {folder}: {error.strerror}.")
    return folder


def build(package: str, folder: Path, needs: Mapping[str, str], tools: Sequence[str] = ()) -> None:
    """Run one of the packages beside this file, with the game and ``tools`` freshly installed.

    So a build has just what the wheel has, whatever is installed here. The package is given the
    folder to write, a folder to work in, and the wheel. ``needs`` says where programs come from.
    """
    for name, source in needs.items():
        if not shutil.which(name):
            sys.exit(f"This build needs {name}, which comes {source}.")
    with tempfile.TemporaryDirectory() as name:
        work, pip = Path(name), (sys.executable, "-m", "pip", "--quiet")
        say("Building the wheel, and installing it in a temporary folder.")
        run(*pip, "wheel", "--no-deps", "--wheel-dir", work, ROOT)
        wheel, installed = next(work.glob("*.whl")), work / "installed"
        quietly = ("--no-compile", "--no-warn-conflicts", "--root-user-action", "ignore")
        run(*pip, "install", *quietly, "--target", installed, wheel, *tools)
        stage = (sys.executable, "-m", package, folder, work, wheel)
        variables = os.environ | {"PYTHONPATH": str(installed)}
        sys.exit(subprocess.run(stage, cwd=RELEASE, env=variables).returncode)
