"""Hands a page's keys, buttons, touches and files to its shell."""

from base64 import b64decode
from collections.abc import Callable, Sequence
from functools import partial

from labyrinthus_access.narration.cues import sounded
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError, plain
from labyrinthus_access.storage.files import tidy_text, too_large
from labyrinthus_access.storage.save_format import decode
from labyrinthus_access.storage.settings import SETTINGS
from labyrinthus_access.ui.settings.editor import SettingsEditor
from labyrinthus_access.ui.shell.commands import SHIFTED
from labyrinthus_access.ui.shell.keypad import Button, Keypad
from labyrinthus_access.ui.shell.scanner import SWITCH_KEYS
from labyrinthus_access.ui.shell.shell import Shell
from labyrinthus_access.ui.shell.switch_filter import SwitchFilter
from labyrinthus_access.ui.widgets.entry import LINE_LIMIT, too_long

from .outlet import PageOutlet
from .protocol import STEADY_BUTTONS, UPLOAD_LIMIT, Json
from .view import View

STAND_INS = {key: meant for meant, key in SHIFTED.items()}
MOST_VOICES = 50


class Inputs:
    def __init__(self, shell: Shell, outlet: PageOutlet, view: View, upload_limit: int) -> None:
        self._shell = shell
        self._outlet = outlet
        self._view = view
        self._upload_limit = upload_limit
        self._switch = SwitchFilter()

    def take(self, message: Json) -> None:
        """The message has been checked. Its fields are those that its type asks for."""
        shell = self._shell
        match message:
            case {"type": "key", "key": key, "shift": shift}:
                shell.by_buttons = False
                self._key(key, shift=shift)
            case {"type": "button", "name": name, "index": index, "screen": screen}:
                shell.by_buttons = True
                if name == "main" and (shell.done or shell.controls.kind == "switch"):
                    self._key("space", shift=False)
                else:
                    shell.interrupt(partial(self._button, name, index, screen))
            case {"type": "spot", "name": name, "how": how}:
                shell.by_buttons = True
                shell.interrupt(partial(self._spot, name, how))
            case {"type": "line", "text": text}:
                shell.interrupt(partial(self._line, text))
            case {"type": "quiet", "cue": number}:
                self._outlet.became_quiet(number)
            case {"type": "hush"}:
                shell.hush()
            case {"type": "speech", "value": value}:
                shell.interrupt(partial(self._choose_speech, value))
            case {"type": "voices", "names": names}:
                self._outlet.devices.voice_names = [
                    plain(name[:100]) for name in names[:MOST_VOICES]
                ]
            case {"type": "failed", "what": what}:
                shell.perform(partial(self._failed, what))
            case {"type": "upload", "size": size, "data": data}:
                shell.interrupt(partial(self._upload, size, data))

    def _key(self, key: str, *, shift: bool) -> None:
        shell = self._shell
        if shell.done:
            if key in SWITCH_KEYS:
                shell.done = False
                shell.interrupt(shell.go_to_main_menu)
            return
        meant = STAND_INS.get(key.lower(), "") if shift else ""
        if not self._switch.ignores(key, shell.settings):
            shell.press(meant if shell.router.by_key(meant) else key)

    def _line(self, text: str) -> None:
        if len(text) > LINE_LIMIT:
            raise RefusalError(too_long())
        self._shell.router.enter(text)

    def _button(self, name: str, index: int, screen: int) -> None:
        present, keypad = self._view.keypad()
        if name == "zoom":
            self._zoom()
        elif name in STEADY_BUTTONS:
            self._shell.router.run_named(name)
        elif name in ("item", "less", "more") and screen != present:
            raise RefusalError(_("The choices have changed. Choose again."))
        elif action := _action(keypad, name, index):
            action()
        else:
            raise RefusalError(self._shell.modes.top.advice())

    def _zoom(self) -> None:
        editor, setting = SettingsEditor(self._shell), SETTINGS["zoom"]
        zoom = editor.nudged(setting, 1, wrap=True)
        editor.change(sounded(f"{_(setting.label)}: {zoom}.", "select"), zoom=zoom)

    def _spot(self, name: str, how: str) -> None:
        """A passing finger hears a spot. A tap selects its move, and a click makes it."""
        shell, mode = self._shell, self._shell.modes.top
        board = mode.board()
        spots = self._view.board.scene(board).spots if board else ()
        spot = next((spot for spot in spots if spot.name == name), None)
        if board is None or spot is None:
            raise RefusalError(mode.advice())
        if how != "over" and spot.command in mode.handlers:
            shell.router.run_named(spot.command)
        elif how != "over" and mode.choose_at(name, sure=how == "click"):
            return
        elif spot.label:
            shell.announcer.say(sounded(spot.label, "cursor"), keep=False)
        else:
            told = board.kit.guide(board.audience).describe(board.view, name)
            shell.announcer.say(told, keep=False)
            # Whoever clicks can see the board, and wants no cursor that has to be left again.
            if how == "over":
                mode.point_at(name)

    def _choose_speech(self, value: str) -> None:
        SettingsEditor(self._shell).change(speech=value)
        self._shell.say_again()

    def _failed(self, what: str) -> None:
        if what == "voice":
            self._outlet.voice_failed()
        elif what == "clipboard":
            raise RefusalError(_("The browser refused to copy it. You can find it in the history."))
        else:
            raise RefusalError(_("The browser can't read that file."))

    def _upload(self, size: int, data: str) -> None:
        try:
            content = b64decode(data, validate=True)
        except ValueError:
            raise RefusalError(_("The browser can't read that file.")) from None
        if max(size, len(content)) > self._upload_limit:
            raise too_large(self._upload_limit)
        if self._shell.standalone and self._shell.standalone.restore(content):
            return
        if len(content) > UPLOAD_LIMIT:
            raise too_large(UPLOAD_LIMIT)
        self._shell.go_to_game(self._shell.lobby.brought_game(decode(tidy_text(content))))


def _action(keypad: Keypad, name: str, index: int) -> Callable[[], object] | None:
    """None if there is no such button just now."""
    if name in ("previous", "next"):
        return partial(keypad.browse, 1 if name == "next" else -1) if keypad.browse else None
    rows: dict[str, Sequence[Button | None]] = {
        "main": [keypad.main],
        "back": [keypad.back],
        "tool": keypad.tools,
    }
    row = rows.get(name, keypad.items)
    if index >= len(row) or (button := row[index]) is None:
        return None
    if name in ("less", "more"):
        return partial(button.step, 1 if name == "more" else -1) if button.step else None
    return button.press
