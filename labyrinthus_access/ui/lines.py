"""The line mode: typed commands in, plain narration out, with no waiting."""

from collections.abc import Iterator
from typing import TextIO

from .entry import LINE_LIMIT, too_long
from .shell import Shell


def limited_lines(stream: TextIO, limit: int) -> Iterator[str | None]:
    """The lines of a stream, with None for each that is longer than the limit."""
    while line := stream.readline(limit + 1):
        if len(line) <= limit or line.endswith("\n"):
            yield line
            continue
        yield None
        while line and not line.endswith("\n"):
            line = stream.readline(1 << 16)


def run_lines(shell: Shell, stream: TextIO) -> None:
    lines = limited_lines(stream, LINE_LIMIT)
    while not shell.done:
        line = next(lines, "")
        shell.output.run_held()
        if line is None:
            shell.refuse(too_long())
        elif line:
            shell.enter(line)
        else:
            shell.quit()
