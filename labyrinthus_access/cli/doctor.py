"""The ``doctor`` command: which outputs work here, and how to mend the others."""

import sys
import tempfile
from collections.abc import Callable, Iterator
from contextlib import closing, suppress

from labyrinthus_access.narration.cues import joined
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import cause_of
from labyrinthus_access.output.chain import Line
from labyrinthus_access.output.device import SoundDevice
from labyrinthus_access.output.openers import open_reader
from labyrinthus_access.output.own_voice import open_own_voice
from labyrinthus_access.output.voice import BusyError, OutputFaultError, Preferences, Voice
from labyrinthus_access.storage.profiles import Profile
from labyrinthus_access.ui.settings.checks import checked

from .aloud import say_aloud
from .streams import is_terminal, write


def doctor(profile: Profile) -> None:
    findings = []
    for finding in (*_outputs(), *_storage(profile)):
        write(f"{finding}\n")
        findings.append(finding)
    if is_terminal(sys.stdout):
        say_aloud(findings, profile)


def _works(part: str, name: str) -> str:
    return _("{part}: works, through {name}.", part=part, name=name)


def _fails(part: str, fault: OutputFaultError) -> str:
    return joined((_("{part}: not available.", part=part), str(fault), fault.remedy))


def _try_voice(opener: Callable[[], Voice]) -> Voice | OutputFaultError:
    try:
        with closing(Line(opener)) as line:
            with suppress(BusyError):
                line.call(lambda voice: voice.prove())
            return line.voice
    except OutputFaultError as fault:
        return fault


def _verdict(part: str, found: Voice | SoundDevice | OutputFaultError) -> str:
    return _fails(part, found) if isinstance(found, OutputFaultError) else _works(part, found.name)


def _outputs() -> Iterator[str]:
    device: SoundDevice | OutputFaultError
    try:
        device = SoundDevice(lambda: None, Preferences())
    except OutputFaultError as fault:
        device = fault

    def open_device() -> SoundDevice:
        if isinstance(device, OutputFaultError):
            raise device
        return device

    yield _verdict(_("Sound"), device)
    yield _verdict(
        _("The game's own voice"), _try_voice(lambda: open_own_voice(Preferences(), open_device))
    )
    if isinstance(device, SoundDevice):
        device.close()
    reader = _try_voice(lambda: open_reader(Preferences(), only_if_running=False))
    yield _verdict(_("Screen reader"), reader)
    if route := isinstance(reader, Voice) and reader.braille_route():
        yield _works(_("Braille"), route)
    else:
        yield _(
            "Braille: messages need NVDA, JAWS, or BRLTTY with python3-brlapi. Without them, "
            "add --speech text and let the display follow the terminal."
        )
    yield _("Text: always works, with --speech text.")


def _storage(profile: Profile) -> Iterator[str]:
    home = profile.folder
    try:
        home.mkdir(parents=True, exist_ok=True)
        tempfile.TemporaryFile(dir=home).close()
    except OSError as error:
        yield _(
            "Saving: not available in {path}: {cause}. Set LABYRINTHUS_HOME to another folder.",
            path=home,
            cause=cause_of(error),
        )
    else:
        yield _("Saving: works, in {path}", path=home)
    yield from checked(profile)
