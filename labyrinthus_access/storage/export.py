"""Writes a file or a folder that a person has asked for: all of it, or nothing."""

import errno
import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path, PurePath
from typing import TypeVar

from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError, plain, unwritable

from .files import behind_links, replace_file

T = TypeVar("T")


class ExistsError(RefusalError):
    """Writing would replace a file, and nobody has agreed to that."""


@contextmanager
def _explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (OSError, ValueError) as error:
        raise unwritable(path, error) from None


def export(path: Path, content: bytes | dict[str, bytes], *, replace: bool) -> None:
    """Write one file, or a folder's files. Other files in that folder are left alone."""
    is_folder = isinstance(content, dict)
    files = (
        {path / name: data for name, data in content.items()}
        if isinstance(content, dict)
        else {path: content}
    )
    with _explained(path):
        if is_folder and path.exists() and not path.is_dir():
            raise OSError(errno.ENOTDIR, os.strerror(errno.ENOTDIR))
        for target in filter(Path.exists, files):
            name = plain(str(target))
            if not target.is_file():
                raise RefusalError(_("{path} is a folder or a device, not a file.", path=name))
            if not replace:
                raise ExistsError(_("{path} exists already.", path=name))
        new_folder = is_folder and not path.exists()
        if new_folder:
            path.mkdir()
        try:
            _write_all({behind_links(target): data for target, data in files.items()})
        except BaseException:
            if new_folder:
                with suppress(OSError):
                    path.rmdir()
            raise


def _write_all(files: dict[Path, bytes]) -> None:
    """No file takes its name until all are on the disk."""
    partials = {
        target: target.with_name(f".{os.getpid()}-{at}.partial") for at, target in enumerate(files)
    }
    try:
        for target, partial in partials.items():
            partial.write_bytes(files[target])
        for target, partial in partials.items():
            replace_file(partial, target)
    finally:
        for partial in partials.values():
            with suppress(OSError):
                partial.unlink()


class DiskDocuments:
    """The computer's own folders."""

    are_downloads = False

    def in_turn(self, work: Callable[[], T]) -> T:
        return work()

    def usual_folder(self) -> Path:
        from platformdirs import user_documents_path

        folders = (user_documents_path(), Path.home())
        return next((folder for folder in folders if folder.is_dir()), Path.cwd())

    def find_folder(self, text: str) -> Path | None:
        with suppress(OSError, RuntimeError):
            # Windows puts quotes around a path that is copied.
            if (folder := Path(text.strip('"')).expanduser()).is_dir():
                return folder
        return None

    def free_name(self, location: PurePath) -> PurePath:
        free, number = location, 1
        while os.path.lexists(free):
            number += 1
            free = location.with_name(f"{location.stem}-{number}{location.suffix}")
        return free

    def copy(self, text: str) -> bool:
        import pyperclip

        with suppress(pyperclip.PyperclipException, OSError):
            pyperclip.copy(text)
            # On Linux a helper program does the copying, and its failure isn't reported.
            return bool(pyperclip.paste() == text)
        return False

    def write(self, location: PurePath, content: bytes | dict[str, bytes], *, replace: bool) -> str:
        export(Path(location), content, replace=replace)
        path = Path(location).absolute()
        return _("Wrote {name} in {folder}.", name=plain(path.name), folder=plain(str(path.parent)))
