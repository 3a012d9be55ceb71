"""Printed sets, saved games and histories, as files that the browser downloads."""

from collections.abc import Callable
from contextlib import AbstractContextManager
from io import BytesIO
from pathlib import PurePath
from typing import TypeVar
from zipfile import ZIP_DEFLATED, ZipFile

from labyrinthus_access.narration.language import _

T = TypeVar("T")


class Downloads:
    are_downloads = True

    def __init__(
        self,
        offer: Callable[[str, bytes], None],
        copy: Callable[[str], bool],
        turn: AbstractContextManager[object],
    ) -> None:
        """``turn`` is held while a set is made."""
        self._offer = offer
        self._copy = copy
        self._turn = turn

    def in_turn(self, work: Callable[[], T]) -> T:
        with self._turn:
            return work()

    def usual_folder(self) -> PurePath:
        return PurePath()

    def find_folder(self, text: str) -> None:
        return None

    def free_name(self, location: PurePath) -> PurePath:
        """The browser numbers a name that is in use."""
        return location

    def copy(self, text: str) -> bool:
        return self._copy(text)

    def write(self, location: PurePath, content: bytes | dict[str, bytes], *, replace: bool) -> str:
        name = location.name
        if isinstance(content, dict):
            name, content = f"{name}.zip", zipped(content)
        self._offer(name, content)
        return _("Downloading {name}.", name=name)


def zipped(files: dict[str, bytes]) -> bytes:
    packed = BytesIO()
    with ZipFile(packed, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()
