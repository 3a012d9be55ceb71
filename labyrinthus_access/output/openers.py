"""Which outputs each choice of speech tries, and what to say when the first ones fail."""

import sys

from labyrinthus_access.narration.language import _, later

from .chain import Chain, Line, Opener
from .own_voice import open_own_voice, start_com
from .readers import Reader
from .sound import Sound
from .voice import OutputFaultError, Preferences, ReaderAsleepError, ReaderShutError, Voice


class OtherReaderError(OutputFaultError):
    """A screen reader such as Narrator is running. It reads the terminal, but takes no messages."""


def open_reader(preferences: Preferences, *, only_if_running: bool) -> Voice:
    """The running screen reader. Speech Dispatcher starts on demand, so it can do without one."""
    readers: list[type[Reader]]
    if sys.platform == "win32":
        from .windows import Jaws, Nvda

        start_com()
        readers, remedy = [Nvda, Jaws], later("Start NVDA or JAWS before the game.")
    elif sys.platform == "darwin":
        from .voiceover import ALLOW_APPLESCRIPT, VoiceOver

        readers, remedy = [VoiceOver], ALLOW_APPLESCRIPT
    else:
        from .dispatcher import SpeechDispatcher, orca_is_running

        readers = [SpeechDispatcher] if not only_if_running or orca_is_running() else []
        remedy = later("Start Orca, or install the speech-dispatcher and python3-speechd packages.")
    for reader in readers:
        try:
            return reader(preferences)
        except ReaderShutError:
            raise
        except Exception:
            continue
    if windows_reader_runs():
        raise OtherReaderError(
            later("The game can't speak through this screen reader."),
            later("To have it read the game, set the output to text only."),
        )
    raise OutputFaultError(later("No screen reader was found."), remedy)


def windows_reader_runs() -> bool:
    """Whether this is Windows, and it knows of any screen reader."""
    if sys.platform == "win32":
        from .windows import any_reader_runs

        return any_reader_runs()
    return False


def openers(speech: str, preferences: Preferences, sound: Sound) -> list[Opener]:
    def running_reader() -> Voice:
        return open_reader(preferences, only_if_running=True)

    def any_reader() -> Voice:
        return open_reader(preferences, only_if_running=False)

    def own_voice() -> Voice:
        return open_own_voice(preferences, sound.open)

    def spare_reader() -> Voice:
        # Speech Dispatcher starts without a sound device too, and is then silent.
        sound.open()
        return any_reader()

    return {
        "auto": [running_reader, own_voice, spare_reader],
        "reader": [any_reader, own_voice],
        "voice": [own_voice, running_reader],
        "text": [],
    }[speech]


def reader_is_running(speech: str, chain: Chain, preferences: Preferences) -> bool:
    """Whether a screen reader would read out what is printed beside the speech."""
    if any(map(_reads_terminal, chain.faults)):
        return True
    if speech != "voice" or chain.line.voice.kind != "voice":
        return chain.line.voice.kind == "reader"
    try:
        Line(lambda: open_reader(preferences, only_if_running=True)).close()
    except OutputFaultError as fault:
        return _reads_terminal(fault)
    return True


def _reads_terminal(fault: OutputFaultError) -> bool:
    running = isinstance(fault, ReaderShutError | OtherReaderError)
    return running and not isinstance(fault, ReaderAsleepError)


def best_place(speech: str, chain: Chain) -> int:
    """The best output worth waiting for. A reader is, if it runs or the player asked for one."""
    is_shut = chain.faults and isinstance(chain.faults[0], ReaderShutError)
    return min(chain.place, 1) if speech == "auto" and not is_shut else 0


def opening_notice(speech: str, chain: Chain, sound: Sound) -> list[str]:
    faults = chain.faults
    # Having no screen reader is no fault when the player didn't ask for one.
    if speech == "auto" and faults and not isinstance(faults[0], ReaderShutError):
        faults = faults[1:]
    parts = [faults[0].notice, chain.in_use()] if faults else []
    if sound.fault and str(sound.fault) not in parts:
        parts += [str(sound.fault), _("The game goes on without sounds.")]
    return parts
