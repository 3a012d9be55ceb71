"""Choosing who plays. Each profile has its own settings, saved games and records."""

from functools import partial

from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.history import History
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError, folded, unremembered
from labyrinthus_access.storage.settings import SETTINGS

from ..settings.checks import checked
from ..settings.editor import SettingsEditor
from ..shell.shell import Shell
from ..widgets.entry import Entry
from ..widgets.menu import Item, Menu
from .welcome import Welcome


def open_profiles(shell: Shell) -> None:
    """Open the list of profiles, on the one in use."""
    names = ["", *shell.store.profile_names()]

    def use(name: str) -> None:
        _switch(shell, name)
        shell.go_to_main_menu()

    def add(name: str) -> None:
        if not name:
            raise RefusalError(_("The name is empty."))
        if folded(name) in map(folded, names):
            raise RefusalError(_("There is a profile {name} already.", name=name))
        # Its owner must be able to go on hearing and choosing.
        inherited = {
            s.name: getattr(shell.settings, s.name) for s in SETTINGS.values() if s.essential
        }
        _switch(shell, name, inherited)
        SettingsEditor(shell).remember(*inherited)
        set_up()

    def set_up() -> None:
        shell.start_over(Welcome(shell).first_step())

    items = [
        *(Item(name or _("The shared profile"), partial(use, name)) for name in names),
        Item(
            _("Add a profile"),
            lambda: shell.modes.open(Entry(shell, _("Name of the profile:"), add)),
        ),
        Item(_("Do the first set-up again"), set_up),
    ]
    index = names.index(shell.store.name) if shell.store.name in names else 0
    shell.modes.open(Menu(shell, _("Profiles"), lambda: items, index=index))


def _switch(shell: Shell, name: str, inherited: dict[str, object] | None = None) -> None:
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
