"""Luck in the cards: whether each new one lay a single turn away, more or less often than usual."""

from collections.abc import Iterator, Sequence
from math import comb
from statistics import mean

from ..bots.outlook import within_a_turn
from ..rules.state import State
from .past import PastTurn


def luck(turns: Sequence[PastTurn], seat: int) -> float:
    """In turns, ahead of the rivals. In the children's game their hands are unknown."""
    if not turns:
        return 0.0
    view = turns[0].view
    rivals = [] if view.children else [s for s in range(len(view.pieces)) if s != seat]

    def luck_of(player: int) -> float:
        return sum(_new_cards([past for past in turns if past.view.turn == player]))

    return luck_of(seat) - mean([luck_of(rival) for rival in rivals] or [0.0])


def _new_cards(turns: Sequence[PastTurn]) -> Iterator[float]:
    """The luck of each first try for a card. A rival's card is known only once it is found."""
    for index, past in enumerate(turns):
        if index and not turns[index - 1].found:
            continue
        found = next((later.found for later in turns[index:] if later.found), None)
        if found:
            view = past.view
            yield _in_reach(view, view.cards[view.turn] if view.children else (found,))


def _in_reach(view: State, hand: Sequence[str]) -> float:
    """Whether a card of the hand is one turn away, less how often that is so of any such hand."""
    near = within_a_turn(view, view.turn, view.forbidden)
    elsewhere = {
        card for seat, cards in enumerate(view.cards) if seat != view.turn for card in cards
    }
    elsewhere.update(*view.found)
    possible = [card for card in view.treasures if card not in elsewhere]
    far = [card for card in possible if not near >> view.place_of(card) & 1]
    usual_miss = comb(len(far), len(hand)) / comb(len(possible), len(hand))
    return usual_miss - all(card in far for card in hand)
