"""The main menu, and the list of saved games."""

import time
from contextlib import suppress
from functools import partial
from pathlib import Path

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.language import _, plural, together
from labyrinthus_access.narration.refusal import RefusalError

from .menu import Item, Menu
from .mode import Mode
from .play import Play
from .print_menu import PrintMenu
from .setup_menu import SetupMenu
from .shell import Shell
from .table import Table
from .tuning import Tuning

RECENT_GAMES = 20


def play_mode(shell: Shell, table: Table) -> Mode:
    return Play(shell, table, main_menu)


def main_menu(shell: Shell) -> Mode:
    def play(table: Table) -> None:
        shell.start_over(play_mode(shell, table))

    def resume(path: Path) -> None:
        play(Table.load(path, shell.saves))

    def saved_games() -> None:
        listed = [Item(name, partial(resume, path)) for name, path in shell.saves.named().items()]
        for path in shell.saves.recent()[:RECENT_GAMES]:
            if label := _unfinished(shell, path):
                listed.append(Item(label, partial(resume, path)))
        if not listed:
            raise RefusalError(_("There are no saved games yet."))
        shell.open(Menu(shell, _("Saved games"), lambda: listed))

    def items() -> list[Item]:
        last = [path for path in shell.saves.recent()[:1] if _unfinished(shell, path)]
        return [
            *(Item(_("Continue the last game"), partial(resume, path)) for path in last),
            *(
                Item(_("Play {game}", game=_(game.title)), SetupMenu(shell, game, play).open)
                for game in GAMES.values()
            ),
            Item(_("Saved games"), saved_games),
            Item(_("Print a board"), PrintMenu(shell).open),
            Item(_("Settings"), Tuning(shell).open_menu),
            Item(_("Quit"), shell.quit),
        ]

    newcomer = not shell.saves.recent()
    how = _("Type an item's number.") if shell.typed else _("Up and Down move. Enter chooses.")
    return Menu(shell, _("Main menu"), items, how if newcomer or shell.typed else "")


def _unfinished(shell: Shell, path: Path) -> str | None:
    """A description of a saved game that can be played on, or None."""
    with suppress(RefusalError, OSError):
        table = Table.load(path, shell.saves)
        if not table.over:
            names = together(seat.name or _("you") for seat in table.setup.seats)
            return _(
                "{game}, {names}, {when}", game=_(table.game.title), names=names, when=_age(path)
            )
    return None


def _age(path: Path) -> str:
    minutes = max(1, round((time.time() - path.stat().st_mtime) / 60))
    if minutes < 60:
        return plural("{count} minute ago", "{count} minutes ago", minutes)
    if minutes < 48 * 60:
        return plural("{count} hour ago", "{count} hours ago", minutes // 60)
    return plural("{count} day ago", "{count} days ago", minutes // (24 * 60))
