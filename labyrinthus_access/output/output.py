"""The one door to speech, braille and sound. Only opening and closing it wait for a device."""

import threading
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from labyrinthus_access.core.scheduler import Task
from labyrinthus_access.narration.cues import Earcon, Message, joined
from labyrinthus_access.narration.language import _, speaking

from .chain import Chain, Line
from .cue_log import CueLog
from .earcons import EarconPlayer
from .mender import Mender
from .openers import best_place, openers, opening_notice, reader_is_running
from .own_voice import RenderedVoice
from .sound import Sound
from .speaker import Speaker
from .voice import OutputFaultError, Preferences


class Output:
    def __init__(
        self,
        speech: str,
        preferences: Preferences,
        log: CueLog,
        post: Callable[[Task], None],
        *,
        sounds: bool,
        audible: bool,
    ) -> None:
        """Open the outputs. ``post`` hands a task from their threads to the interface's.

        Without ``audible``, earcons are logged but no device plays them.
        """
        self.speech = speech
        """The choice of output that was last asked for."""

        self.preferences = preferences
        self.on_notice: Callable[[str, bool], None] = lambda _text, _spoken: None
        """Told when an output fails during play, and whether that has been said aloud."""

        self.on_mended: Callable[[str], None] = lambda _text: None
        """Told when an output works again."""

        self._post = post
        self._log = log
        self._sounds = sounds
        self.sound = Sound(preferences, lambda: self._hand_over(self._lost_device))
        self._audible = audible
        self._opening = threading.RLock()
        self._reopened = threading.Event()
        self._reopened.set()
        self._mender = Mender(self._mend)
        self._open(speech)
        self._speaker = Speaker(self._chain, self._earcon_player(), preferences, self._fell_back)
        self.notice = self._opening_notice(speech)
        """What the player should know about the outputs at the start, or nothing."""

        self._mend_if_need_be()

    def _open(self, speech: str) -> None:
        chain = Chain(openers(speech, self.preferences, self.sound), self.preferences)
        self.reader_running = reader_is_running(speech, chain, self.preferences)
        self._chain, self._best = chain, best_place(speech, chain)

    def _opening_notice(self, speech: str) -> str:
        return joined((*opening_notice(speech, self._chain, self.sound), self.unmet()))

    def _earcon_player(self) -> EarconPlayer | None:
        with suppress(OutputFaultError):
            if self._sounds and self._audible:
                return EarconPlayer(self.sound.open())
        return None

    def _hand_over(self, task: Task) -> None:
        """Run a task on the interface's thread, in the listener's language."""

        def run() -> None:
            with speaking(self.preferences.language):
                task()

        self._post(run)

    @property
    def _all_well(self) -> bool:
        return not self.sound.down and self._chain.place <= self._best

    def _mend_if_need_be(self) -> None:
        if not self._all_well:
            self._mender.wake()

    def _mend(self) -> bool:
        """Runs on the mender's thread. Returns whether all is well."""
        with self._opening, speaking(self.preferences.language):
            if self.sound.down and isinstance(self._chain.line.voice, RenderedVoice):
                return False  # It has yet to notice, and can then be opened on the new device.
            if sound_is_back := self.sound.down and self.sound.reopen():
                self._speaker.earcons = self._earcon_player()
            replaced, all_well = self._chain.climb(self._best), self._all_well
        if replaced or sound_is_back:
            self._hand_over(partial(self._mended, replaced))
        return all_well

    def _mended(self, replaced: Line | None) -> None:
        self.reader_running |= self.kind == "reader"
        if replaced:
            self._speaker.between_messages(replaced.close)
        text = joined((_("Speech is back."), self._chain.in_use())) if replaced else ""
        self.on_mended(joined((text or _("Sound is back."), self.unmet())))

    def must_reopen(self, speech: str) -> bool:
        """Whether this output, or the preferred sound device, isn't the one in use."""
        device = self.sound.device
        settled = self._reopened.is_set() and not (device and device.must_move)
        return speech != self.speech or not settled

    def reopen(self, speech: str, done: Callable[[str], None]) -> threading.Event:
        """Move to this output and the preferred device. What is said meanwhile waits for them.

        ``done`` is given what the player should know. The event is set once that is on its way.
        """
        switching, self.speech = speech != self.speech, speech
        self._reopened = reopened = threading.Event()

        def work() -> None:
            with self._opening:
                if self.sound.device:
                    self.sound.device.follow_preferences()
                if switching:
                    self._chain.line.close()
                    self._open(speech)
                    self._speaker.chain, self._speaker.earcons = self._chain, self._earcon_player()
                notice = self._opening_notice(speech) if switching else self.unmet()
            self._mend_if_need_be()
            self._hand_over(partial(done, notice))
            reopened.set()

        if switching:
            self.stop()
        self._speaker.between_messages(work)
        return reopened

    def unmet(self) -> str:
        """Which of the listener's wishes can't be met, or nothing."""
        parts = []
        if self.sound.device and self.sound.device.missing:
            parts.append(_("The chosen sound device isn't there, so another is used."))
        if self._chain.line.voice.lacks_language():
            parts.append(
                _("This computer has no voice for this language. Add one in its speech settings.")
            )
        return joined(parts)

    @property
    def sounding(self) -> bool:
        """Whether earcons can be heard."""
        return self._speaker.earcons is not None and self.preferences.volume > 0

    def _fell_back(self, notice: str) -> None:
        self._log.write("speech", notice)
        self._hand_over(lambda: self.on_notice(notice, True))
        self._mender.wake()

    def _lost_device(self) -> None:
        self.on_notice(_("The sound device stopped working."), False)
        self._mender.wake()

    @property
    def kind(self) -> str:
        """The output in use now: reader, voice or text. Text has nothing to open."""
        return "text" if self.speech == "text" else self._chain.line.voice.kind

    def voices(self) -> dict[str, str]:
        return self._chain.line.voice.voices()

    def say(self, cue: Message) -> None:
        """Play its earcons, speak its text, and show its braille, which is a single page."""
        earcons = self.log_earcons(cue.earcons)
        if cue.text:
            self._log.write("speech", cue.text)
        if cue.braille:
            self._log.write("braille", cue.braille)
        self._speaker.say(cue._replace(earcons=earcons))

    def log_earcons(self, earcons: tuple[Earcon, ...]) -> tuple[Earcon, ...]:
        """Log and return the earcons, unless this run has no sounds."""
        earcons = earcons if self._sounds else ()
        for earcon in earcons:
            self._log.write("earcon", earcon.name)
        return earcons

    def stop(self) -> None:
        self._speaker.stop()
        if self.sound.device:
            self.sound.device.hush()
        self._log.write("stop", "")
        self._mend_if_need_be()

    def when_quiet(self, task: Task, delay: float = 0.0) -> None:
        """Run the task in the interface's thread once all is said, unless a stop comes first."""

        def hand_over(cut: threading.Event) -> None:
            self._post(lambda: None if cut.is_set() else task())

        if delay:
            self._speaker.say(Message("", pause=delay))
        self._speaker.when_quiet(hand_over)

    def close(self, patience: float) -> None:
        """Finish speaking, for at most this many seconds, and let go of the devices."""
        self._mender.close()
        silent = self.kind == "text" and self._reopened.is_set()
        try:
            self._speaker.finish(0 if silent else patience)
        finally:
            self._chain.line.close()
            if self.sound.device:
                self.sound.device.close()
