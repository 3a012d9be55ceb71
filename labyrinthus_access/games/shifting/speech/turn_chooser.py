"""What the two halves of a person's turn share."""

from collections.abc import Callable, Mapping

from labyrinthus_access.games.chooser import Chooser, Reply
from labyrinthus_access.narration.cues import Message
from labyrinthus_access.narration.language import _, either
from labyrinthus_access.narration.refusal import RefusalError

from ..rules.state import State
from .sight import goal_of
from .treasures import name_of
from .typed_moves import read_treasure
from .words import Words


class TurnChooser(Chooser[State]):
    def __init__(self, words: Words, own: State, public: State, assist: str) -> None:
        super().__init__(controls=words.audience.controls)
        self.words = words
        self.own = own
        """The player's own view. It may decide an action, but only ``view`` may be spoken of."""

        self.view = own if words.audience.confidant == own.turn else public
        self.assist = assist
        self.guided = assist == "guide" and bool(self.view.goals(own.turn))

    def coaching(self) -> str:
        """The keys, in each player's first turn."""
        first = self.view.turns < len(self.view.pieces)
        return (
            self.advice() if first and self.needs_coaching and not self.words.audience.brief else ""
        )

    def unless_coached(self, advice: str) -> str:
        """Advice that the offer has just given is not given again."""
        return "" if self.coaching() else advice

    @property
    def needs_coaching(self) -> bool:
        """Whoever sets a puzzle says how to begin it."""
        return not self.view.posed

    def hint(self) -> list[Message]:
        raise NotImplementedError

    def handlers(self) -> Mapping[str, Callable[[str], Reply]]:
        return {"hint": lambda _text: self.hint(), "card": self._card}

    def _card(self, text: str) -> Reply:
        view = self.view
        if not view.children:
            raise RefusalError(
                _("The top card is your goal. Only the children's game lets you choose.")
            )
        cards, goal = view.cards[view.turn], goal_of(view, view.turn)
        if not text:
            assert goal is not None and goal.treasure is not None
            return ("aim", cards[(cards.index(goal.treasure) + 1) % len(cards)])
        if (card := read_treasure(text)) not in cards:
            raise RefusalError(_("Choose {cards}.", cards=either(map(name_of, cards))))
        return ("aim", card)
