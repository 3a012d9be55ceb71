"""Speaks what has been printed outside a game, for people with no screen reader."""

from collections.abc import Iterable
from contextlib import suppress

from labyrinthus_access.narration.cues import Message
from labyrinthus_access.output.cue_log import CueLog
from labyrinthus_access.output.output import Output
from labyrinthus_access.output.voice import Preferences
from labyrinthus_access.storage.files import home_folder
from labyrinthus_access.storage.profiles import Profile, open_profile
from labyrinthus_access.terminal.devices import preferred
from labyrinthus_access.terminal.scheduling import Inbox

PATIENCE = 60.0


def say_aloud(texts: Iterable[str], profile: Profile | None) -> None:
    """Without a profile, with the voice of the one that was chosen last."""
    profile = profile or open_profile(home_folder(), None)
    settings = profile.kept_settings.settings
    preferences = preferred(settings, profile.sounds_folder, Preferences())
    speech = "text" if settings.speech == "text" else "voice"
    output = Output(speech, preferences, CueLog(None, 0), Inbox().post, sounds=False, audible=True)
    # A screen reader has read the terminal already.
    for text in () if output.reader_running else texts:
        output.say(Message(text))
    # Ctrl+C only cuts the speech short. The command has done its work.
    with suppress(KeyboardInterrupt):
        output.close(PATIENCE)
