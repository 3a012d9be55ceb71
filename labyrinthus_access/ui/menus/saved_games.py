"""The spoken lists of saved and finished games."""

from contextlib import suppress
from functools import partial
from itertools import islice

from labyrinthus_access.narration.language import _, plural, together
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.storage.store import SaveKey
from labyrinthus_access.table.handle import SeatHandle

from ..play.replay import Replay, export_history
from ..shell.shell import Shell
from ..widgets.menu import Item, Menu

LISTED = 20


def resume(shell: Shell, key: SaveKey) -> None:
    """Go on with a saved game."""
    shell.go_to_game(shell.lobby.saved_game(key))


def open_saved_games(shell: Shell) -> None:
    """The copies that have a name, and then the last games that are unfinished."""
    items = [
        Item(_named(shell, name, key), partial(resume, shell, key))
        for name, key in shell.store.saves.named().items()
    ]
    for key, handle in shell.lobby.recent_games(over=False, among=LISTED):
        items.append(Item(_described(shell, key, handle), partial(resume, shell, key)))
    if not items:
        raise RefusalError(_("There are no saved games yet."))
    shell.modes.open(Menu(shell, _("Saved games"), lambda: items))


def open_finished_games(shell: Shell) -> None:
    """Each can be replayed, reviewed, or written to a file."""
    items = [
        Item(_described(shell, key, handle), partial(_open_finished_game, shell, handle))
        for key, handle in islice(shell.lobby.recent_games(over=True), LISTED)
    ]
    if not items:
        raise RefusalError(_("No game has been finished yet."))
    shell.modes.open(Menu(shell, _("Finished games"), lambda: items))


def _open_finished_game(shell: Shell, handle: SeatHandle) -> None:
    items = [
        Item(_("Replay this game"), lambda: shell.modes.open(Replay(shell, handle))),
        Item(_("Write this game's history to a text file"), partial(export_history, shell, handle)),
    ]
    if handle.seats:
        review = partial(shell.routes.review, shell, handle)
        items.insert(1, Item(_("Review this game"), lambda: shell.modes.open(review())))
    result = handle.kit.narrator(shell.audience(handle.players)).result(handle.position.views[None])
    shell.modes.open(Menu(shell, _(handle.game.title), lambda: items, result.text))


def _named(shell: Shell, name: str, key: SaveKey) -> str:
    # A damaged one says what is wrong with it when it is chosen.
    with suppress(RefusalError, OSError):
        return f"{name}: {_described(shell, key, shell.lobby.saved_game(key))}"
    return name


def _described(shell: Shell, key: SaveKey, handle: SeatHandle) -> str:
    names = together(player.name or _("you") for player in handle.players)
    when = _ago(shell.store.saves.age(key))
    return _("{game}, {names}, {when}", game=_(handle.game.title), names=names, when=when)


def _ago(seconds: float) -> str:
    minutes = max(1, round(seconds / 60))
    if minutes < 60:
        return plural("{count} minute ago", "{count} minutes ago", minutes)
    if minutes < 48 * 60:
        return plural("{count} hour ago", "{count} hours ago", minutes // 60)
    return plural("{count} day ago", "{count} days ago", minutes // (24 * 60))
