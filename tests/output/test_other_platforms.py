"""The Windows and macOS outputs: the libraries' real classes, over fakes of the system's side."""

import errno
import io
import os
import sys
import wave
from types import SimpleNamespace
from unittest.mock import MagicMock, call

import pytest

from labyrinthus_access.cli import streams
from labyrinthus_access.narration import language
from labyrinthus_access.narration.language import use_language
from labyrinthus_access.output import own_voice
from labyrinthus_access.output.own_voice import MacVoice, SapiVoice
from labyrinthus_access.output.voice import Preferences
from labyrinthus_access.terminal.wipe import wipe_terminal


def sapi_token(name, **attributes):
    return SimpleNamespace(Id=name, GetDescription=name.title, GetAttribute=attributes.__getitem__)


def fake_sapi(system, *tokens, added=()):
    sapi, stream, spoken = MagicMock(), MagicMock(), []
    sapi.Voice, sapi.GetVoices = tokens[0], lambda: tokens

    def speak(text):
        spoken.append(text)
        with wave.open(stream.Open.call_args.args[0], "wb") as file:
            file.setparams((1, 2, 22050, 0, "NONE", ""))
            file.writeframes(b"\x00\x10" * 2205)

    sapi.Speak = speak
    category = MagicMock()
    category.EnumerateTokens = lambda: added if "_OneCore" in category.SetId.call_args[0][0] else ()
    system.comtypes.client.CreateObject = getattr(system, "comtypes.client").CreateObject = {
        "SAPI.SPVoice": sapi,
        "SAPI.SPFileStream": stream,
        "SAPI.SpObjectTokenCategory": category,
    }.get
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


def test_a_voice_that_was_added_in_windows_settings_is_found_and_used(system):
    added = [sapi_token("maria", Language="416")]
    sapi, _spoken = fake_sapi(system, sapi_token("zira", Language="409"), added=added)
    use_language("pt")
    voice = SapiVoice(Preferences(), MagicMock())
    voice.speak("Nível 4.")
    assert (voice.voices(), sapi.Voice.Id) == ({"maria": "Maria"}, "maria")
    assert not voice.lacks_language()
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
    # As on macOS 15.
    cocoa.synthesiser.voice.return_value = ""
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


@pytest.mark.parametrize(
    ("default", "spoken", "chosen"),
    [
        ("Daniel", "en", None),
        ("Daniel", "nl", "Xander"),
        ("Siri", "nl", None),
        ("Siri", "en", "Ava"),
    ],
)
def test_the_macs_own_voice_is_used_if_it_speaks_the_language(
    cocoa, monkeypatch, default, spoken, chosen
):
    """The computer is set to Dutch, and Siri's voice is in no list."""
    monkeypatch.setattr(language, "sys", SimpleNamespace(platform="darwin"))
    cocoa.NSLocale.preferredLanguages.return_value = ["nl-NL"]
    voices = {"Ava": "en_US", "Daniel": "en_GB", "Xander": "nl_NL"}
    cocoa.NSSpeechSynthesizer.availableVoices = lambda: list(voices)
    cocoa.NSSpeechSynthesizer.defaultVoice = lambda: default
    cocoa.NSSpeechSynthesizer.attributesForVoice_ = lambda name: {
        "VoiceIdentifier": name,
        "VoiceLocaleIdentifier": voices[name],
    }
    use_language(spoken)
    MacVoice(Preferences()).speak("One.")
    assert cocoa.synthesiser.setVoice_.call_args == call(chosen)


def test_the_macs_language_is_used_where_the_terminal_names_none(cocoa, monkeypatch):
    monkeypatch.setattr(language, "sys", SimpleNamespace(platform="darwin"))
    for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        monkeypatch.setenv(name, "")
    cocoa.NSLocale.preferredLanguages.return_value = ["fr-FR", "pt-BR", "en-US"]
    assert language.system_language() == "pt"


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
