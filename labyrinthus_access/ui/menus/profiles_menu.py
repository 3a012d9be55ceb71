"""Choosing who plays. Each profile has its own settings, saved games and records."""

from functools import partial

from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.history import History
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import unremembered
from labyrinthus_access.storage.settings import SETTINGS

from ..settings.checks import checked
from ..settings.editor import SettingsEditor
from ..shell.shell import Shell
from ..widgets.entry import Entry
from ..widgets.menu import Item, Menu
from .tidying import Kept, open_tidying
from .welcome import Welcome


def open_profiles(shell: Shell) -> None:
    """Open the list of profiles, on the one in use."""

    def use(name: str) -> None:
        switch_profile(shell, name)
        shell.go_to_main_menu()

    def add(name: str) -> None:
        shell.store.other_profile("").check_name(name)
        # Its owner must be able to go on hearing and choosing.
        inherited = {
            s.name: getattr(shell.settings, s.name) for s in SETTINGS.values() if s.essential
        }
        switch_profile(shell, name, inherited)
        SettingsEditor(shell).remember(*inherited)
        set_up()

    def set_up() -> None:
        shell.start_over(Welcome(shell).first_step())

    def items() -> list[Item]:
        names = shell.store.profile_names()
        found = [
            *(Item(name or _("The shared profile"), partial(use, name)) for name in ("", *names)),
            Item(
                _("Add a profile"),
                lambda: shell.modes.open(Entry(shell, _("Name of the profile:"), add)),
            ),
            Item(_("Do the first set-up again"), set_up),
        ]
        if names:
            found.append(Item(_("Rename or delete a profile"), partial(_choose_to_tidy, shell)))
        return found

    known = ["", *shell.store.profile_names()]
    index = known.index(shell.store.name) if shell.store.name in known else 0
    shell.modes.open(Menu(shell, _("Profiles"), items, index=index))


def _choose_to_tidy(shell: Shell) -> None:
    items = [Item(name, partial(_tidy, shell, name)) for name in shell.store.profile_names()]
    shell.modes.open(Menu(shell, _("Which profile?"), lambda: items))


def _tidy(shell: Shell, name: str) -> None:
    profile, successor = shell.store.other_profile(name), ""

    def rename(new_name: str) -> None:
        nonlocal successor
        profile.rename(new_name)
        successor = new_name

    def go_on() -> None:
        if name == shell.store.name:
            switch_profile(shell, successor)
            shell.go_to_main_menu()
        else:
            shell.modes.close()

    warning = _("Delete {name} for good, with its settings, games and records?", name=name)
    open_tidying(shell, Kept(name, warning, profile.check_name, rename, profile.delete), go_on)


def switch_profile(shell: Shell, name: str, inherited: dict[str, object] | None = None) -> None:
    """Read a profile afresh, and go on with its settings."""
    shell.change_language(shell.store.other_profile(name).kept_settings.settings.language)
    # It is read again, so that its faults are told in its own language.
    store = shell.store.other_profile(name)
    try:
        store.make_usual()
    except OSError as error:
        shell.announcer.refuse(unremembered(error))
    overruled = shell.outlet.devices.speech != shell.settings.speech
    shell.store, shell.announcer.history, faults = store, History(), checked(store)
    for setting, value in (inherited or {}).items():
        setattr(shell.settings, setting, value)
    # An output that was chosen with a flag stays.
    output = {} if overruled else {"speech": shell.settings.speech}
    SettingsEditor(shell).apply(None, language=shell.settings.language, **output)
    shell.announcer.say(*map(Message, faults))
