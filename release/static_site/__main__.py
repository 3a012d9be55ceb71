"""Puts the site together, and only then replaces an earlier one."""

import shutil
import sys
from pathlib import Path

from building import say

from .page import write_page
from .printed_sets import write_printed_sets
from .python_parts import python_parts


def main(folder: Path, work: Path) -> None:
    site = work / "site"
    say("Fetching Pyodide, and compiling the game for it.")
    write_page(site, python_parts(work))
    say("Making the printed sets.")
    write_printed_sets(site)
    for old in (*folder.glob("game-*/"), *folder.glob("runtime-*/"), *folder.glob("print/")):
        shutil.rmtree(old)
    shutil.copytree(site, folder, dirs_exist_ok=True)
    say(f"The site is in {folder}")


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:3]))
