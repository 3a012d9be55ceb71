"""The flow of play as it is heard: news, prompts, choices, and the pace of the bots."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from labyrinthus_access.core.rules import Action, Event
from labyrinthus_access.games.protocol import Adviser, Choice, Guide, Narrator
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import BRAILLE_CELLS, Earcon, Message, sounded
from labyrinthus_access.narration.language import _, plural
from labyrinthus_access.narration.refusal import RefusalError

from .mode import list_item, numbered
from .shell import Shell
from .table import Table


class Flow:
    def __init__(self, shell: Shell, table: Table) -> None:
        self._shell = shell
        self.table = table
        self.selected = 0
        self._ranked: tuple[object, Audience, list[Choice]] | None = None

    @property
    def audience(self) -> Audience:
        settings, text_only = self._shell.settings, self._shell.output.kind == "text"
        spell = settings.squares == "words"
        return Audience(self.table.match.seats, settings.verbosity, text_only, spell)

    @property
    def narrator(self) -> Narrator[Any]:
        return self.table.kit.narrator(self.audience)

    @property
    def adviser(self) -> Adviser[Any]:
        return self.table.kit.adviser(self.audience)

    @property
    def guide(self) -> Guide[Any]:
        return self.table.kit.guide(self.audience)

    @property
    def choices(self) -> list[Choice]:
        """The person's choices, best first. They are ranked once for each position."""
        if not self.table.choice_due:
            return []
        if self._ranked is None or self._ranked[:2] != (self.table.state, self.audience):
            self._ranked = (self.table.state, self.audience, self.adviser.choices(self.table.state))
        return self._ranked[2]

    def act(self, action: Action) -> None:
        actor = self.table.match.turn
        self.tell(self.table.act(action), actor)

    def bot_turn(self) -> None:
        actor = self.table.match.turn
        self.tell(self.table.bot_turn(), actor)

    def tell(self, events: Sequence[Event], actor: int | None) -> None:
        self._shell.say(*self.narrator.tell(events, self.table.state))
        self.lead_on(actor)

    def lead_on(self, actor: int | None) -> None:
        """Say what comes next, where the news leaves that open."""
        table, shell = self.table, self._shell
        self.selected = 0
        self.warn()
        if table.over:
            if self.audience.people or not shell.typed:
                shell.say(Message(self.offer()), keep=False, follow=True)
        elif table.choice_due:
            shell.say(*self.offered(), keep=False, follow=True)
        elif not table.bot_to_act and table.match.turn != actor:
            shell.say(
                self._after_news(self.audience.turn_prompt(table.me)), keep=False, follow=True
            )

    def warn(self) -> None:
        while self.table.warnings:
            self._shell.say(sounded(self.table.warnings.pop(0), "refuse"), follow=True)

    def _after_news(self, message: Message) -> Message:
        """Keeps the news on the braille display beside what follows it, where both fit."""
        if not self._shell.last:
            return message
        both = f"{self._shell.last[-1].compact.rstrip('.')}; {message.compact}"
        return message._replace(braille=both) if len(both) <= BRAILLE_CELLS else message

    def offered(self) -> list[Message]:
        """All choices where they are typed. With keys just one, since arrows reach the rest."""
        choices = self.choices
        if self._shell.typed:
            first, *rest = (numbered(choice.message, at) for at, choice in enumerate(choices))
            return [first._replace(earcons=(Earcon("choice"),)), *rest]
        item = list_item(choices[self.selected].message, self.selected, len(choices), "choice")
        return [self._after_news(item)]

    def offer(self) -> str:
        """What a finished game offers."""
        can_play_on = self.table.kit.rules.play_on(self.table.state) is not None
        if not self._shell.typed:
            if can_play_on:
                return _("Press Down for a rematch, or to play on for the other places.")
            return _("Press Down for a rematch.")
        if can_play_on:
            return _("Type rematch, or places to play on, or quit.")
        return _("Type rematch or quit.")

    def skip_bots(self) -> bool:
        """Play the bots' turns at once, and sum them up. Returns whether there were any."""
        if not self.table.bot_to_act:
            return False
        events: list[Event] = []
        while self.table.bot_to_act:
            events += self._unspoken(self.table.bot_turn())
        self._shell.say(*self.narrator.summary(events) or [Message(_("Nobody moved."))], keep=False)
        return True

    def draw_until_news(self) -> None:
        """Play out the draws that change nothing for any person, and report them in short."""
        table, passed, count = self.table, list[Event](), 0
        while True:
            actor = table.match.turn
            events = table.bot_turn() if table.bot_to_act else table.act(table.match.draw())
            if table.over or table.choice_due or self.narrator.matters(events):
                break
            passed += self._unspoken(events)
            count += 1
        if not count:
            self.tell(events, actor)
            return
        waited = Message(plural("After {count} draw:", "After {count} draws:", count))
        self._shell.say(*self.narrator.summary(passed), waited, keep=False)
        narrator = table.kit.narrator(replace(self.audience, lost_track=True))
        self._shell.say(*narrator.tell(events, table.state), follow=True)
        self.lead_on(actor)

    def _unspoken(self, events: list[Event]) -> list[Event]:
        """Put a turn in the history without saying it."""
        messages = self.narrator.tell(events, self.table.state)
        self._shell.history.add(messages)
        for message in messages:
            self._shell.output.log_earcons(message)
        return events

    def pick(self, number: int) -> None:
        choices = self.choices
        if number - 1 not in range(len(choices)):
            raise RefusalError(_("Choose from 1 to {count}.", count=len(choices)))
        self.act(choices[number - 1].action)
