"""The licences of the Python packages that a build contains."""

import re
from collections.abc import Iterable
from importlib.metadata import Distribution

NAMES = re.compile("licen[cs]e|copying|notice|/ofl", re.IGNORECASE)


def licence_texts(distributions: Iterable[Distribution]) -> list[str]:
    """For each, its name and version, what it declares, and every licence file that it brings."""
    return [_notice(one) for one in sorted(distributions, key=lambda one: one.name.lower())]


def _notice(package: Distribution) -> str:
    facts = package.metadata
    declared = [
        *facts.get_all("License-Expression", []),
        *(line for line in facts.get_all("Classifier", []) if line.startswith("License ::")),
        *(line for line in facts.get_all("License", []) if "\n" not in line),
        *facts.get_all("Home-page", []),
        *facts.get_all("Project-URL", []),
    ]
    files = (
        file for file in package.files or () if NAMES.search(str(file)) and file.suffix != ".py"
    )
    texts = dict.fromkeys(file.read_binary().decode(errors="replace").strip() for file in files)
    return "\n\n".join((f"{package.name} {package.version}", "\n".join(declared), *texts))
