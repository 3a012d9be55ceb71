"""The messages that a page may send. docs/protocol.md describes both directions."""

import json
import re
from collections.abc import Callable, Mapping
from typing import Any

from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError

VERSION = 1
MESSAGE_LIMIT = 16_000
UPLOAD_LIMIT = 200_000
LONGEST_MESSAGE = UPLOAD_LIMIT * 4 // 3 + MESSAGE_LIMIT
"""An upload, in base 64."""

SECRET = re.compile("[0-9a-f]{32}")
"""128 random bits, which name a browser, a page or a download."""

NAMED_KEYS = (
    *("space", "enter", "escape", "backspace", "delete"),
    *("up", "down", "left", "right", "home", "end", "pageup", "pagedown"),
)
BUTTONS = ("main", "previous", "next", "back", "item", "less", "more", "tool")
STEADY_BUTTONS = ("repeat", "help", "zoom")

Json = dict[str, Any]
Check = Callable[[Any], object]


class ProtocolError(RefusalError):
    """What no page of this release sends. The connection ends, and the code says why."""

    def __init__(self, code: str, text: str) -> None:
        super().__init__(text)
        self.code = code


def _of(kind: type) -> Check:
    return lambda value: type(value) is kind


def _among(*values: str) -> Check:
    return lambda value: value in values


def _number(least: int = 0, most: int = 2**53) -> Check:
    return lambda value: type(value) is int and least <= value <= most


def _is_texts(value: Any) -> bool:
    return type(value) is list and all(map(_of(str), value))


def _is_link(value: Any) -> bool:
    return type(value) is dict and _is_texts(list(value.values()))


def _is_key(value: Any) -> bool:
    return value in NAMED_KEYS or (type(value) is str and len(value) == 1 and value.isprintable())


_HELLO: dict[str, Check] = {
    "page": lambda value: type(value) is str and SECRET.fullmatch(value),
    "heard": _number(-1),
    "link": _is_link,
    "bookmark": _is_link,
    "languages": _is_texts,
    "offset": _number(-1439, 1439),
    "buttons": _of(bool),
    "clipboard": _of(bool),
}
_INPUTS: dict[str, dict[str, Check]] = {
    "key": {"key": _is_key, "shift": _of(bool)},
    "line": {"text": _of(str)},
    "button": {"name": _among(*BUTTONS, *STEADY_BUTTONS), "index": _number(), "screen": _number()},
    "spot": {"name": _of(str), "how": _among("over", "tap", "click")},
    "quiet": {"cue": _number()},
    "hush": {},
    "speech": {"value": _among("reader", "voice", "text")},
    "voices": {"names": _is_texts},
    "failed": {"what": _among("voice", "clipboard", "file")},
    "upload": {"size": _number(), "data": _of(str)},
}
FIELDS: Mapping[str, Mapping[str, Check]] = {
    "hello": _HELLO,
    "ping": {},
    **{kind: {"n": _number(1), **fields} for kind, fields in _INPUTS.items()},
}


def malformed() -> ProtocolError:
    return ProtocolError("malformed", _("The page sent something that can't be read. Reload it."))


def read_message(text: str) -> Json:
    """Raises ProtocolError unless it has a known type, with all its fields."""
    # An upload names its type first, so that nothing else that is long need be parsed.
    if len(text) > (LONGEST_MESSAGE if '"upload"' in text[:20] else MESSAGE_LIMIT):
        raise ProtocolError("too-large", _("The page sent more than the server takes. Reload it."))
    try:
        message = json.loads(text)
    except (ValueError, RecursionError):
        raise malformed() from None
    if not isinstance(message, dict) or not isinstance(kind := message.get("type"), str):
        raise malformed()
    if kind == "hello" and message.get("version") != VERSION:
        raise ProtocolError("version", _("The server runs another release. Reload the page."))
    if kind not in FIELDS or (kind != "upload" and len(text) > MESSAGE_LIMIT):
        raise malformed()
    if not all(check(message.get(name)) for name, check in FIELDS[kind].items()):
        raise malformed()
    return message
