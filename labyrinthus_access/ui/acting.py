"""The keys and commands that draw and move."""

from labyrinthus_access.games.chooser import Reply
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError, quoted

from . import moment
from .explorer import Explorer
from .flow import Flow
from .mode import as_number
from .shell import Shell


class Acting:
    def __init__(self, shell: Shell, flow: Flow, explorer: Explorer) -> None:
        self._shell = shell
        self._flow = flow
        self._table = flow.table
        self._explorer = explorer

    def offer_again(self) -> None:
        """Say the choice anew, after a change in how it is told."""
        self._explorer.cursor = None
        self._flow.lead_on(self._table.match.turn)

    def carry_out(self, reply: Reply) -> None:
        self._explorer.cursor = None
        if isinstance(reply, list):
            self._shell.say(*reply, keep=False)
        else:
            self._flow.act(reply)

    def _ready_to_act(self) -> bool:
        """Deals with a key that would act while it is not a person's turn."""
        self._explorer.cursor = None
        if self._table.over:
            if self._shell.typed:
                self._shell.quit()
            else:
                self._explorer.leave(follow=False)
            return False
        if self._flow.skip_bots():
            self._flow.lead_on(None)
            return False
        return True

    def next(self, _text: str) -> None:
        flow = self._flow
        if flow.secrecy.hand_over_due:
            self._shell.say(*flow.secrecy.take_over(), keep=False)
            self.offer_again()
        elif not flow.chooser:
            self.roll("")
        elif self._explorer.cursor is not None and not self._shell.typed:
            self._explorer.leave(follow=False)
        else:
            self.carry_out(flow.chooser.confirm())

    def roll(self, text: str) -> None:
        if text and self._table.kit.own_dice:
            self.number(_read_number(text))
        elif self._ready_to_draw():
            self._flow.draw(self._table.match.draw())

    def auto(self, _text: str) -> None:
        table = self._table
        if table.kit.practice:
            raise RefusalError(
                joined((_("In practice, you work out each draw."), moment.advice(self._flow)))
            )
        if (table.bot_to_act and not table.kit.own_dice) or self._ready_to_draw():
            self._explorer.cursor = None
            self._flow.draw_until_news()

    def _ready_to_draw(self) -> bool:
        if not self._ready_to_act():
            return False
        if chooser := self._flow.chooser:
            self._shell.refuse(_("Choose a move first."))
            self._shell.say(*chooser.offer(), keep=False)
            return False
        if self._table.kit.own_dice:
            raise RefusalError(moment.advice(self._flow))
        return True

    def number(self, number: int) -> None:
        flow, table = self._flow, self._table
        # A real throw that is typed while the bots still talk must not be lost.
        if table.kit.own_dice and flow.audience.people and flow.skip_bots() and table.over:
            flow.lead_on(None)
        elif not self._ready_to_act():
            return
        elif flow.chooser:
            flow.act(flow.chooser.pick(number))
        elif not table.kit.own_dice:
            self.nothing_to_choose("")
        else:
            outcomes = table.kit.rules.outcomes(table.state)
            if number - 1 not in range(len(outcomes)):
                raise RefusalError(_("A draw is from 1 to {count}.", count=len(outcomes)))
            flow.draw(outcomes[number - 1])

    def nothing_to_choose(self, _text: str) -> None:
        self._flow.secrecy.check()
        raise RefusalError(joined((_("There is nothing to choose."), moment.advice(self._flow))))

    def moves(self, text: str) -> None:
        if text:
            self.number(_read_number(text))
        elif chooser := self._flow.chooser:
            self._shell.say(Message(chooser.pending), *chooser.listed(), keep=False)
        else:
            self.nothing_to_choose(text)

    def browse(self, step: int, text: str) -> None:
        if chooser := self._flow.chooser:
            self.carry_out(chooser.browse(step))
        else:
            self.nothing_to_choose(text)

    def cancel(self, _text: str) -> None:
        if not (told := self._flow.chooser and self._flow.chooser.cancel()):
            raise RefusalError(_("No move is being tried."))
        self.carry_out(told)


def _read_number(text: str) -> int:
    number = as_number(text)
    if number is None:
        raise RefusalError(_("{text} is not a number.", text=quoted(text)))
    return number
