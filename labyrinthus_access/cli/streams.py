"""The standard streams, made safe for any text on any system."""

import errno
import io
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import TextIO

from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.storage.files import as_text


def is_terminal(stream: TextIO | None) -> bool:
    return stream is not None and stream.isatty() and not _is_windows_device(stream)


def _is_windows_device(stream: TextIO) -> bool:
    """Windows takes NUL and every other character device for a terminal, not only a console."""
    if sys.platform == "win32" and isinstance(stream, io.TextIOWrapper):
        import ctypes
        import msvcrt

        handle = ctypes.c_void_p(msvcrt.get_osfhandle(stream.fileno()))
        return not ctypes.windll.kernel32.GetConsoleMode(handle, ctypes.byref(ctypes.c_ulong()))
    return False


def prepare_output() -> None:
    """Make sure that no name can fail to print. Pipes get UTF-8, whatever the code page is."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


def write(text: str) -> None:
    try:
        print(text, end="", flush=True)
    except OSError as error:
        # This is how Windows tells that the reader of a pipe has gone.
        if sys.platform == "win32" and error.errno == errno.EINVAL:
            raise BrokenPipeError(errno.EPIPE, error.strerror) from error
        raise


def lines_of(stream: TextIO, limit: int) -> Iterator[str | None]:
    """The lines of a terminal, a pipe or a file, with None for each that is past the limit."""
    if isinstance(stream, io.TextIOWrapper):
        _prepare_input(stream)
    while line := stream.readline(limit + 1):
        if len(line) <= limit or line.endswith("\n"):
            with suppress(RefusalError):
                line = as_text(line.encode(errors="surrogateescape")) or "\n"
            yield line
            continue
        yield None
        while line and not line.endswith("\n"):
            line = stream.readline(1 << 16)


def _prepare_input(stream: io.TextIOWrapper) -> None:
    """A pipe can't be read ahead, so its bytes are kept, and each line is decoded as it comes."""
    from ftfy import guess_bytes

    if stream.isatty() or not isinstance(stream.buffer, io.BufferedReader):
        stream.reconfigure(errors="replace", newline=None)
    elif guess_bytes(stream.buffer.peek(2)[:2])[1] == "utf-16":
        # Its line ends can't be found until it is decoded.
        stream.reconfigure(encoding="utf-16", errors="replace", newline=None)
    else:
        stream.reconfigure(encoding="utf-8", errors="surrogateescape", newline=None)


def input_lines(limit: int) -> Iterator[str | None]:
    """Those of standard input."""
    return lines_of(sys.stdin or io.StringIO(), limit)
