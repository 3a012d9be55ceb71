"""Runs under Wine, and checks that each key reaches the game once.

Wine's console drops Escape and the keys without a character, so they go straight into its queue.
"""

import ctypes
import queue
import sys
import threading
from ctypes.wintypes import DWORD, HANDLE

from prompt_toolkit.win32_types import INPUT_RECORD

from labyrinthus_access import main
from labyrinthus_access.ui.shell.shell import Shell

# The character and the code that the console has for each key. Control is held, and so repeats.
KEYS = {
    "space": (" ", 32),
    "é": ("é", 0),
    "enter": ("\r", 13),
    "backspace": ("\b", 8),
    "f1": ("\0", 112),
    "hush": ("\0\0\0", 17),
    "f7": ("\0", 118),
    "up": ("\0", 38),
    "pageup": ("\0", 33),
    "c-r": ("\x12", 82),
    "escape": ("\x1b", 27),
    "c-c": ("\x03", 67),
}
kernel, pressed, heard = ctypes.WinDLL("kernel32"), queue.Queue(), []
press, hush = Shell.press, Shell.hush
Shell.press = lambda shell, key: (heard.append(key), pressed.put(key), press(shell, key))
Shell.hush = lambda shell: (heard.append("hush"), pressed.put("hush"), hush(shell))


def type_keys():
    for text, code in KEYS.values():
        records = (INPUT_RECORD * (len(text) + 1))()
        for at, record in enumerate(records):
            record.EventType, event = 1, record.Event.KeyEvent
            event.KeyDown = at < len(text)
            event.VirtualKeyCode, event.uChar.UnicodeChar = code, text[0]
        console = HANDLE(kernel.GetStdHandle(-10))
        kernel.WriteConsoleInputW(console, records, len(records), ctypes.byref(DWORD()))
        pressed.get()


threading.Thread(target=type_keys, daemon=True).start()
assert main(sys.argv[1:]) == 0
assert heard == list(KEYS), heard
