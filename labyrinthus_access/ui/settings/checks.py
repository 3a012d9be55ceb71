"""Checks what the settings file alone can't know: the commands' keys, and the sound pack."""

from contextlib import suppress
from functools import partial

from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError, did_you_mean, folded, quoted
from labyrinthus_access.storage.settings import SETTINGS
from labyrinthus_access.storage.store import KeptSettings, Store

from ..shell.keymap import clashes, command_sets, read_key, taken, usable


def checked(store: Store) -> list[str]:
    """Leave out what can't work. Returns all the faults of the settings."""
    kept = store.kept_settings
    _check_keys(kept)
    if name := kept.settings.sound_pack:
        packs = list(store.sound_packs())
        if folded(name) not in map(folded, packs):
            fault = _("There is no sound pack {name}.", name=quoted(name))
            kept.blame("sound_pack", did_you_mean(fault, name, packs))
    return kept.faults


def _check_keys(kept: KeptSettings) -> None:
    """Leave out the keys of the file that can't work, and note why."""
    written, keys = kept.settings.keys, dict[str, str]()
    if not written:
        return
    known = {command.name for commands in command_sets({}) for command in commands}
    for name, text in written.items():
        try:
            if name not in known:
                fault = _("There is no command {word}.", word=quoted(name))
                raise RefusalError(did_you_mean(fault, name, [*sorted(known), *SETTINGS]))
            keys[name] = usable(read_key(text))
        except RefusalError as refusal:
            kept.blame(name, str(refusal))
    # A command that loses its new key has its old one again, which may clash in turn.
    rivals = partial(clashes, keys=keys, lenient=True)
    with suppress(StopIteration):
        while name := next(name for name in reversed(keys) if rivals(name)):
            kept.blame(name, taken(keys[name], rivals(name)))
            del keys[name]
    kept.settings.keys = keys
