"""Fakes of the system's side on Windows and macOS. They answer as the real things' source does."""

import ctypes
import sys
from types import SimpleNamespace
from unittest.mock import MagicMock

import pytest

from labyrinthus_access.output import voiceover


class FakeNvda:
    """Its library. While NVDA sleeps it is running, but takes nothing."""

    def __init__(self):
        self.running, self.asleep, self.calls = True, False, []
        self.nvdaController_testIfRunning = lambda: 0 if self.running else 1722
        for name in ("speakText", "brailleMessage", "cancelSpeech"):
            setattr(self, f"nvdaController_{name}", self._function(name))

    def _function(self, name):
        def call(*text):
            if not self.running or self.asleep:
                return -1 if self.running else 1722
            self.calls.append((name, *text))
            return 0

        return call


def fake_windows(fakes, monkeypatch):
    def ask(action, _size, answer, _flags):
        answer._obj.value = action == 0x46 and fakes.reader_flag

    fakes.reader_flag, fakes.mutexes = False, []
    library = MagicMock(SystemParametersInfoW=ask)
    library.OpenMutexW = lambda _access, _inherit, name: 8 if name in fakes.mutexes else None
    monkeypatch.setattr(
        "labyrinthus_access.output.windows.ctypes",
        SimpleNamespace(**vars(ctypes) | {"WinDLL": lambda _name: library}),
    )


@pytest.fixture
def system(monkeypatch, tmp_path):
    """Puts fake system modules in place, and forgets the modules that were imported over them."""
    import accessible_output2.outputs.base as base

    fakes = SimpleNamespace(nvda=FakeNvda(), jaws=MagicMock())
    for name in (
        "pythoncom",
        "pywintypes",
        "win32gui",
        "prism",
        "comtypes",
        "comtypes.client",
        "comtypes.gen",
    ):
        setattr(fakes, name, MagicMock())
        monkeypatch.setitem(sys.modules, name, getattr(fakes, name))
    fakes.appscript = MagicMock()
    monkeypatch.setitem(sys.modules, "appscript", fakes.appscript)
    fakes.allowed = tmp_path / "allowed"
    fakes.allowed.touch()
    monkeypatch.setattr(voiceover, "APPLESCRIPT_ALLOWED", fakes.allowed)
    fakes.load_com = MagicMock(return_value=fakes.jaws)
    monkeypatch.setitem(sys.modules, "libloader.com", SimpleNamespace(load_com=fakes.load_com))
    monkeypatch.setattr(base, "load_library", lambda *_name, **_how: fakes.nvda)
    fake_windows(fakes, monkeypatch)
    voiceover.messenger.cache_clear()
    fakes.listener = fakes.prism.Context().create()
    fakes.listener.features.supports_is_speaking = False
    fakes.jaws.SayString.return_value = True
    over_fakes = (
        "accessible_output2.outputs.jaws",
        "pyttsx3.drivers.sapi5",
        "pyttsx3.drivers.nsss",
    )
    for name in over_fakes:
        monkeypatch.delitem(sys.modules, name, raising=False)
    yield fakes
    for name in over_fakes:
        sys.modules.pop(name, None)
