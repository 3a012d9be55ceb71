"""NVDA, JAWS, Narrator and VoiceOver: the library's real classes, over fakes of the system."""

import subprocess
import threading
from queue import SimpleQueue
from types import SimpleNamespace
from unittest.mock import MagicMock, call

import pytest

from labyrinthus_access.narration.cues import Message
from labyrinthus_access.output import chain, mender, openers, voiceover, windows
from labyrinthus_access.output.cue_log import CueLog
from labyrinthus_access.output.output import Output
from labyrinthus_access.output.voice import OutputFaultError, Preferences, ReaderShutError, Voice
from labyrinthus_access.storage.settings import Settings
from labyrinthus_access.terminal import key_loop
from tests.rig import wait_for


def reader_on(platform, monkeypatch):
    monkeypatch.setattr(openers, "sys", SimpleNamespace(platform=platform))
    return openers.open_reader(Preferences(), only_if_running=True)


@pytest.fixture
def launch(system, monkeypatch):
    """Opens the real outputs on a platform. The own voice only notes what it is given."""
    opened = []

    def launch(platform, speech="auto"):
        own = Voice(Preferences())
        own.kind, own.speak = "voice", (spoken := []).append
        monkeypatch.setattr(openers, "sys", SimpleNamespace(platform=platform))
        monkeypatch.setattr(openers, "open_own_voice", lambda *_needs: own)
        monkeypatch.setattr(mender, "WAITS", (0.01,) * 1000)
        log, how = CueLog(None, 0), {"sounds": False, "audible": False}
        output = Output(speech, Preferences(), log, lambda task: task(), **how)
        output.spoken, output.mended = spoken, SimpleQueue()
        output.on_mended = output.mended.put
        opened.append(output)
        return output

    yield launch
    for output in opened:
        output.close(0)


@pytest.fixture
def no_jaws(system):
    system.load_com.side_effect = RuntimeError("class not registered")


def test_nvda_gets_speech_braille_and_silence_and_is_missed_when_it_quits(system, monkeypatch):
    reader = reader_on("win32", monkeypatch)
    reader.speak("Level 4.")
    reader.braille("L4")
    assert reader.remaining() > 0
    reader.stop()
    assert system.nvda.calls[-3:] == [
        ("speakText", "Level 4."),
        ("brailleMessage", "L4"),
        ("cancelSpeech",),
    ]
    system.nvda.running = False
    with pytest.raises(OutputFaultError, match="NVDA is not running"):
        reader.speak("Again.")


@pytest.mark.parametrize("use", [("speak", "One."), ("braille", "One"), ("stop",), ("prove",)])
def test_every_call_notices_that_nvda_sleeps(system, monkeypatch, use):
    reader = reader_on("win32", monkeypatch)
    system.nvda.asleep = True
    with pytest.raises(OutputFaultError, match="NVDA is asleep"):
        getattr(reader, use[0])(*use[1:])


@pytest.mark.parametrize("from_the_start", [True, False])
def test_the_own_voice_speaks_while_nvda_sleeps(system, launch, from_the_start):
    system.nvda.asleep = from_the_start
    output = launch("win32")
    system.nvda.asleep = True
    output.say(Message("Level 4."))
    told = wait_for(lambda: output.spoken, "speech")[0]
    assert told.endswith("Level 4.")
    assert f"{output.notice}{told}".startswith("NVDA is asleep in this window. The NVDA key")
    assert output.reader_running != from_the_start
    system.nvda.asleep = False
    assert output.mended.get(timeout=10) == "Speech is back. Speaking through NVDA."


def test_the_doctor_says_that_nvda_sleeps(system, run, monkeypatch):
    monkeypatch.setattr(openers, "sys", SimpleNamespace(platform="win32"))
    monkeypatch.setattr("labyrinthus_access.cli.doctor.open_own_voice", lambda *_needs: 1 / 0)
    assert "Screen reader: works, through NVDA." in run("doctor").lines
    system.nvda.asleep = True
    told = run("doctor").text
    assert "Screen reader: not available. NVDA is asleep in this window." in told
    assert "Braille: works" not in told


def test_a_new_nvda_sets_the_pace_by_the_real_end_of_its_speech(system, monkeypatch):
    monkeypatch.setattr(windows, "BETWEEN_SENTENCES", 1e-6)
    listener = system.listener
    listener.features.supports_is_speaking, listener.speaking = True, False
    reader = reader_on("win32", monkeypatch)
    reader.speak("word " * 200)
    wait_for(lambda: reader.remaining() == windows.POLL, "the library to load")
    listener.speaking = True
    assert reader.remaining() == windows.POLL
    listener.speaking = False
    wait_for(lambda: reader.remaining() == 0, "the end, a minute before the estimate")
    reader.preferences.rate, listener.speaking = 10**9, True
    reader.speak("slow")
    assert reader.remaining() == windows.POLL
    del listener.speaking
    assert reader.remaining() < 0.001


def test_the_answer_to_a_caret_key_is_cancelled_only_while_nvda_is_there(system, monkeypatch):
    monkeypatch.setattr(windows, "HUSH_TIMEOUT", 10)
    caret = windows.CaretHush()
    assert (caret.hush(), system.nvda.calls) == (True, [("cancelSpeech",)])
    system.nvda.running = False
    assert not caret.hush()


def test_jaws_is_found_without_nvda_and_a_name_stays_out_of_its_script(system, monkeypatch):
    system.nvda.running = False
    reader = reader_on("win32", monkeypatch)
    reader.braille('A"na\\')
    reader.stop()
    assert system.jaws.method_calls[-2:] == [
        call.RunFunction('BrailleString("A\'na/")'),
        call.StopSpeech(),
    ]
    system.jaws.SayString.return_value = system.jaws.RunFunction.return_value = False
    for use in (reader.speak, reader.braille):
        with pytest.raises(OutputFaultError, match="JAWS did not take the message"):
            use("One.")


