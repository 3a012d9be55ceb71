"""Writes the Windows installer and the portable zip. It runs on Linux."""

from building import build, chosen_folder

if __name__ == "__main__":
    needs = {"makensis": "in Debian's package nsis", "micromamba": "from conda-forge"}
    build("windows", chosen_folder(__doc__), needs, tools=("distlib>=0.3.9", "uv>=0.8"))
