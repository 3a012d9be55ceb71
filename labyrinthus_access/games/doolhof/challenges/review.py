"""Goes over a played game: what one seat's choices cost, and what the die gave it."""

from collections.abc import Sequence

from labyrinthus_access.core.match import Step
from labyrinthus_access.core.rules import all_of
from labyrinthus_access.games.challenges import MOMENTS, Moment, Review
from labyrinthus_access.games.protocol import Kit

from ..bots.accounts import Accounts
from ..bots.players import DoolhofBots
from ..rules.actions import DoolhofRules
from ..rules.events import Threw
from ..rules.state import State
from .moment import Retry


def review(kit: Kit[State], steps: Sequence[Step[State]], seat: int) -> Review:
    rules, bots = kit.rules, kit.bots
    assert isinstance(rules, DoolhofRules) and isinstance(bots, DoolhofBots)
    accounts = Accounts(rules, bots)
    own = (step for step in steps if step.seat == seat and not step.drawn)
    choices = [step for step in own if len(rules.choices(step.before)) > 1]
    costed = [(step, accounts.costs(step.before)) for step in choices]
    slips = [(step, costs) for step, costs in costed if costs[step.action]]
    slips.sort(key=lambda slip: -slip[1][slip[0].action])
    moments = []
    for step, costs in slips[:MOMENTS]:
        retry = Retry(kit.options, rules, bots, step.before, costs, step.action)
        turn = step.before.turns // len(step.before.pieces) + 1
        moments.append(Moment(turn, costs[step.action], retry.played, retry))
    cost = sum(costs[step.action] for step, costs in slips)
    luck = _luck(accounts, steps, seat)
    return Review("turns", len(choices), len(choices) - len(slips), cost, luck, moments)


def _luck(accounts: Accounts, steps: Sequence[Step[State]], seat: int) -> float:
    """What the seat's throws gave it, less what theirs gave the average rival."""
    luck = 0.0
    for step in steps:
        for threw in all_of(step.events, Threw):
            if threw.purpose == "move":
                share = 1 if threw.seat == seat else -1 / (len(step.before.pieces) - 1)
                luck += share * accounts.luck(step.before, threw.number)
    return luck
