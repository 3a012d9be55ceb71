"""Turns a word processor's quotation marks into the straight ones that TOML needs."""

import re

_DOUBLE = '"\u201c\u201d\u201e\u00ab\u00bb'
_SINGLE = "'\u2018\u2019\u201a"
_TOKEN = re.compile(
    # A comment, or a text that is rightly quoted, may hold any sign.
    r"""#.*|(?:"[^"\n]*+"|'[^'\n]*+')(?=[ \t]*+(?:[],}=.#]|$))"""
    rf"|[{_DOUBLE}](?P<double>[^{_DOUBLE}\n]*+)[{_DOUBLE}]"
    rf"|[{_SINGLE}](?P<single>[^{_SINGLE}\n]*+)[{_SINGLE}]",
    re.MULTILINE,
)


def straightened(text: str) -> str:
    """Each line keeps its place, so that a fault is still found in the right one."""
    return _TOKEN.sub(_straight, text)


def _straight(token: re.Match[str]) -> str:
    if token["double"] is not None:
        return f'"{token["double"]}"'
    return token[0] if token["single"] is None else f"'{token['single']}'"
