"""The language in use. Every word that a player hears passes through here.

It is a context variable, which a shell sets for as long as it is at work. So shells in different
languages can share a process, and a new thread has to be told which language it works in.
"""

import gettext
import os
import re
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache
from importlib import import_module

from labyrinthus_access.assets import asset_folder

DOMAIN = "labyrinthus"
LANGUAGES = {"en": "English", "pt": "Português", "nl": "Nederlands", "es": "Español"}
"""Each with its name for itself."""

TIE = "\u203f"
"""In a translation, it ties a preposition to a field whose article it may merge with."""

_language = ContextVar("language", default="en")


@cache
def _catalogue(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, asset_folder("locales"), [language], fallback=True)


def system_language() -> str:
    """The first of the system's languages that the game speaks, or else English."""
    names = ("LC_ALL", "LC_MESSAGES", "LANG")
    tags = [*os.environ.get("LANGUAGE", "").split(":")]
    tags += list(filter(None, map(os.environ.get, names)))[:1]
    if sys.platform == "win32":
        import ctypes
        import locale

        tags.append(
            locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
        )
    return _first_known(tags) or _first_known(mac_languages()) or "en"


def _first_known(tags: Iterable[str]) -> str:
    codes = (re.split("[-_.@]", tag)[0].lower() for tag in tags)
    return next((code for code in codes if code in LANGUAGES), "")


def mac_languages() -> list[str]:
    """Those chosen in System Settings, which a terminal needn't pass on. Elsewhere, none."""
    if sys.platform == "darwin":
        with suppress(ImportError):
            return list(map(str, import_module("Foundation").NSLocale.preferredLanguages()))
    return []


def language_meant(setting: str, device: str = "") -> str:
    """The language that a setting names, or for "auto" the device's, or else the system's."""
    return setting if setting in LANGUAGES else device or system_language()


def use_language(setting: str) -> None:
    """Change the language until the end of the ``speaking`` block, or else of the thread."""
    _language.set(language_meant(setting))


@contextmanager
def speaking(language: str) -> Iterator[None]:
    """Use this language within the block, and the earlier one again after it."""
    earlier = _language.set(language)
    try:
        yield
    finally:
        _language.reset(earlier)


def current_language() -> str:
    """The code of the language in use."""
    return _language.get()


def _filled(template: str, fields: Mapping[str, object]) -> str:
    text = template.format(**fields)
    if TIE not in template:
        return text
    # Translators: the words that merge where a message has the sign ‿ between them, such as
    # "de o=do, de a=da". Write "none" if there are none.
    pairs = (pair.strip().partition("=") for pair in in_context("contractions", "none").split(","))
    merged = {apart: whole for apart, _equals, whole in pairs}

    def merge(found: re.Match[str]) -> str:
        word = merged.get(f"{found[1].lower()} {found[2]}", f"{found[1]} {found[2]}")
        return word[0].upper() + word[1:] if found[1][0].isupper() else word

    return re.sub(rf"(\w+){TIE}(\w+)", merge, text).replace(TIE, " ")


def _(message: str, /, **fields: object) -> str:
    return _filled(_catalogue(_language.get()).gettext(message), fields)


def plural(one: str, many: str, count: int, /, **fields: object) -> str:
    return _filled(
        _catalogue(_language.get()).ngettext(one, many, count), {"count": count, **fields}
    )


def in_context(context: str, message: str, /, **fields: object) -> str:
    """A message whose context tells translators what it is for, such as "braille"."""
    return _filled(_catalogue(_language.get()).pgettext(context, message), fields)


def later(message: str) -> str:
    """Marks a message in a table. It is translated with ``_`` when it is used."""
    return message


def translated(labels: Mapping[str, str]) -> dict[str, str]:
    """A table of marked messages, in the language in use."""
    return {value: _(label) for value, label in labels.items()}


def tenths(number: float) -> str:
    """The number with one decimal, as the language writes it."""
    whole, tenth = divmod(round(10 * number), 10)
    return in_context("decimal", "{whole}.{tenth}", whole=whole, tenth=tenth)


def either(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return _("{others} or {last}", others=", ".join(others), last=last) if others else last


def together(items: Iterable[object]) -> str:
    *others, last = map(str, items)
    return _("{others} and {last}", others=", ".join(others), last=last) if others else last


def sentence(*phrases: str) -> str:
    """Phrases joined by commas, with a capital and a full stop."""
    text = ", ".join(phrase for phrase in phrases if phrase)
    return f"{text[:1].upper()}{text[1:]}."
