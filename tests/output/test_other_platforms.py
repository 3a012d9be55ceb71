"""The Windows and macOS outputs: the libraries' real classes, over fakes of the system's side."""

import sys
import wave
from types import SimpleNamespace
from unittest.mock import MagicMock, call

import pytest

from labyrinthus_access.output import readers
from labyrinthus_access.output.own_voice import MacVoice, SapiVoice
from labyrinthus_access.output.voice import OutputFaultError, Preferences


@pytest.fixture
def system(monkeypatch):
    """Puts fake system modules in place, and forgets the modules that were imported over them."""
    import accessible_output2.outputs.base as base

    fakes = SimpleNamespace(nvda=MagicMock(), jaws=MagicMock())
    for name in (
        "pythoncom",
        "pywintypes",
        "win32gui",
        "comtypes",
        "comtypes.client",
        "comtypes.gen",
    ):
        setattr(fakes, name, MagicMock())
        monkeypatch.setitem(sys.modules, name, getattr(fakes, name))
    fakes.appscript = MagicMock()
    monkeypatch.setitem(sys.modules, "appscript", fakes.appscript)
    fakes.load_com = MagicMock(return_value=fakes.jaws)
    monkeypatch.setitem(sys.modules, "libloader.com", SimpleNamespace(load_com=fakes.load_com))
    monkeypatch.setattr(base, "load_library", lambda *_name, **_how: fakes.nvda)
    fakes.nvda.nvdaController_testIfRunning.return_value = 0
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


def reader_on(platform, monkeypatch):
    monkeypatch.setattr(readers, "sys", SimpleNamespace(platform=platform))
    return readers.open_reader(Preferences(), only_if_running=True)


def test_nvda_gets_speech_braille_and_silence_and_is_missed_when_it_quits(system, monkeypatch):
    reader = reader_on("win32", monkeypatch)
    reader.speak("Level 4.")
    reader.braille("L4")
    assert reader.remaining() > 0
    reader.stop()
    assert system.nvda.method_calls[-3:] == [
        call.nvdaController_speakText("Level 4."),
        call.nvdaController_brailleMessage("L4"),
        call.nvdaController_cancelSpeech(),
    ]
    system.nvda.nvdaController_testIfRunning.return_value = 1722
    with pytest.raises(OutputFaultError, match="NVDA is not running"):
        reader.speak("Again.")


def test_jaws_is_found_without_nvda_and_a_name_stays_out_of_its_script(system, monkeypatch):
    system.nvda.nvdaController_testIfRunning.return_value = 1722
    reader = reader_on("win32", monkeypatch)
    reader.braille('A"na\\')
    reader.stop()
    assert system.jaws.method_calls[-2:] == [
        call.RunFunction('BrailleString("A\'na/")'),
        call.StopSpeech(),
    ]


def test_a_com_error_in_one_backend_only_rules_that_one_out(system, monkeypatch):
    system.load_com.side_effect = RuntimeError("class not registered")
    assert reader_on("win32", monkeypatch).name == "NVDA"
    system.nvda.nvdaController_testIfRunning.return_value = 1722
    with pytest.raises(OutputFaultError, match="No screen reader"):
        reader_on("win32", monkeypatch)


def test_voiceover_is_silenced_by_its_own_call(system, monkeypatch):
    reader = reader_on("darwin", monkeypatch)
    reader.speak("[[rate 1]] Ana")
    reader.stop()
    assert system.appscript.app().output.call_args_list == [call("  rate 1   Ana"), call("")]


def test_sapi_speaks_three_times_stops_and_speaks_again(system):
    sapi, stream, spoken = MagicMock(), MagicMock(), []
    token = MagicMock(Id="zira")
    token.GetAttribute.side_effect = {"Language": "409", "Gender": "Female", "Age": "Adult"}.get
    sapi.Voice, sapi.GetVoices = token, lambda: [token]

    def speak(text):
        spoken.append(text)
        with wave.open(stream.Open.call_args.args[0], "wb") as file:
            file.setparams((1, 2, 22050, 0, "NONE", ""))
            file.writeframes(b"\x00\x10" * 2205)

    sapi.Speak = speak
    system.comtypes.client.CreateObject = {"SAPI.SPVoice": sapi, "SAPI.SPFileStream": stream}.get
    tracks = []
    voice = SapiVoice(Preferences(rate=300), SimpleNamespace(play=tracks.append, lost=False))
    for text in ("One.", "Two.", "<silence/>"):
        voice.speak(text)
    voice.stop()
    voice.speak("Four.")
    assert spoken == ["One.", "Two.", " silence/ ", "Four."]
    assert [track.cut for track in tracks] == [False, False, True, False]
    assert (voice.remaining(), sapi.Rate, list(voice.voices())) == (0.1, 6, ["zira"])
    sapi.Speak = MagicMock(side_effect=OSError("no voice"))
    with pytest.raises(OSError, match="no voice"):
        voice.speak("Five.")
    voice.close()


def test_the_mac_voice_speaks_three_times_stops_and_speaks_again(system, monkeypatch):
    class NSObject:
        alloc = classmethod(lambda cls: cls())

    cocoa = MagicMock(NSObject=NSObject, PyObjCAppHelperRunLoopStopper=object)
    cocoa.python_method = lambda method: method
    cocoa.super.side_effect = AttributeError
    for name in ("objc", "AppKit", "Foundation", "PyObjCTools", "PyObjCTools.AppHelper"):
        monkeypatch.setitem(sys.modules, name, cocoa)
    synthesiser = cocoa.NSSpeechSynthesizer.alloc().initWithVoice_(None)
    voice = MacVoice(Preferences())
    for text in ("One.", "Two.", "Three."):
        voice.speak(text)
    assert voice.remaining() > 0
    voice.stop()
    voice.speak("Four.")
    said = [called.args[0] for called in synthesiser.startSpeakingString_.call_args_list]
    assert (said, synthesiser.stopSpeaking.call_count) == (["One.", "Two.", "Three.", "Four."], 1)
    synthesiser.isSpeaking.return_value = False
    assert voice.remaining() == 0
