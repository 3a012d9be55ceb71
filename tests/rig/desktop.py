"""A virtual display with the real Orca and a real terminal window, and BRLTTY's virtual display."""

import json
import os
import re
import signal
import socket
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from pathlib import Path

from . import wait_for
from .sound import QUIET

PROGRAMS = ("Xvfb", "dbus-daemon", "openbox", "xdotool", "xfce4-terminal", "orca")
BRLAPI_PORT = 4101


class Programs:
    def __init__(self):
        self._folder = tempfile.TemporaryDirectory(prefix="rig", ignore_cleanup_errors=True)
        self.folder = Path(self._folder.name)
        self.env = {}
        self._processes = []

    def spawn(self, *command, **how):
        how = QUIET | {"env": os.environ | self.env, "start_new_session": True} | how
        self._processes.append(subprocess.Popen(command, **how))
        return self._processes[-1]

    def close(self):
        for process in reversed(self._processes):
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        self._folder.cleanup()


class BrailleDisplay(Programs):
    """BRLTTY without privileges, and the other end of its virtual driver."""

    def __init__(self):
        super().__init__()
        self.shown = []
        self.folder.chmod(0o777)
        with socket.create_server(("127.0.0.1", 0)) as free:
            host = f"127.0.0.1:{free.getsockname()[1] - BRLAPI_PORT}"
        self.env = {"BRLAPI_HOST": host, "BRLAPI_AUTH": "none"}
        with socket.create_server(("127.0.0.1", 0)) as server:
            server.settimeout(20)
            self.spawn(
                *("brltty", "-n", "-q", "-f", os.devnull, "-s", "no", "-x", "no", "-t", "en_US"),
                *("-b", "vr", "-d", f"client:127.0.0.1:{server.getsockname()[1]}"),
                *("-A", f"host={host},auth=none", "-W", str(self.folder), "-U", str(self.folder)),
                **({"user": "nobody"} if os.getuid() == 0 else {}),
            )
            self._connection, _address = server.accept()
        self._connection.sendall(b"cells 40\n")
        threading.Thread(target=self._read, daemon=True).start()
        wait_for(lambda: self.shown, "BRLTTY")

    def _read(self):
        with suppress(OSError), self._connection, self._connection.makefile("rb") as lines:
            for line in lines:
                if found := re.match(r'Visual "(.*)"', line.decode(errors="replace")):
                    self.shown.append(found[1].rstrip())


class Display(Programs):
    def __init__(self):
        super().__init__()
        display = self.spawn("Xvfb", "-displayfd", "1", "-nolisten", "tcp", stdout=subprocess.PIPE)
        with display.stdout as number:
            self.env["DISPLAY"] = f":{int(number.readline())}"


class Desktop(Display):
    def __init__(self, *servers):
        super().__init__()
        bus = self.folder / "bus"
        self.env |= {name: value for server in servers for name, value in server.env.items()} | {
            **dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_DATA_HOME"), str(self.folder)),
            **dict.fromkeys(
                ("WINDOWPATH", "XDG_VTNR", "WAYLAND_DISPLAY", "AT_SPI_BUS_ADDRESS"), ""
            ),
            "DBUS_SESSION_BUS_ADDRESS": f"unix:path={bus}",
            "GDK_BACKEND": "x11",
            "GSETTINGS_BACKEND": "memory",
            "LANG": "C.UTF-8",
        }
        self.spawn("dbus-daemon", "--session", f"--address=unix:path={bus}")
        wait_for(bus.exists, "the session bus")
        self.spawn("openbox")
        self._orca = self.spawn("orca", "--debug-file", str(self.folder / "orca.log"))

    def open_terminal(self, arguments):
        """The game starts when Return is pressed, as if its command had been typed."""
        game = [sys.executable, "-m", "labyrinthus_access", *arguments.split()]
        window = ["xfce4-terminal", "--disable-server", "--hide-menubar", "-T", "Game"]
        self.spawn(
            *window,
            "-x",
            "sh",
            "-c",
            'read line; exec "$@"',
            "sh",
            *game,
            "--cue-log",
            str(self.folder / "cues"),
        )

    def open_browser(self, address, *flags):
        """As a player's own Chromium opens a link, with nothing driving it."""
        self.spawn(
            *("chromium", "--no-sandbox", "--no-first-run", "--force-renderer-accessibility"),
            *(f"--user-data-dir={self.folder}/chromium", *flags, address),
            env=os.environ | self.env | {"ACCESSIBILITY_ENABLED": "1"},
        )

    def key(self, name):
        subprocess.run(["xdotool", "key", name], env=os.environ | self.env, check=True)

    def texts(self, kind="speech"):
        path = self.folder / "cues"
        lines = path.read_text().split("\n")[:-1] if path.exists() else []
        return [cue["text"] for cue in map(json.loads, lines) if cue["kind"] == kind]

    def orca_said(self):
        """Ends Orca, since it writes its log only now and then."""
        self._orca.terminate()
        self.key("shift")
        self._orca.wait(20)
        log = (self.folder / "orca.log").read_text(errors="replace")
        texts = re.findall(r"SPEECH OUTPUT: '(.*?)' ?\[?\{", log, flags=re.DOTALL)
        return [" ".join(text.split()) for text in texts]
