"""What a finished game adds to the records."""

from labyrinthus_access.games.assistance import ASSIST, HINT, UNDO, most_of
from labyrinthus_access.storage.store import RecordBook, Result

from .table import Table

OTHER_BOARD = "other"


def _unusual_options(table: Table) -> dict[str, str]:
    """Those that differ from the usual game and may change how long it takes."""
    game, chosen = table.game, table.kit.options
    options = {
        option.name: chosen[option.name]
        for option in game.options
        if not option.in_play and chosen.get(option.name, option.default) != option.default
    }
    if isinstance(chosen.get("board"), dict):
        usual = game.set_up({}, len(table.setup.seats)).options.get("board")
        options |= {} if chosen["board"] == usual else {"board": OTHER_BOARD}
    return {name: value for name, value in options.items() if isinstance(value, str)}


def result_of(table: Table) -> Result | None:
    """None unless the game is over, and has been saved."""
    match, journal = table.match, table.saving.journal
    if match.turn is not None or journal is None or not journal.name:
        return None
    seats, people, aids = match.seats, match.people, table.setup.aids
    return Result(
        journal.name,
        table.game.name,
        _unusual_options(table),
        [seats[seat].name for seat in people],
        len(seats) - len(people),
        [seats[seat].name for seat in match.rules.winners(match.state) if seat in people],
        match.rules.turns_taken(match.state),
        next((seat.bot for seat in seats if seat.bot), ""),
        most_of((*aids, ASSIST.read(table.setup.options))),
        helped=HINT in aids or UNDO in aids,
    )


def is_solo(result: Result) -> bool:
    """Whether one person played alone, so that the count of turns is what matters."""
    return len(result.people) == 1 and not result.bots


def solo_kind(result: Result) -> tuple[object, ...]:
    """What two solo games must have in common for their turns to be compared."""
    return result.game, *sorted(result.options.items()), result.assist, result.helped


def record_beaten(records: RecordBook, result: Result) -> int | None:
    """The fewest turns of the earlier solo games of its kind, if this result took fewer."""
    earlier = records.read()[0] if is_solo(result) else []
    alike = (r for r in earlier if solo_kind(r) == solo_kind(result))
    best = min((r.turns for r in alike if is_solo(r) and r.id != result.id), default=0)
    return best if result.turns < best else None
