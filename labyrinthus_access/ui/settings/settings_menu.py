"""The spoken menu of settings."""

from collections.abc import Callable
from functools import partial

from labyrinthus_access.narration.controls import Wording
from labyrinthus_access.narration.cues import sounded
from labyrinthus_access.narration.language import _, later, translated
from labyrinthus_access.storage.settings import GROUPS, SETTINGS, Setting

from ..shell.shell import Shell
from ..widgets.menu import Item, Menu, Value, ask_first
from ..widgets.selection import stepped
from .editor import SettingsEditor
from .keys_menu import open_keys_menu
from .trial import try_out

HOW_TO_LEARN_MORE = Wording(keys=later("{help} explains a setting."))
IN_BROWSER = {
    "speech": {
        "reader": later("my screen reader"),
        "voice": later("the browser's voice"),
        "text": later("text only, with no speech"),
    },
    "language": {"auto": later("that of the browser")},
    "theme": {
        "terminal": later("that of the browser"),
        "dark": later("dark"),
        "light": later("light"),
    },
}
"""The values that have other names on the page."""


class SettingsMenu:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._editor = SettingsEditor(shell)

    def open(self) -> None:
        """Open the first menu of settings."""
        shell = self._shell
        # The list is there by the time that the player has found its submenu.
        shell.outlet.devices.look_for_sound_devices()
        intro = (
            shell.controls.advise(HOW_TO_LEARN_MORE) if shell.settings.verbosity == "normal" else ""
        )
        shell.modes.open(Menu(shell, lambda: _("Settings"), self._top, intro))

    def _top(self) -> list[Item | Value]:
        return [
            *self._items(""),
            *(Item(_(group), partial(self._open_group, group)) for group in GROUPS),
            Item(_("Keys"), partial(open_keys_menu, self._shell)),
            Item(_("Reset all settings"), self._ask_reset),
        ]

    def _open_group(self, group: str) -> None:
        if group == SETTINGS["device"].group:
            self._shell.outlet.devices.look_for_sound_devices()
        self._shell.modes.open(Menu(self._shell, _(group), partial(self._items, group)))

    def _items(self, group: str) -> list[Item | Value]:
        everywhere = not self._shell.controls.in_browser
        settings = (
            s for s in SETTINGS.values() if s.group == group and (s.in_browser or everywhere)
        )
        return [self._item(s) for s in settings if s.name != "voice" or len(self._values(s)) > 1]

    def _values(self, setting: Setting) -> dict[str, str]:
        devices, values = self._shell.outlet.devices, translated(setting.values)
        if self._shell.controls.in_browser and setting.name in IN_BROWSER:
            values = translated(IN_BROWSER[setting.name])
        if setting.name == "voice":
            return values | devices.voices()
        if setting.name == "device":
            return values | {name: name for name in devices.sound_devices()}
        if setting.name == "sound_pack":
            return values | {name: name for name in self._shell.store.sound_packs()}
        return {**values, **setting.names}

    def _item(self, setting: Setting) -> Item | Value:
        name, label = setting.name, _(setting.label)
        about = _(setting.help, folder=self._shell.store.sounds_folder)
        value, values = getattr(self._shell.settings, name), self._values(setting)

        def change(value: object) -> None:
            self._editor.change(None, **{name: value})

        reset = partial(change, setting.default)
        if setting.numbers:
            nudged = partial(self._editor.nudged, setting)
            return Value(
                label,
                str(value),
                lambda step: change(nudged(step)),
                about,
                reset,
                lambda: change(nudged(1, wrap=True)),
            )
        told = values.get(value) or next(iter(values.values()))
        if setting.tried_out:
            menu = partial(self.choice_menu, setting, label, self._shell.modes.close)
            return Item(f"{label}: {told}", lambda: self._shell.modes.open(menu()), about, reset)
        now = value if value in values else next(iter(values))
        return Value(label, told, lambda by: change(stepped(list(values), now, by)), about, reset)

    def choice_menu(
        self,
        setting: Setting,
        title: str,
        then: Callable[[], None],
        leave: Callable[[], None] | None = None,
    ) -> Menu:
        """The values as a list, so that none is used just by passing it."""
        values, now = self._values(setting), getattr(self._shell.settings, setting.name)
        items = [
            Item(
                label[:1].upper() + label[1:],
                partial(try_out, self._shell, setting.name, value, then),
            )
            for value, label in values.items()
        ]
        index = list(values).index(now) if now in values else 0
        return Menu(self._shell, title, lambda: items, index=index, leave=leave)

    def _ask_reset(self) -> None:
        question = _("Reset all but the language, the output and the switch?")
        ask_first(self._shell, question, _("Yes, reset them"), self._reset)

    def _reset(self) -> None:
        changed = {
            name: setting.default
            for name, setting in SETTINGS.items()
            if not setting.essential and getattr(self._shell.settings, name) != setting.default
        }
        self._editor.change(sounded(_("Reset."), "select"), **changed)
        self._editor.change_keys({})
        self._shell.modes.top.arrive()
