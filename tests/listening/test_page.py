"""The page in a real Chromium window: under the real Orca, and with its own voice and earcons."""

import os
import time
from contextlib import closing

import pytest

from tests.conftest import require
from tests.rig import wait_for
from tests.rig.browser import FLAGS, Visitor, launch

ORCAS_OWN = {"space", "return", "t", "w", "l", "tab", "left shift", ""}


def test_orca_says_each_message_once_and_in_order_also_when_it_repeats(
    served, sound_server, speech_server
):
    from tests.rig.desktop import PROGRAMS, Desktop

    require(*PROGRAMS, "chromium")
    with closing(Desktop(sound_server, speech_server)) as desktop:
        wait_for(lambda: "Screen reader on." in speech_server.asked(), "Orca", timeout=60)
        desktop.open_browser(f"{served.address}?game=labyrinthus&seed=1", *FLAGS)
        wait_for(lambda: any("Space draws" in t for t in speech_server.asked()), "the page", 90)
        wait_for(lambda: "Focus mode" in speech_server.asked(), "Orca to hand over the keys")
        start, expected = len(speech_server.asked()), []

        def spoken():
            return [text for text in speech_server.asked()[start:] if text not in ORCAS_OWN]

        def press(key, *words):
            expected.extend(words)
            desktop.key(key)
            wait_for(lambda: spoken().count(words[-1]) >= expected.count(words[-1]), words[-1])

        def is_at(name):
            """Asks with Orca's key for "Where am I?"."""
            count = len(spoken())
            desktop.key("KP_Enter")
            return name in " ".join(wait_for(lambda: spoken()[count:], "Orca's answer"))

        # In browse mode, Orca would take T and L for tables and lists.
        for key in "ttlll":
            press(key, "Your turn.")
        press("space", "4. No move.", "Bolt, 4. No move. Your turn.")
        press("space", "5. No move.", "Bolt, 5. No move. Your turn.")
        for key in "ww":
            press(key, "2 pieces: waiting outside.")
        assert [
            text for text in spoken() if not text.startswith(("Loading", "Finished"))
        ] == expected

        # A button works too, and the keys come back with the focus.
        desktop.key("Tab")
        # Orca takes the play area for another document, and is silent for the first focus that it
        # handles outside. A Tab that came before it had done so would be the silent one instead.
        wait_for(lambda: is_at("Previous"), "Orca to follow the focus")
        press("Tab", "Draw push button.", "Browse mode")
        press("Return", "3. No move.", "Bolt, 3. No move. Your turn.")
        press("shift+Tab", "Previous push button grayed.")
        press("shift+Tab", "Play area embedded.", "Focus mode")
        press("t", "Your turn.")
        assert spoken().count("Bolt, 3. No move. Your turn.") == 1


@pytest.fixture
def listener(served, playwright, sound_server, speech_server):
    env = os.environ | sound_server.env | speech_server.env
    how = {"env": env, "ignore_default_args": ["--mute-audio"]}
    with closing(launch(playwright, "--enable-speech-dispatcher", **how)) as browser:
        yield Visitor(browser, served.address, hurried=False)


def test_the_browsers_voice_speaks_once_and_the_bot_waits_for_it(listener, speech_server):
    ana = listener.open(speech=None)
    ana.page.wait_for_function("() => speechSynthesis.getVoices().length", timeout=60_000)
    ana.key("Enter")
    wait_for(lambda: any("Main menu" in text for text in speech_server.asked()), "the voice")
    ana.open("?game=labyrinthus&seed=1", speech=None)
    ana.key("Space")
    ana.page.wait_for_function("() => document.body.innerText.includes('Bolt, 4')")
    wait_for(lambda: "Your turn." in speech_server.asked(), "the bot's turn")
    assert speech_server.asked()[-3:] == ["4. No move.", "Bolt, 4. No move.", "Your turn."]
    assert ana.heard() == []


def test_an_earcon_comes_from_its_side_of_the_board(listener, recorder):
    ana = listener.open("?game=labyrinthus&seed=1", speech="No speech")
    ana.page.wait_for_function(
        "() => performance.getEntriesByName(new URL('sounds/win.wav', location)).length"
    )
    for square, louder in (("a1", 0), ("e1", 1)):
        recorder.wait_for_silence(0.3)
        start = time.monotonic()
        ana.use(ana.spot(square))
        recorder.first_sound(start)
        recorder.wait_for_silence(0.3)
        peaks = [max(map(abs, channel)) for channel in recorder.channels(start)]
        assert peaks[louder] > 3 * peaks[1 - louder]
