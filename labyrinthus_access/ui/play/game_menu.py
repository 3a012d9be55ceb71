"""The menu of a game in progress, and saving under a name."""

from functools import partial

from labyrinthus_access.games.assistance import ASSIST, allowed, assist_among
from labyrinthus_access.narration.cues import joined, sounded
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError, cause_of
from labyrinthus_access.table.handle import SeatHandle

from ..shell.shell import Shell
from ..widgets.entry import Entry
from ..widgets.menu import Item, Menu
from .phase import Phase
from .sitting import Sitting
from .table_words import refusals_in_words


def command_item(shell: Shell, name: str) -> Item:
    """For a menu that is about to open: one of the commands that work now."""
    command = shell.router.command_named(name)
    return Item(_(command.label), partial(shell.router.run_from_menu, command))


def assistance_item(shell: Shell, sitting: Sitting) -> Item:
    """It opens a list of the levels, so that none has to be passed through."""
    option = assist_among(sitting.game.options)
    command = shell.router.command_named(ASSIST.name)
    label, now = _(option.label), option.read(sitting.kit.options)

    def choose(level: str) -> None:
        shell.modes.pop()
        shell.router.run(command, level)

    open_to = allowed(option.values, sitting.handle.cap)
    levels = [Item(option.say(level), partial(choose, level)) for level in open_to]
    menu = Menu(shell, label, lambda: levels, index=open_to.index(now))
    return Item(f"{label}: {option.say(now)}", partial(shell.modes.replace, menu))


def open_game_menu(shell: Shell, sitting: Sitting) -> None:
    """Its items are commands of the game underneath."""
    item = partial(command_item, shell)
    over, lasting = sitting.phase is Phase.OVER, sitting.handle.lasting
    items = [item("rematch") if over else Item(_("Continue"), shell.modes.close)]
    if sitting.handle.remote:
        items.append(item("table"))
    if sitting.position.can_play_on:
        items.append(item("places"))
    if over and sitting.handle.seats:
        items.append(item("review"))
    items += map(item, ("commands", "settings") if over else ("commands", "rules", "settings"))
    if not over:
        items.append(assistance_item(shell, sitting))
    if lasting:
        items.append(item("save"))
    if lasting and shell.store.documents.are_downloads:
        items.append(
            Item(_("Download the saved game"), partial(_download, shell, sitting.whole_game))
        )
    if over:
        items += map(item, ("replay", "export"))
    items.append(Item(_("Main menu"), shell.go_to_main_menu))
    items.append(item("quit") if lasting else Item(_("Quit"), shell.quit))
    shell.modes.open(Menu(shell, _("Game menu"), lambda: items))


def _download(shell: Shell, handle: SeatHandle) -> None:
    documents = shell.store.documents
    with refusals_in_words(handle):
        content = handle.saved_content()
    location = documents.usual_folder() / f"{handle.game.name}-{shell.today()}.jsonl"
    shell.announcer.say(sounded(documents.write(location, content, replace=False), "saved"))


def save_copy(shell: Shell, handle: SeatHandle, name: str) -> None:
    """Without a name, it asks for one."""
    if name:
        _save_as(shell, handle, name)
    elif shell.controls.has_text_box:
        shell.modes.open(
            Entry(shell, _("Name for the saved game:"), partial(_save_as, shell, handle))
        )
    else:
        raise RefusalError(_("The game saves itself. For a copy, type save and a name."))


def _save_as(shell: Shell, handle: SeatHandle, name: str) -> None:
    try:
        with refusals_in_words(handle):
            displaced = handle.save_as(name)
    except OSError as error:
        raise RefusalError(_("That can't be saved: {cause}.", cause=cause_of(error))) from None
    note = _("The game that had this name is now {name}.", name=displaced) if displaced else ""
    shell.announcer.say(sounded(joined((_("Saved as {name}.", name=name), note)), "saved"))
