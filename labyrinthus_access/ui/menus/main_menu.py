"""The main menu."""

from collections.abc import Callable
from functools import partial

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.language import _

from ..learn.learn_menu import open_learn_menu
from ..settings.settings_menu import SettingsMenu
from ..shell.modes import Mode
from ..shell.shell import Shell
from ..widgets.menu import HOW_TO_USE, Item
from .print_menu import PrintMenu
from .profiles_menu import open_profiles
from .saved_games import open_saved_games, resume
from .setup_menu import SetupMenu
from .switch_offer import FirstMenu
from .upload import Upload


def main_menu(shell: Shell) -> Mode:
    """Its first item goes on with the last game, if that is unfinished."""

    def items() -> list[Item]:
        last = [key for key, _handle in shell.lobby.recent_games(over=False, among=1)]
        friends = []
        if shell.dialer or shell.standalone:
            friends.append(Item(_("Play with friends"), partial(_open_friends, shell)))
        printing = PrintMenu(shell).open
        if shell.standalone:
            printing = partial(_open, shell, shell.standalone.print_menu)
        # A script picks an item by its number, so there the newest comes last.
        scripted = shell.controls.scripted
        return [
            *(Item(_("Continue the last game"), partial(resume, shell, key)) for key in last),
            *(
                Item(_("Play {game}", game=_(g.title)), SetupMenu(shell, g).open)
                for g in GAMES.values()
            ),
            *([] if scripted else friends),
            Item(_("Journey and puzzles"), partial(_open_challenges, shell)),
            Item(_("Saved games"), partial(open_saved_games, shell)),
            *_browser_items(shell),
            Item(_("Print a board"), printing),
            Item(_("Settings"), SettingsMenu(shell).open),
            Item(_("Learn"), partial(open_learn_menu, shell)),
            Item(_("Records and replays"), partial(_open_records, shell)),
            Item(_("Profiles"), partial(open_profiles, shell)),
            Item(_("Quit"), shell.quit),
            *(friends if scripted else []),
        ]

    def title() -> str:
        return ", ".join(filter(None, (_("Main menu"), shell.store.name)))

    # Arrows are learned once. A list that is read out doesn't show how to answer it.
    knows_how = shell.controls.browses and shell.store.saves.recent()
    menu = FirstMenu(shell, title, items, "" if knows_how else shell.controls.advise(HOW_TO_USE))
    # Most who are here have been through the set-up, and shouldn't be asked at each short pause.
    menu.patience = 15
    return menu


def _browser_items(shell: Shell) -> list[Item]:
    items = []
    if shell.store.documents.are_downloads:
        upload = partial(
            Upload, shell, _("Upload a saved game"), _("Choose the file of a saved game.")
        )
        items.append(Item(_("Upload a saved game"), partial(_open, shell, upload)))
    if shell.standalone:
        items.append(Item(_("Backup"), partial(_open, shell, shell.standalone.backup_menu)))
    return items


def _open(shell: Shell, make: Callable[[], Mode]) -> None:
    shell.modes.open(make())


# These load their modules late, to keep the time to the first word short.


def _open_challenges(shell: Shell) -> None:
    from ..challenges.challenge_menu import open_challenges

    open_challenges(shell)


def _open_friends(shell: Shell) -> None:
    if shell.standalone:
        _open(shell, shell.standalone.friends_menu)
        return
    from ..friends.friends_menu import open_friends

    open_friends(shell)


def _open_records(shell: Shell) -> None:
    from .records import open_records

    open_records(shell)
