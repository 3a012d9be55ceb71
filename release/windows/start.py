"""Starts the game on the player's computer, from the Start menu, Explorer or a terminal."""

import ctypes
import os
import sys
from contextlib import suppress
from pathlib import Path

from labyrinthus_access import main

OWN_PROCESSES = 2
"""The launcher and Python."""


def start(command: list[str], *, portable: bool) -> None:
    if portable:
        os.environ.setdefault("LABYRINTHUS_HOME", str(Path(sys.prefix).with_name("saved")))
    arguments = [*command, *sys.argv[1:]]
    if arguments == ["serve"] and (address := _running_page()):
        import webbrowser

        webbrowser.open(address)
        return
    status = main(arguments)
    if status in (1, 2) and _window_closes_with_us():
        from labyrinthus_access.narration.language import _, use_language

        use_language("auto")
        with suppress(EOFError, KeyboardInterrupt):
            input(_("Press Enter to close this window."))
    sys.exit(status)


def _running_page() -> str:
    """Whoever has closed the browser chooses the same entry again, while its server still runs."""
    import socket
    from http.client import HTTPConnection, HTTPException

    from labyrinthus_access.table.rooms.dialing import USUAL_PORT

    # Windows takes two seconds to refuse a connection, and no time to grant a free port.
    with suppress(OSError), socket.create_server(("127.0.0.1", USUAL_PORT)):
        return ""
    with suppress(OSError, HTTPException):
        connection = HTTPConnection("127.0.0.1", USUAL_PORT, timeout=5)
        connection.request("GET", "/")
        if b"Labyrinthus Access" in connection.getresponse().read():
            return f"http://127.0.0.1:{USUAL_PORT}/"
    return ""


def _window_closes_with_us() -> bool:
    """It would take the reason for a failure with it, before anyone had read that."""
    if sys.platform != "win32":
        return False
    processes = (ctypes.c_ulong * (OWN_PROCESSES + 1))()
    count = ctypes.windll.kernel32.GetConsoleProcessList(processes, len(processes))
    return bool(count == OWN_PROCESSES and sys.stdin.isatty())
