"""What the guide expects of this turn and the next. It promises only what no rival can spoil."""

from labyrinthus_access.narration.language import _, sentence, together

from ..bots.advice import advised_pushes, is_sure, spoiled_push
from ..bots.outlook import Prospect, plan_for
from ..rules.state import State
from .sight import Goal, goal_of
from .treasures import the
from .words import Words

LIKELY = 0.5


def setback(words: Words, view: State) -> str:
    """Says so when the rivals have pushed the goal out of reach."""
    if spoiled_push(view) is None:
        return ""
    if rival := words.only_rival(view.turn):
        return _("{name} spoiled your plan.", name=rival)
    return _("The others spoiled your plan.")


def verdict(words: Words, view: State) -> str:
    """When the goal can be reached. For next turn, that is by the push that ranks first."""
    ranked = advised_pushes(view)
    if any(prospect.finds for prospect in ranked):
        return _("In reach this turn.")
    if is_sure(view, ranked[0].chance):
        return _("In reach next turn.")
    if spoiled_push(view):
        # The setback says enough, and the same hope again would ring hollow.
        return ""
    if ranked[0].chance >= LIKELY:
        if rival := words.only_rival(view.turn):
            return _("In reach next turn, unless {name} spoils it.", name=rival)
        return _("In reach next turn, unless the others spoil it.")
    if len(view.pieces) == 1 and ((plan := plan_for(view)) is None or len(plan.turns) > 2):
        return _("Not in reach this turn or next.")
    return _("Not in reach this turn.")


def hope(view: State, chance: float) -> str:
    """A phrase for how often the goal will be in reach next turn, or nothing for never."""
    if not chance:
        return ""
    if is_sure(view, chance):
        return _("sets up next turn")
    return _("good chance next turn") if chance >= LIKELY else _("some chance next turn")


def blocking(words: Words, prospect: Prospect) -> str:
    """A phrase for the wins that a push stops, if any."""
    names = list(map(words.audience.name, prospect.blocks))
    return _("blocks {names}", names=together(names)) if names else ""


def merit(words: Words, view: State, prospect: Prospect) -> tuple[str, Goal]:
    """Why a push ranks where it does, and the goal as it then lies."""
    goal = goal_of(view.pushed(*prospect.turn[:2]), view.turn)
    assert goal is not None
    reaches = _("reaches {goal}", goal=the(goal.treasure))
    own = reaches if prospect.finds else hope(view, prospect.chance)
    blocks = blocking(words, prospect)
    return sentence(own, blocks) if own or blocks else "", goal
