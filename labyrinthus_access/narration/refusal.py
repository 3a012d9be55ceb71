"""How bad input is turned down, and how users' text is kept harmless."""

import errno
import unicodedata
from collections.abc import Iterable

from .cues import joined
from .language import _, either, later

QUOTE_LIMIT = 40
_UNPRINTABLE = frozenset({"Cc", "Cs", "Zl", "Zp"})
_DIRECTION_CONTROLS = frozenset({"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"})
# The system has these in English only, unless its own translations happen to be installed.
_CAUSES = {
    errno.ENOENT: later("No such file or directory"),
    errno.EACCES: later("Permission denied"),
    errno.ENOSPC: later("No space left on device"),
    errno.EROFS: later("Read-only file system"),
    errno.EISDIR: later("Is a directory"),
    errno.ENOTDIR: later("Not a directory"),
    errno.EEXIST: later("File exists"),
    errno.EPERM: later("Permission denied"),
    errno.EDQUOT: later("No space left on device"),
    errno.EFBIG: later("The file is too large"),
    errno.ENAMETOOLONG: later("The name is too long"),
    errno.EINVAL: later("The system does not accept that"),
    errno.ELOOP: later("The links lead in a circle"),
    errno.EBUSY: later("Another program is using it"),
    errno.EIO: later("The device reports a fault"),
}


class RefusalError(Exception):
    """Input that can't be used. The message is for the player, and names the cause."""


def plain(text: str) -> str:
    """The text on one line, without control codes."""
    kept = (" " if _is_control(char) else char for char in text)
    return unicodedata.normalize("NFC", " ".join("".join(kept).split()))


def _is_control(char: str) -> bool:
    return (
        char == "\ufeff"
        or unicodedata.category(char) in _UNPRINTABLE
        or unicodedata.bidirectional(char) in _DIRECTION_CONTROLS
    )


def quoted(value: object) -> str:
    """A user's value, made safe and short enough to say back."""
    return plain(str(value)[:QUOTE_LIMIT]) or _("nothing")


def folded(text: str) -> str:
    """The text without capitals or accents, for comparing what people type."""
    letters = unicodedata.normalize("NFKD", text.strip().casefold())
    return "".join(char for char in letters if not unicodedata.combining(char))


def did_you_mean(fault: str, word: str, known: Iterable[str], otherwise: str = "") -> str:
    """The fault, followed by the known word nearest to a mistyped one, or else by other advice."""
    from difflib import get_close_matches

    word, names = folded(word[:QUOTE_LIMIT]), list(known)
    starting = [name for name in names if word and name.startswith(word)]
    matches = starting or get_close_matches(word, names, n=1)
    return joined((fault, _("Did you mean {word}?", word=matches[0]) if matches else otherwise))


def one_of(value: object, known: Iterable[str], what: str) -> str:
    """The known word that the value spells, in any letter case."""
    names = list(known)
    word = folded(str(value))
    if word in names:
        return word
    fault = _("{what} can't be {value}.", what=what, value=quoted(value))
    raise RefusalError(did_you_mean(fault, word, names, _("Use {choices}.", choices=either(names))))


def whole_number(value: object, allowed: range, what: str) -> int:
    """The value as a whole number within the range."""
    try:
        number = int(str(value).strip().removesuffix(".0"))
    except ValueError:
        number = None
    if number is None or number not in allowed:
        raise RefusalError(
            _(
                "{what} can't be {value}. Use a whole number from {least} to {most}.",
                what=what,
                value=quoted(value),
                least=allowed[0],
                most=allowed[-1],
            )
        )
    return number


def cause_of(error: BaseException) -> str:
    """A short reason for a failure. It holds no library's words, which nobody has translated."""
    if isinstance(error, RefusalError):
        return str(error).rstrip(".")
    if isinstance(error, OSError) and error.errno:
        known = _CAUSES.get(error.errno)
        return _(known) if known else _("The system reports error {n}", n=error.errno)
    return _(_CAUSES[errno.EINVAL])


def unreadable(path: object, error: Exception) -> RefusalError:
    return RefusalError(
        _("Can't read {path}: {cause}.", path=plain(str(path)), cause=cause_of(error))
    )


def unwritable(path: object, error: Exception) -> RefusalError:
    return RefusalError(
        _("Can't write {path}: {cause}.", path=plain(str(path)), cause=cause_of(error))
    )


def unremembered(error: Exception) -> str:
    return _("That can't be remembered: {cause}.", cause=cause_of(error))
