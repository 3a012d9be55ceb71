"""The voices that Windows and macOS have installed, and the choice among them."""

import importlib
import locale
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from labyrinthus_access.narration.language import current_language, mac_languages

from .voice import Preferences

ONECORE_VOICES = r"HKEY_LOCAL_MACHINE\SOFTWARE\Microsoft\Speech_OneCore\Voices"
"""Those that are added in Windows Settings. SAPI can use them, but doesn't list them."""

MAC_DEFAULT = ""
"""How pyttsx3 names the system voice. It may be one that no list has, such as Siri's."""


class Installed(NamedTuple):
    id: str
    name: str
    languages: list[str]


def sapi_voices(engine: Any) -> Iterator[Installed]:
    """pyttsx3's own list fails whole if one voice has two languages, or no age or gender."""
    driver, known = engine.proxy._driver, dict[str, Any]()
    tokens = list(driver._tts.GetVoices())
    with suppress(Exception):
        create = importlib.import_module("comtypes.client").CreateObject
        category = create("SAPI.SpObjectTokenCategory")
        category.SetId(ONECORE_VOICES, False)
        tokens += category.EnumerateTokens()
    find = driver._tokenFromId
    driver._tokenFromId = lambda name: known[name] if name in known else find(name)
    for token in tokens:
        with suppress(Exception):
            known[token.Id] = token
            codes = (int(code, 16) for code in token.GetAttribute("Language").split(";") if code)
            # The low ten bits are the language. The table knows it only along with a country.
            tags = [locale.windows_locale.get(code & 0x3FF | 0x400, "") for code in codes]
            yield Installed(token.Id, token.GetDescription(), tags)


def mac_voices(engine: Any) -> list[Installed]:
    """The system voice comes first, and those that sing, whisper or bleat come last."""
    found = (
        Installed(str(voice.id), str(voice.name), [str(tag) for tag in voice.languages])
        for voice in engine.getProperty("voices")
    )
    listed = sorted(found, key=lambda voice: not voice.id.startswith("com.apple.voice."))
    default = str(importlib.import_module("AppKit").NSSpeechSynthesizer.defaultVoice())
    tags = next((voice.languages for voice in listed if voice.id == default), mac_languages()[:1])
    return [Installed(MAC_DEFAULT, "", tags), *listed]


class SystemEngine:
    """A pyttsx3 engine that is driven by hand, since runAndWait speaks only once on Windows."""

    def __init__(
        self,
        driver: str,
        preferences: Preferences,
        list_voices: Callable[[Any], Iterable[Installed]],
    ) -> None:
        import pyttsx3

        self.engine = pyttsx3.Engine(driver)
        self._preferences = preferences
        self._errors: list[Exception] = []
        self.engine.connect("error", lambda exception, **_details: self._errors.append(exception))
        self.engine.startLoop(False)
        self.engine.iterate()
        self._default = str(self.engine.getProperty("voice") or MAC_DEFAULT)
        self._installed: list[Installed] = []
        # The default voice works without the list.
        with suppress(Exception):
            self._installed = list(list_voices(self.engine))
        self._applied: tuple[object, ...] | None = None

    @property
    def lacks_language(self) -> bool:
        return bool(self._installed) and not self._suitable

    @property
    def voices(self) -> dict[str, str]:
        return {name: label for name, label in self._suitable.items() if name != MAC_DEFAULT}

    @property
    def _suitable(self) -> dict[str, str]:
        return {
            voice.id: voice.name
            for voice in self._installed
            if any(tag.lower().startswith(current_language()) for tag in voice.languages)
        }

    def run(self, command: Callable[[], object]) -> None:
        """Run a command with the listener's voice and rate, and raise what pyttsx3 swallows."""
        preferences = self._preferences
        # The macOS voice keeps a pitch that was set in the text, until it is chosen anew.
        wanted = (preferences.voice, preferences.rate, preferences.pitch, current_language())
        if wanted != self._applied:
            suitable = self._suitable
            names = (n for n in (wanted[0], self._default, *suitable) if n in suitable)
            self.engine.setProperty("voice", next(names, self._default) or None)
            self.engine.setProperty("rate", wanted[1])
            self._applied = wanted
        command()
        if self._errors:
            raise self._errors.pop()
