"""Reads a flag ahead of the parser, so that even its complaints are in the right language."""

from collections.abc import Sequence
from itertools import pairwise


def early_value(arguments: Sequence[str], flag: str) -> str | None:
    words = [part for word in arguments for part in _parted(word, flag)]
    values = [value for word, value in pairwise(words) if word == flag]
    return values[-1] if values else None


def _parted(word: str, flag: str) -> list[str]:
    return word.split("=", 1) if word.startswith(f"{flag}=") else [word]
