"""A Windows user's account, under Wine on a virtual display."""

import os
import subprocess
from pathlib import Path

from .desktop import Display


class Wine:
    """Wine 8 has no working SAPI, and makes NVDA's library answer that NVDA is running."""

    def __init__(self, folder):
        self.folder = folder
        self._screen = Display()
        self.env = {
            "PATH": os.environ["PATH"],
            # Wine would link the user's Documents to the real ones.
            "HOME": str(folder),
            "DISPLAY": self._screen.env["DISPLAY"],
            "LC_ALL": "C.UTF-8",
            "WINEPREFIX": str(folder / "prefix"),
            "WINEDEBUG": "-all",
            "WINEDLLOVERRIDES": "ucrtbase=n,b;winedbg.exe,winemenubuilder.exe,mscoree,mshtml=d",
        }
        # With a server that stays, no program has to wait for Windows to start or to stop.
        (folder / "prefix").mkdir()
        subprocess.run(["wineserver", "--persistent"], env=self.env, check=True)
        assert self.start("winecfg", "-v", "win10", stdout=None).wait(timeout=300) == 0
        [self.user] = (p for p in folder.glob("prefix/drive_c/users/*") if p.name != "Public")

    def start(self, *command, stdout=subprocess.PIPE, **more):
        """A Windows Python can't start with a Unix file as its output, so it gets a pipe."""
        return subprocess.Popen(
            ["wine", *map(str, command)],
            env=self.env | more.pop("env", {}),
            cwd=self.folder,
            stdin=subprocess.PIPE,
            stdout=stdout,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
            errors="replace",
            **more,
        )

    def run(self, *command, lines="", status=0, **more):
        process = self.start(*command, **more)
        output = process.communicate(lines, timeout=600)[0]
        assert process.returncode == status, output
        return output

    def files(self, folder=None):
        return {path for path in Path(folder or self.user).rglob("*") if path.is_file()}

    def close(self):
        subprocess.run(["wineserver", "--kill"], env=self.env, check=False)
        self._screen.close()
