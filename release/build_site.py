"""Writes the static site, which any file host can serve. It needs Node.js, with npm."""

import sys

from building import build, chosen_folder

if __name__ == "__main__":
    folder = chosen_folder(__doc__)
    is_earlier_build = (folder / "labyrinthus.webmanifest").exists()
    if not is_earlier_build and any(not path.name.startswith(".") for path in folder.iterdir()):
        sys.exit(f"{folder} holds other files. Name an empty folder, or one with an earlier build.")
    build("static_site", folder, {"node": "with Node.js", "npm": "with Node.js"})