def test_a_com_error_in_one_backend_only_rules_that_one_out(system, no_jaws, monkeypatch):
    assert reader_on("win32", monkeypatch).name == "NVDA"
    system.nvda.running = False
    with pytest.raises(OutputFaultError, match="No screen reader"):
        reader_on("win32", monkeypatch)


@pytest.mark.parametrize("speech", ["auto", "voice", "reader"])
@pytest.mark.parametrize("sign", [{"reader_flag": True}, {"mutexes": ["NarratorRunning"]}, {}])
def test_any_reader_that_windows_knows_of_counts(system, no_jaws, launch, speech, sign):
    system.nvda.running = False
    vars(system).update(sign)
    output = launch("win32", speech)
    assert (output.kind, output.reader_running) == ("voice", bool(sign))
    assert ("can't speak through this" in output.notice) == (speech == "reader" and bool(sign))


def test_voiceover_is_silenced_by_its_own_call(system, monkeypatch):
    reader = reader_on("darwin", monkeypatch)
    reader.speak("[[rate 1]] Ana")
    reader.stop()
    assert system.appscript.app().output.call_args_list == [call("rate 1   Ana"), call("")]


def test_voiceover_is_not_trusted_without_its_permission(system, monkeypatch):
    reader = reader_on("darwin", monkeypatch)
    system.allowed.unlink()
    for use in (lambda: reader.speak("Level 4."), lambda: reader_on("darwin", monkeypatch)):
        with pytest.raises(ReaderShutError) as caught:
            use()
        assert "allow AppleScript" in caught.value.notice
    system.appscript.app().isrunning.return_value = False
    with pytest.raises(OutputFaultError, match="No screen reader"):
        reader_on("darwin", monkeypatch)


@pytest.mark.parametrize(
    ("complaint", "setting"),
    [(b"", "VoiceOver Utility"), (b"Not authorized to send Apple events. (-1743)", "Automation")],
)
def test_voiceover_is_reached_by_script_when_appscript_lacks_its_commands(
    system, monkeypatch, complaint, setting
):
    del system.appscript.app().output
    reader = reader_on("darwin", monkeypatch)
    osascript = MagicMock(return_value=SimpleNamespace(returncode=0, stderr=complaint))
    monkeypatch.setattr(subprocess, "run", osascript)
    reader.speak('-1 for "Zoë"')
    reader.stop()
    assert [called.args[0][2:] for called in osascript.call_args_list] == [
        [voiceover.SCRIPT, ' -1 for "Zoë"'],
        [voiceover.SCRIPT, ""],
    ]
    osascript.return_value.returncode = 1
    with pytest.raises(OutputFaultError) as caught:
        reader.speak("Again.")
    assert setting in caught.value.notice


def test_a_refused_automation_prompt_is_told_once_and_voiceover_stays_away(system, launch):
    refusal = type("CommandError", (Exception,), {"errornumber": -1743})
    speak = system.appscript.app().output
    speak.side_effect = refusal("Command failed: OSERROR: -1743")
    output = launch("darwin")
    output.say(Message("Level 4."))
    wait_for(lambda: speak.call_count > 10, "more tries")
    assert output.mended.empty()
    assert output.spoken == [
        "macOS does not let this terminal control VoiceOver. Allow it in System Settings, under "
        "Privacy and Security, and then Automation. Using the game's own voice. Level 4."
    ]
    speak.side_effect = None
    assert output.mended.get(timeout=10) == "Speech is back. Speaking through VoiceOver."


def test_an_open_automation_prompt_is_no_hang(system, launch, monkeypatch):
    monkeypatch.setattr(voiceover, "ANSWER_TIMEOUT", 0.2)
    answered, app = threading.Event(), system.appscript.app()
    app.output.side_effect = lambda _text: answered.wait(20)
    output = launch("darwin")
    output.say(Message("Level 4."))
    assert wait_for(lambda: output.spoken, "speech")[0].startswith("macOS may be asking whether")
    wait_for(lambda: app.isrunning.call_count > 10, "more tries")
    assert app.output.call_count == 1
    answered.set()
    assert output.mended.get(timeout=10) == "Speech is back. Speaking through VoiceOver."


def test_an_output_that_keeps_failing_is_tried_ever_less_often(monkeypatch):
    clock = SimpleNamespace(now=1000)
    monkeypatch.setattr(chain, "time", SimpleNamespace(monotonic=lambda: clock.now))
    outputs, waits = chain.Chain([lambda: Voice(Preferences())], Preferences()), []
    for _failure in range(5):
        outputs.fall_back(outputs.line)
        wait_for(lambda: not outputs._workers[0].alive, "its thread to end")
        start = clock.now
        while not outputs.climb(0):
            clock.now += 1
        waits.append(clock.now - start)
    assert waits == [0, 5, 15, 60, 300]


def test_arrows_hush_nvda_before_they_are_answered_except_in_a_typed_line(system, monkeypatch):
    monkeypatch.setattr(windows, "HUSH_TIMEOUT", 10)
    monkeypatch.setattr(key_loop, "sys", SimpleNamespace(platform="win32"))
    shell = SimpleNamespace(settings=Settings(), press=system.nvda.calls.append)
    outlet = MagicMock(typing=False)
    press = key_loop.key_handler(shell, outlet)
    press("up"), press("w")
    outlet.typing = True
    press("left")
    assert system.nvda.calls == [("cancelSpeech",), "up", "w", "left"]
    assert outlet.nudge_cursor.call_count == 1
