"""The Windows and macOS outputs: the libraries' real classes, over fakes of the system's side."""

import errno
import io
import os
import subprocess
import sys
import wave
from types import SimpleNamespace
from unittest.mock import MagicMock, call

import pytest

from labyrinthus_access.cli import streams
from labyrinthus_access.narration.language import use_language
from labyrinthus_access.output import openers, own_voice, readers
from labyrinthus_access.output.own_voice import MacVoice, SapiVoice
from labyrinthus_access.output.voice import OutputFaultError, Preferences
from labyrinthus_access.terminal.wipe import wipe_terminal


@pytest.fixture
def system(monkeypatch, tmp_path):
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
    fakes.allowed = tmp_path / "allowed"
    fakes.allowed.touch()
    monkeypatch.setattr(readers, "APPLESCRIPT_ALLOWED", fakes.allowed)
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
    monkeypatch.setattr(openers, "sys", SimpleNamespace(platform=platform))
    return openers.open_reader(Preferences(), only_if_running=True)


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


def test_voiceover_is_not_trusted_without_its_permission(system, monkeypatch):
    reader = reader_on("darwin", monkeypatch)
    system.allowed.unlink()
    with pytest.raises(readers.ReaderShutError, match="allow AppleScript"):
        reader.speak("Level 4.")
    with pytest.raises(readers.ReaderShutError, match="allow AppleScript"):
        reader_on("darwin", monkeypatch)
    system.appscript.app().isrunning.return_value = False
    with pytest.raises(OutputFaultError, match="No screen reader"):
        reader_on("darwin", monkeypatch)


def test_voiceover_is_reached_by_script_when_appscript_lacks_its_commands(system, monkeypatch):
    del system.appscript.app().output
    reader = reader_on("darwin", monkeypatch)
    osascript = MagicMock(return_value=SimpleNamespace(returncode=0))
    monkeypatch.setattr(subprocess, "run", osascript)
    reader.speak('-1 for "Zoë"')
    reader.stop()
    assert [called.args[0][2:] for called in osascript.call_args_list] == [
        [readers.VOICEOVER_SCRIPT, ' -1 for "Zoë"'],
        [readers.VOICEOVER_SCRIPT, ""],
    ]
    osascript.return_value.returncode = 1
    with pytest.raises(OutputFaultError, match="allow AppleScript"):
        reader.speak("Again.")


def sapi_token(name, **attributes):
    return SimpleNamespace(Id=name, GetDescription=name.title, GetAttribute=attributes.__getitem__)


def fake_sapi(system, *tokens):
    sapi, stream, spoken = MagicMock(), MagicMock(), []
    sapi.Voice, sapi.GetVoices = tokens[0], lambda: tokens

    def speak(text):
        spoken.append(text)
        with wave.open(stream.Open.call_args.args[0], "wb") as file:
            file.setparams((1, 2, 22050, 0, "NONE", ""))
            file.writeframes(b"\x00\x10" * 2205)

    sapi.Speak = speak
    system.comtypes.client.CreateObject = {"SAPI.SPVoice": sapi, "SAPI.SPFileStream": stream}.get
    return sapi, spoken


def test_odd_sapi_voices_hide_neither_themselves_nor_the_others(system):
    sapi, _spoken = fake_sapi(
        system,
        sapi_token("zira", Language="409", Gender="Female", Age="Adult"),
        sapi_token("broken"),
        sapi_token("lotte", Language="813;13"),
    )
    use_language("nl")
    voice = SapiVoice(Preferences(), MagicMock())
    voice.speak("Niveau 4.")
    assert (voice.voices(), sapi.Voice.Id) == ({"lotte": "Lotte"}, "lotte")
    use_language("es")
    assert voice.lacks_language()
    voice.close()


def test_sapi_gets_its_pitch_as_well_formed_xml(system):
    _sapi, spoken = fake_sapi(system, sapi_token("zira", Language="409"))
    voice = SapiVoice(Preferences(pitch=-0.5), MagicMock())
    voice.speak("A&B <3")
    assert spoken == ['<pitch absmiddle="-5"/>A&amp;B  3']
    voice.close()


def test_sapi_speaks_three_times_stops_and_speaks_again(system):
    sapi, spoken = fake_sapi(system, sapi_token("zira", Language="409"))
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


