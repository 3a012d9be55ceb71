"""The short set-up at first launch: language, output, rate and a sound check."""

from collections.abc import Sequence
from functools import partial

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.controls import Wording
from labyrinthus_access.narration.cues import Earcon, Message, joined
from labyrinthus_access.narration.language import (
    LANGUAGES,
    _,
    current_language,
    later,
)
from labyrinthus_access.storage.settings import SETTINGS

from ..learn.learn_menu import tutorial_item
from ..settings.editor import SettingsEditor
from ..settings.settings_menu import SettingsMenu
from ..shell.modes import Mode
from ..shell.shell import Shell
from ..widgets.menu import HOW_TO_USE, Item
from .switch_offer import FirstMenu

HOW_TO_SKIP = Wording(
    keys=later("Escape skips the set-up."), lines=later("Type back to skip the set-up.")
)


HOW_TO_TAKE = Wording(keys=later("Enter chooses."), switch=later("Press to choose."))


class _Languages(FirstMenu):
    """Each language speaks for itself, so that anyone can find theirs."""

    def move_to(self, index: int) -> None:
        self._shell.change_language(list(LANGUAGES)[index])
        super().move_to(index)
        self._shell.announcer.say(
            Message(self._shell.controls.advise(HOW_TO_TAKE)), keep=False, follow=True
        )


class Welcome:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell
        self._editor = SettingsEditor(shell)

    def first_step(self) -> Mode:
        """The choice of language. Each step opens the next."""
        items = [Item(name, partial(self._set_language, code)) for code, name in LANGUAGES.items()]
        return _Languages(
            self._shell,
            lambda: _("Welcome. Which language?"),
            lambda: items,
            joined(map(self._shell.controls.advise, (HOW_TO_USE, HOW_TO_SKIP))),
            index=list(LANGUAGES).index(current_language()),
            leave=self._leave,
        )

    def _step(self, title: str, items: Sequence[Item]) -> None:
        self._shell.start_over(FirstMenu(self._shell, title, lambda: items, leave=self._leave))

    def _leave(self) -> None:
        self._shell.change_language(self._shell.settings.language)
        # With a settings file, the next launch goes straight to the main menu.
        self._editor.remember()
        self._shell.go_to_main_menu()

    def _set_language(self, code: str) -> None:
        self._editor.change(language="auto" if code == self._shell.device_language else code)
        if self._shell.settings.switch == "on":
            self._editor.remember("switch")
        title = _("How do you want to hear the game?")
        menu = SettingsMenu(self._shell).choice_menu(
            SETTINGS["speech"], title, self._ask_rate, self._leave
        )
        self._shell.start_over(menu)

    def _ask_rate(self) -> None:
        def nudge(step: int) -> None:
            self._editor.rate(step)
            self._shell.announcer.echo(Message(_("This is how fast the game speaks.")))

        self._step(
            _("Is this speed right for you?"),
            [
                Item(_("Yes, keep this speed"), self._check_sound),
                Item(_("Speak slower"), partial(nudge, -1)),
                Item(_("Speak faster"), partial(nudge, 1)),
            ],
        )

    def _check_sound(self) -> None:
        if not self._shell.outlet.devices.sounding:
            self._offer_tutorials()
            return
        self._editor.apply(None, channels="stereo")
        for text, pan in ((_("A sound on the left."), -1), (_("A sound on the right."), 1)):
            self._shell.announcer.echo(
                Message(text), Message("", earcons=(Earcon("found", pan),), pause=0.3)
            )
        self._step(
            _("Did they come from those sides?"),
            [
                Item(_("Yes"), partial(self._set_channels, "stereo")),
                Item(_("No, they were swapped"), partial(self._set_channels, "swapped")),
                Item(_("No, I can't tell the sides apart"), partial(self._set_channels, "mono")),
                Item(_("Play them again"), self._check_sound),
            ],
        )

    def _set_channels(self, channels: str) -> None:
        self._editor.change(channels=channels)
        self._offer_tutorials()

    def _offer_tutorials(self) -> None:
        items = [tutorial_item(self._shell, game) for game in GAMES.values()]
        self._step(_("All set. Learn a game now?"), [*items, Item(_("Main menu"), self._leave)])
