"""Says what the present moment of a game is, and what the player can do in it."""

from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, together

from .flow import Flow


def opening(flow: Flow, *, typed: bool) -> list[Message]:
    """The first words of a new or a resumed game."""
    audience, table = flow.audience, flow.table
    title = f"{_(table.game.title)}."
    if table.match.steps:
        return [Message(_("{game} resumed.", game=_(table.game.title)))]
    if audience.brief:
        return [Message(title)]
    names = together(audience.name(seat) for seat in range(len(audience.seats)))
    told = [Message(f"{title} {names}." if len(audience.seats) > 1 else title, _(table.game.title))]
    if audience.people:
        ask = _("Type help for help.") if typed else _("H for help.")
        how = advice(flow, typed=typed, exploring=False)
        told.append(Message(joined((flow.narrator.opening(), how, ask)), how))
    return told


def whose_turn(flow: Flow) -> Message:
    table = flow.table
    if table.match.turn is None:
        result = flow.narrator.result(table.state)
        return Message(joined((result.text, _("The game is over."))), result.compact)
    pending = flow.adviser.pending(table.state) if table.choice_due else ""
    return Message(joined((flow.audience.whose_turn(table.match.turn), pending)))


def advice(flow: Flow, *, typed: bool, exploring: bool) -> str:
    table = flow.table
    if exploring and not typed:
        return _("Arrows explore, and Escape goes back to the game.")
    if table.over:
        return flow.offer()
    if table.bot_to_act:
        return _("Space skips ahead.")
    if table.choice_due:
        if typed:
            return _("Type a move's number, or press Enter for the first.")
        return _("Up and Down go through the moves, and Enter confirms.")
    if table.kit.own_dice:
        return _("Throw, and type the number.") if typed else _("Throw, and press the number.")
    return _("Enter draws.") if typed else _("Space draws.")


def help_now(flow: Flow, *, typed: bool, exploring: bool) -> list[Message]:
    now = advice(flow, typed=typed, exploring=exploring)
    if typed:
        more = [
            _("To ask: where, need, score, turn, board, moves, hint, repeat, rules."),
            _("To act: roll, auto, undo, explore, verbosity, save with a name, quit."),
            _("Type commands to hear them all."),
        ]
    elif exploring:
        jumps = (f"{mark.keys[0].upper()}: {_(mark.label)}." for mark in flow.table.game.landmarks)
        more = [joined(jumps), _("X: around here. C: which square. F: the way to the goal.")]
        return [Message(now), *map(Message, more)]
    else:
        more = [
            _("W: where am I. N: what do I need. S: who leads. I: a hint."),
            _("L repeats, and Comma goes back further. E explores. U undoes."),
            _("D draws until something happens. F2 changes how much is said."),
            _("F3 tells the rules. K lists all keys. Escape opens the menu."),
        ]
    return [Message(f"{whose_turn(flow).text} {now}", now), *map(Message, more)]
