"""Tells the records: wins by the bots' level and the help that was used, and the best solos."""

import datetime
from collections.abc import Iterator
from functools import partial
from itertools import groupby
from typing import Any

from labyrinthus_access.core.seats import STYLES
from labyrinthus_access.games.assistance import ASSIST, LEVELS
from labyrinthus_access.games.protocol import Game
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, later, plural
from labyrinthus_access.narration.refusal import folded
from labyrinthus_access.storage.store import Result, Store
from labyrinthus_access.table.results import OTHER_BOARD, is_solo, solo_kind

from ..challenges.challenge_menu import tell_progress
from ..shell.shell import Shell
from ..widgets.menu import Item, Menu
from .saved_games import open_finished_games

SHORT_LIST = 6
OPPONENTS = {
    "strong": later("Against strong bots."),
    "normal": later("Against normal bots."),
    "easy": later("Against easy bots."),
    **dict.fromkeys(STYLES, later("Against the journey's rivals.")),
}


def _grouped(store: Store, today: datetime.date) -> tuple[list[str], dict[str, list[str]]]:
    """What must be said first, and the sentences under each heading that has any."""
    results, faults = store.records.read()
    groups = {
        _(game.title): list(_of_game(game, [r for r in results if r.game == game.name]))
        for game in GAMES.values()
    }
    notes = faults if any(groups.values()) else [*faults, _("No game has been finished yet.")]
    groups[_("Journey and puzzles")] = tell_progress(store.progress, today)
    return notes, {heading: told for heading, told in groups.items() if told}


def tell_records(store: Store) -> list[str]:
    """One sentence for each record, after any that tell of damage."""
    notes, groups = _grouped(store, datetime.date.today())
    return [*notes, *(text for told in groups.values() for text in told)]


def open_records(shell: Shell) -> None:
    """A long list is grouped by game."""

    def sentences(texts: list[str]) -> list[Item]:
        return [Item(t, partial(shell.announcer.say, Message(t), keep=False)) for t in texts]

    def open_group(heading: str) -> None:
        shell.modes.open(Menu(shell, heading, partial(sentences, groups[heading])))

    notes, groups = _grouped(shell.store, shell.today())
    records = sentences([text for told in groups.values() for text in told])
    if len(records) > SHORT_LIST:
        records = [Item(heading, partial(open_group, heading)) for heading in groups]
    finished = Item(_("Finished games"), partial(open_finished_games, shell))
    items = [*sentences(notes), *records, finished]
    shell.modes.open(Menu(shell, _("Records and replays"), lambda: items))


def _of_game(game: Game[Any], results: list[Result]) -> Iterator[str]:
    title = _(game.title)
    names = {folded(name): name or _("You") for result in results for name in result.people}
    contests = [result for result in results if not is_solo(result)]
    for who in sorted(names):
        own = sorted((r for r in contests if who in map(folded, r.people)), key=_hardest_first)
        for conditions, alike in groupby(own, key=_opponents_and_help):
            outcomes = [who in map(folded, result.winners) for result in alike]
            won = sum(outcomes)
            text = _(
                "{game}. {name}: {wins} in {games}.",
                game=title,
                name=names[who],
                wins=plural("{count} win", "{count} wins", won) if won else _("no wins"),
                games=plural("{count} game", "{count} games", len(outcomes)),
            )
            yield joined((text, conditions))
    best: dict[object, Result] = {}
    for result in sorted(filter(is_solo, results), key=lambda result: result.turns):
        best.setdefault(solo_kind(result), result)
    for result in sorted(
        best.values(), key=lambda r: (sorted(r.options.items()), _hardest_first(r))
    ):
        count = plural("{count} turn", "{count} turns", result.turns)
        if game.has_draws:
            count = plural("{count} draw", "{count} draws", result.turns)
        name = names[folded(result.people[0])]
        text = _("{game}, best solo. {name}: {count}.", game=title, name=name, count=count)
        yield joined((text, *_options(game, result), _opponents_and_help(result)))


def _hardest_first(result: Result) -> tuple[int, int, bool]:
    """Results from before levels and assistance were noted come last."""
    opponents, levels = [*OPPONENTS.values(), None], [*LEVELS, ""]
    assist = result.assist if result.assist in LEVELS else ""
    return opponents.index(OPPONENTS.get(result.level)), levels.index(assist), result.helped


def _opponents_and_help(result: Result) -> str:
    told = [_(OPPONENTS[result.level])] if result.level in OPPONENTS else []
    if result.assist in LEVELS:
        told.append(f"{_(ASSIST.label)}: {ASSIST.say(result.assist)}.")
    return joined((*told, _("With hints or undo.") if result.helped else ""))


def _options(game: Game[Any], result: Result) -> Iterator[str]:
    known = {option.name: option for option in game.options}
    for name, value in sorted(result.options.items()):
        if (name, value) == ("board", OTHER_BOARD):
            yield _("On another board.")
        elif name in known:
            yield f"{_(known[name].label)}: {known[name].say(value)}."