@pytest.fixture
def cocoa(system, monkeypatch):
    class NSObject:
        alloc = classmethod(lambda cls: cls())

    cocoa = MagicMock(NSObject=NSObject, PyObjCAppHelperRunLoopStopper=object)
    cocoa.python_method = lambda method: method
    cocoa.super.side_effect = AttributeError
    for name in ("objc", "AppKit", "Foundation", "PyObjCTools", "PyObjCTools.AppHelper"):
        monkeypatch.setitem(sys.modules, name, cocoa)
    cocoa.synthesiser = cocoa.NSSpeechSynthesizer.alloc().initWithVoice_(None)
    return cocoa


def test_the_mac_voice_speaks_three_times_stops_and_speaks_again(cocoa):
    synthesiser = cocoa.synthesiser
    voice = MacVoice(Preferences())
    for text in ("One.", "Two.", "Three."):
        voice.speak(text)
    assert voice.remaining() > 0
    voice.stop()
    voice.speak("Four.")
    said = [called.args[0] for called in synthesiser.startSpeakingString_.call_args_list]
    assert (said, synthesiser.stopSpeaking.call_count) == (["One.", "Two.", "Three.", "Four."], 1)
    assert voice.remaining() > 0
    synthesiser.isSpeaking.return_value = False
    assert voice.remaining() == 0


def test_the_mac_voice_is_given_time_to_begin_but_not_for_ever(cocoa, monkeypatch):
    cocoa.synthesiser.isSpeaking.return_value = False
    clock = SimpleNamespace(monotonic=lambda: 100.0)
    monkeypatch.setattr(own_voice, "time", clock)
    voice = MacVoice(Preferences())
    voice.speak("One.")
    assert voice.remaining() > 0
    voice.stop()
    assert voice.remaining() == 0
    voice.speak("Two.")
    clock.monotonic = lambda: 100.0 + own_voice.MAC_BEGIN_TIMEOUT
    assert voice.remaining() == 0


def test_the_mac_voice_comes_back_to_full_volume(cocoa):
    volumes = [1.0]
    cocoa.synthesiser.setVolume_, cocoa.synthesiser.volume = volumes.append, lambda: volumes[-1]
    voice = MacVoice(Preferences())
    for volume in (0.3, 1.0):
        voice.preferences.speech_volume = volume
        voice.speak("One.")
        assert volumes[-1] == volume


def test_an_ordinary_mac_voice_is_chosen_before_a_novelty(cocoa):
    names = ["com.apple.speech.synthesis.voice.Bahh", "com.apple.voice.compact.en-US.Samantha"]
    cocoa.NSSpeechSynthesizer.availableVoices = lambda: names
    cocoa.NSSpeechSynthesizer.attributesForVoice_ = lambda name: {
        "VoiceIdentifier": name,
        "VoiceLocaleIdentifier": "en_US",
    }
    MacVoice(Preferences()).speak("One.")
    assert cocoa.synthesiser.setVoice_.call_args == call(names[1])


def test_the_null_device_is_no_terminal():
    """Only Windows says that it is."""
    with open(os.devnull, encoding="ascii") as nothing:  # noqa: PTH123
        assert not streams.is_terminal(nothing)


@pytest.mark.parametrize(("platform", "raised"), [("win32", BrokenPipeError), ("linux", OSError)])
def test_a_closed_pipe_is_known_by_its_windows_error(monkeypatch, platform, raised):
    class Closed(io.StringIO):
        def write(self, _text):
            raise OSError(errno.EINVAL, "Invalid argument")

    monkeypatch.setattr(streams, "sys", SimpleNamespace(platform=platform))
    with monkeypatch.context() as patch, pytest.raises(OSError, match="Invalid") as caught:
        patch.setattr(sys, "stdout", Closed())
        streams.write("Level 4.")
    assert caught.type is raised


def test_secrets_are_scrolled_away_where_windows_has_no_console(monkeypatch):
    refusal = MagicMock(side_effect=Exception("No Windows console found."))
    monkeypatch.setattr("prompt_toolkit.output.create_output", refusal)
    monkeypatch.setenv("LINES", "30")
    written = []
    wipe_terminal(written.append, plain=False)
    assert written == ["\n" * 30]
