"""Puts the program's folder together, and packs it twice."""

import shutil
import sys
from pathlib import Path

from building import say

from labyrinthus_access import __version__

from .installer import write_installer
from .launchers import write_launchers
from .runtime import RUNTIME, install_runtime

NAME = "Labyrinthus-Access"


def main(folder: Path, work: Path, wheel: Path) -> None:
    program = work / NAME
    say("Fetching Python and the libraries for Windows.")
    licences = install_runtime(program / RUNTIME, wheel, work)
    (program / "licences.txt").write_text(licences, "utf-8-sig", newline="\r\n")
    say("Packing the portable zip.")
    write_launchers(program, portable=True)
    portable = shutil.make_archive(str(work / "portable"), "zip", work, NAME)
    say("Packing the installer.")
    write_launchers(program, portable=False)
    write_installer(program, work / "made.exe", work)
    for made, ending in ((portable, "portable.zip"), (work / "made.exe", "setup.exe")):
        say(f"Wrote {shutil.move(made, folder / f'{NAME}-{__version__}-{ending}')}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:4]))
