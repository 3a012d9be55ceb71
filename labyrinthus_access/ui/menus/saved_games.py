"""The spoken lists of saved and finished games."""

from collections.abc import Callable, Iterable
from functools import cache, partial
from itertools import islice

from labyrinthus_access.narration.language import _, plural, together
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.storage.store import SaveKey
from labyrinthus_access.table.handle import SeatHandle
from labyrinthus_access.table.seating import game_of

from ..play.replay import Replay, export_history
from ..shell.shell import Shell
from ..widgets.menu import Item, Menu
from .tidying import Kept, open_tidying

LISTED = 20


def resume(shell: Shell, key: SaveKey) -> None:
    """Go on with a saved game."""
    shell.go_to_game(shell.lobby.saved_game(key))


def open_saved_games(shell: Shell) -> None:
    """The copies that have a name, the last games that are unfinished, and a way to all others."""
    saves, choose = shell.store.saves, partial(resume, shell)

    def open_older() -> None:
        older = _automatic(shell, saves.recent()[LISTED:], choose)
        shell.modes.open(Menu(shell, _("Older games"), lambda: older))

    def items() -> list[Item]:
        found = _named(shell, choose)
        for key, _handle in shell.lobby.recent_games(over=False, among=LISTED):
            found.append(Item(_described(shell, key), partial(choose, key)))
        if saves.recent()[LISTED:]:
            found.append(Item(_("Older games"), open_older))
        return [*found, Item(_("Rename or delete a game"), partial(_open_all_games, shell))]

    if saves.empty:
        raise RefusalError(_("There are no saved games yet."))
    shell.modes.open(Menu(shell, _("Saved games"), items))


def _open_all_games(shell: Shell) -> None:
    saves = shell.store.saves

    def go_on() -> None:
        if saves.empty:
            shell.go_to_main_menu()
        else:
            shell.modes.top.arrive()

    def tidy(key: SaveKey) -> None:
        names = (name for name, named in saves.named().items() if named == key)
        title = next(names, None) or _described(shell, key)
        warning = _("Delete {name} for good?", name=title)
        check, rename = partial(saves.check_name, key), partial(saves.rename, key)
        kept = Kept(title, warning, check, rename, partial(saves.delete, key))
        open_tidying(shell, kept, go_on)

    def items() -> list[Item]:
        return [*_named(shell, tidy), *_automatic(shell, saves.recent(), tidy)]

    shell.modes.open(Menu(shell, _("Which game?"), items))


def open_finished_games(shell: Shell) -> None:
    """Each can be replayed, reviewed, or written to a file."""
    items = [
        Item(_described(shell, key), partial(_open_finished_game, shell, handle))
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


def _named(shell: Shell, choose: Callable[[SaveKey], None]) -> list[Item]:
    def in_full(name: str, key: SaveKey) -> str:
        return f"{name}: {described(key)}"

    described = cache(partial(_described, shell))
    return [
        Item(name, partial(choose, key), in_full=partial(in_full, name, key))
        for name, key in shell.store.saves.named().items()
    ]


def _automatic(
    shell: Shell, keys: Iterable[SaveKey], choose: Callable[[SaveKey], None]
) -> list[Item]:
    described, age = cache(partial(_described, shell)), shell.store.saves.age
    return [
        Item(_ago(age(key)), partial(choose, key), in_full=partial(described, key)) for key in keys
    ]


def _described(shell: Shell, key: SaveKey) -> str:
    """It needs only the game's first line, so no game is played through for it."""
    when = _ago(shell.store.saves.age(key))
    try:
        setup = shell.store.saves.read(key).setup
        title = game_of(setup).title
    except RefusalError:
        # It says what is wrong with it when it is chosen.
        return _("a game that can't be opened, {when}", when=when)
    names = together(seat.name or _("you") for seat in setup.seats)
    return _("{game}, {names}, {when}", game=_(title), names=names, when=when)


def _ago(seconds: float) -> str:
    minutes = max(1, round(seconds / 60))
    if minutes < 60:
        return plural("{count} minute ago", "{count} minutes ago", minutes)
    if minutes < 48 * 60:
        return plural("{count} hour ago", "{count} hours ago", minutes // 60)
    return plural("{count} day ago", "{count} days ago", minutes // (24 * 60))
