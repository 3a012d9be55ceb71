"""Tells the records: each person's wins, and the best solo results."""

from collections import Counter
from collections.abc import Iterable, Iterator
from typing import Any

from labyrinthus_access.games.protocol import Game
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.cues import joined
from labyrinthus_access.narration.language import _, plural
from labyrinthus_access.narration.refusal import folded
from labyrinthus_access.storage.store import RecordBook, Result
from labyrinthus_access.table.results import OTHER_BOARD, is_solo


def tell_records(records: RecordBook) -> list[str]:
    """One sentence for each record, after any that tell of damage."""
    results, faults = records.read()
    told = [
        text
        for game in GAMES.values()
        for text in _of_game(game, [result for result in results if result.game == game.name])
    ]
    return [*faults, *(told or [_("No game has been finished yet.")])]


def _of_game(game: Game[Any], results: list[Result]) -> Iterator[str]:
    title = _(game.title)
    contests = [result for result in results if not is_solo(result)]
    names = {folded(name): name or _("You") for result in results for name in result.people}
    played = Counter(folded(name) for result in contests for name in result.people)
    won = Counter(folded(name) for result in contests for name in result.winners)
    for who in sorted(played, key=lambda who: (-won[who], played[who])):
        wins = plural("{count} win", "{count} wins", won[who]) if won[who] else _("no wins")
        games = plural("{count} game", "{count} games", played[who])
        yield _(
            "{game}. {name}: {wins} in {games}.",
            game=title,
            name=names[who],
            wins=wins,
            games=games,
        )
    best: dict[tuple[tuple[str, str], ...], Result] = {}
    for result in sorted(filter(is_solo, results), key=lambda result: result.turns):
        best.setdefault(tuple(sorted(result.options.items())), result)
    for options, result in sorted(best.items()):
        count = plural("{count} turn", "{count} turns", result.turns)
        if game.has_draws:
            count = plural("{count} draw", "{count} draws", result.turns)
        name = names[folded(result.people[0])]
        text = _("{game}, best solo. {name}: {count}.", game=title, name=name, count=count)
        yield joined((text, *_conditions(game, options)))


def _conditions(game: Game[Any], options: Iterable[tuple[str, str]]) -> Iterator[str]:
    known = {option.name: option for option in game.options}
    for name, value in options:
        if (name, value) == ("board", OTHER_BOARD):
            yield _("On a board from a file.")
        elif name in known:
            yield f"{_(known[name].label)}: {known[name].say(value)}."
