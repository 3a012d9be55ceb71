"""The language in use. Every word that a player hears passes through here."""

import gettext
from collections.abc import Iterable, Mapping

from labyrinthus_access.assets import asset_folder

DOMAIN = "labyrinthus"
LANGUAGES = ("en", "pt", "nl", "es")


def _load(language: str) -> gettext.NullTranslations:
    return gettext.translation(DOMAIN, asset_folder("locales"), [language], fallback=True)


_language = "en"
_catalogue = _load(_language)


def use_language(language: str) -> bool:
    """Switch language. Without a catalogue for it, use English and return False."""
    global _catalogue, _language
    found = language == "en" or bool(gettext.find(DOMAIN, asset_folder("locales"), [language]))
    _language = language if found else "en"
    _catalogue = _load(_language)
    return found


def current_language() -> str:
    return _language


def _(message: str, /, **fields: object) -> str:
    return _catalogue.gettext(message).format(**fields)


def plural(one: str, many: str, count: int, /, **fields: object) -> str:
    return _catalogue.ngettext(one, many, count).format(count=count, **fields)


def in_context(context: str, message: str, /, **fields: object) -> str:
    """A message whose context tells translators what it is for, such as "braille"."""
    return _catalogue.pgettext(context, message).format(**fields)


def later(message: str) -> str:
    """Marks a message in a table. It is translated with ``_`` when it is used."""
    return message


def translated(labels: Mapping[str, str]) -> dict[str, str]:
    """A table of marked messages, in the language in use."""
    return {value: _(label) for value, label in labels.items()}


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
