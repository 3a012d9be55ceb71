import os
import sys
import threading
import time
from types import SimpleNamespace

import pytest

from labyrinthus_access.narration.cues import Earcon, Message
from labyrinthus_access.output import chain, device, dispatcher
from labyrinthus_access.output.earcons import EarconPlayer
from labyrinthus_access.output.speaker import Speaker
from labyrinthus_access.output.voice import OutputFaultError, Preferences, Voice


class Working(Voice):
    kind = "voice"

    def __init__(self):
        super().__init__(Preferences())
        self.spoken = []

    def speak(self, text):
        self.spoken.append(text)


class Dying(Working):
    def speak(self, text):
        raise OSError("gone")


class Hanging(Working):
    def speak(self, text):
        threading.Event().wait(5)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("broken", "cause"),
    [(Dying, "The speech output failed."), (Hanging, "The speech output stopped answering.")],
)
def test_the_next_output_takes_over_says_so_and_loses_no_message(monkeypatch, broken, cause):
    monkeypatch.setattr(chain, "CALL_TIMEOUT", 0.5)
    spare, notices = Working(), []
    outputs = chain.Chain([broken, lambda: spare], Preferences())
    speaker = Speaker(outputs, None, Preferences(), notices.append)
    speaker.say(Message("One."))
    speaker.say(Message("Two."))
    speaker.finish(10)
    assert notices == [f"{cause} Using the game's own voice."]
    assert spare.spoken == [f"{notices[0]} One.", "Two."]


@pytest.mark.parametrize(("lost", "patience"), [(False, 0.1), (True, 60)])
def test_the_words_follow_an_earcon_that_never_ends(monkeypatch, lost, patience):
    monkeypatch.setattr("labyrinthus_access.output.speaker.HELD_UP", patience)
    reader, tracks = Working(), []
    reader.kind = "reader"
    earcons = EarconPlayer(SimpleNamespace(play=tracks.append, lost=lost))
    speaker = Speaker(chain.Chain([lambda: reader], Preferences()), earcons, Preferences(), print)
    speaker.say(Message("One.", earcons=(Earcon("draw-die"),)))
    speaker.say(Message("Two."))
    speaker.finish(10)
    assert tracks[0].remaining > 0
    assert reader.spoken == ["One.", "Two."]


def test_a_reader_waits_for_an_earcon_for_as_long_as_it_moves_on(monkeypatch):
    monkeypatch.setattr("labyrinthus_access.output.speaker.HELD_UP", 0.05)
    # The device takes a little of the sound only at every third look.
    looks = [left / 1000 for left in range(1, 11) for _look in range(3)]

    class Crawling(EarconPlayer):
        remaining = property(lambda _self: looks.pop() if looks else 0.0)

    reader, left_at_speech = Working(), []
    reader.kind, reader.speak = "reader", lambda _text: left_at_speech.append(len(looks))
    earcons = Crawling(SimpleNamespace(play=lambda _track: None))
    speaker = Speaker(chain.Chain([lambda: reader], Preferences()), earcons, Preferences(), print)
    speaker.say(Message("One.", earcons=(Earcon("draw-die"),)))
    speaker.finish(10)
    assert left_at_speech == [0]


def test_with_no_output_left_the_game_goes_on_in_text():
    def missing():
        raise OutputFaultError("Nothing here.")

    outputs = chain.Chain([missing, lambda: 1 / 0], Preferences())
    assert (outputs.line.voice.kind, str(outputs.faults[0])) == ("text", "Nothing here.")


def test_a_stop_drops_what_waits_and_cancels_the_call_back():
    voice, calls = Working(), []
    speaker = Speaker(chain.Chain([lambda: voice], Preferences()), None, Preferences(), print)
    speaker.say(Message("", pause=30))
    speaker.say(Message("Dropped."))
    speaker.when_quiet(calls.append)
    speaker.stop()
    speaker.say(Message("Kept."))
    speaker.finish(10)
    assert (voice.spoken, calls) == (["Kept."], [])


def test_an_output_that_is_closed_in_mid_speech_reports_no_failure(monkeypatch):
    monkeypatch.setattr(chain, "CALL_TIMEOUT", 0.1)
    notices = []
    speaker = Speaker(chain.Chain([Hanging], Preferences()), None, Preferences(), notices.append)
    speaker.say(Message("Goodbye."))
    speaker.finish(0)
    speaker.finish(10)
    assert notices == []


@pytest.mark.skipif(sys.platform != "linux", reason="Speech Dispatcher is for Linux")
def test_a_reader_that_hangs_while_opening_leaves_the_terminal_to_the_game(monkeypatch, capsys):
    connecting, released = threading.Event(), threading.Event()

    def hang(_name):
        connecting.set()
        released.wait(10)
        raise OSError("the backend prints this")

    def opener():
        return dispatcher.SpeechDispatcher(Preferences())

    monkeypatch.setitem(sys.modules, "speechd", SimpleNamespace(SSIPClient=hang))
    opening = threading.Thread(target=chain.Chain, args=([opener], Preferences()))
    opening.start()
    assert connecting.wait(10)
    print("Your turn.")
    released.set()
    opening.join()
    assert capsys.readouterr().out == "Your turn.\n"


def test_two_threads_that_look_for_a_device_leave_the_error_stream_as_it_was(capfd):
    def look():
        for _time in range(200):
            with device._quiet_stderr():
                time.sleep(0)

    threads = [threading.Thread(target=look) for _thread in range(3)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    os.write(2, b"heard")
    assert capfd.readouterr().err == "heard"
