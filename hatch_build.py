"""Compiles the gettext catalogues, and puts them and the sounds inside the wheel."""

from pathlib import Path
from typing import Any

from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po
from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class AssetsHook(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        for source in root.glob("locales/*/LC_MESSAGES/*.po"):
            with source.open("rb") as po, source.with_suffix(".mo").open("wb") as mo:
                write_mo(mo, read_po(po))
        if version == "editable":
            return
        for asset in (*root.glob("locales/*/LC_MESSAGES/*.mo"), *root.glob("sounds/*.wav")):
            inside = asset.relative_to(root).as_posix()
            build_data["force_include"][str(asset)] = f"labyrinthus_access/{inside}"
