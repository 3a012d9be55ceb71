"""The one question of a first visit: how the player wants to hear the game."""

from functools import partial

from labyrinthus_access.narration.language import _, later
from labyrinthus_access.ui.menus.switch_offer import FirstMenu
from labyrinthus_access.ui.settings.editor import SettingsEditor
from labyrinthus_access.ui.shell.shell import Shell
from labyrinthus_access.ui.widgets.menu import HOW_TO_USE, Item

QUESTION = later("How do you want to hear the game?")
# Whoever hears nothing yet can only press Enter, so the browser's voice comes first.
ANSWERS = {
    "voice": later("With the browser's voice"),
    "reader": later("With my screen reader"),
    "text": later("No speech, only text and sounds"),
}


class SpeechQuestion(FirstMenu):
    patience = 15

    def __init__(self, shell: Shell) -> None:
        items = [Item(_(label), partial(self._answer, value)) for value, label in ANSWERS.items()]
        super().__init__(shell, _(QUESTION), lambda: items, shell.controls.advise(HOW_TO_USE))

    def _answer(self, value: str) -> None:
        SettingsEditor(self._shell).change(speech=value)
        self._shell.go_to_main_menu()
