"""The flow of play as it is heard: news, prompts, choices, and the pace of the bots."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from labyrinthus_access.core.rules import Action, Event
from labyrinthus_access.games.chooser import Chooser
from labyrinthus_access.games.protocol import Adviser, Guide, Narrator
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import BRAILLE_CELLS, Message, sounded
from labyrinthus_access.narration.language import _, current_language, plural

from .quiz import Quiz
from .results import keep_result
from .secrecy import Secrecy
from .shell import Shell
from .table import Table


class Flow:
    def __init__(self, shell: Shell, table: Table) -> None:
        self._shell = shell
        self.table = table
        self.secrecy = Secrecy(shell, table)
        self._choosing: tuple[object, object, Chooser[Any]] | None = None
        self._hinted: object = None
        self._recorded = table.state if table.over else None
        self._quizzed = False
        self.held = False
        """Whether automatic draws wait for the player, as after an undo."""

    @property
    def audience(self) -> Audience:
        return self._shell.audience(self.table.match.seats, self.secrecy.confidant)

    @property
    def narrator(self) -> Narrator[Any]:
        """News goes into the history, so it never holds a secret of a shared keyboard."""
        return self.table.kit.narrator(replace(self.audience, confidant=self.table.listener))

    @property
    def adviser(self) -> Adviser[Any]:
        return self.table.kit.adviser(self.audience)

    @property
    def guide(self) -> Guide[Any]:
        return self.table.kit.guide(self.audience)

    @property
    def view(self) -> Any:
        return self.table.kit.rules.view(self.table.state, self.secrecy.confidant)

    @property
    def imagined(self) -> Any | None:
        """The view after the move that is being tried, if one is."""
        return self.chooser.imagine(self.view) if self.chooser else None

    @property
    def shown(self) -> Any:
        """The board that the cursor explores and the screen draws."""
        return self.imagined or self.view

    @property
    def chooser(self) -> Chooser[Any] | None:
        """The person's choice in the making. It is made once for each position and wording."""
        table, before = self.table, self._choosing
        if not table.choice_due or self.secrecy.hand_over_due:
            return None
        wording = (self.audience, table.kit, current_language())
        if before and before[0] is table.state and before[1] == wording:
            return before[2]
        chooser = table.kit.chooser(self.audience, table.kit.rules.view(table.state, table.me))
        if before and before[0] is table.state:
            chooser.draft = before[2].draft
        self._choosing = (table.state, wording, chooser)
        return chooser

    def answer(self, *messages: Message, follow: bool = False) -> None:
        self._shell.say(*messages, keep=not self.secrecy.telling, follow=follow)

    @property
    def draws_itself(self) -> bool:
        """Whether a person's draw is due, and is made for them."""
        table = self.table
        by_hand = table.kit.own_dice or table.kit.practice or self.held
        due = table.match.draw_due and not table.bot_to_act
        return due and not by_hand and self._shell.settings.auto_draw != "off"

    def draw(self, action: Action) -> None:
        """A person's draw. In practice, they work it out before it is played."""
        practice = self.table.kit.practice
        problems = practice(self.audience, self.view, action) if practice else ()
        if not problems:
            self.act(action)
            return

        def play(move: Action | None) -> None:
            self.act(*filter(None, (action, move)))

        coached, self._quizzed = not self._quizzed, True
        self._shell.open(Quiz(self._shell, problems, play, coached=coached))

    def act(self, *actions: Action) -> None:
        actor, self.held = self.table.match.turn, False
        self.tell(self.table.act(*actions), actor)

    def bot_turn(self) -> None:
        actor = self.table.match.turn
        self.tell(self.table.bot_turn(), actor)

    def tell(self, events: Sequence[Event], actor: int | None) -> None:
        self._choosing = None
        self.secrecy.follow_turn()
        settings, narrator = self._shell.settings, self.narrator
        wish = settings.others_draws if narrator.idle(events) else settings.others_moves
        if actor in self.table.match.people or wish == "auto":
            self._shell.say(*narrator.tell(events, self.table.view))
        elif wish == "off":
            self._unspoken(events)
        else:
            audience = replace(self.audience, verbosity=wish, confidant=self.table.listener)
            self._shell.say(*self.table.kit.narrator(audience).tell(events, self.table.view))
        self.lead_on(actor)

    def lead_on(self, actor: int | None) -> None:
        """Say what comes next, where the news leaves that open."""
        table = self.table
        self.warn()
        if table.over:
            self.conclude()
            return
        if table.bot_to_act:
            return
        if forced := table.match.forced():
            self.act(forced)
            return
        turn = self.audience.turn_prompt(table.me)
        if self.secrecy.hand_over_due:
            self._follow(self.secrecy.prompt()._replace(earcons=turn.earcons))
            return
        if table.match.turn != actor:
            self._follow(turn)
        self.present()

    def present(self) -> None:
        """Offer the choice that is due, if one is, with a hint for those who always want one."""
        if not (chooser := self.chooser):
            return
        told, state = chooser.offer(), self.table.state
        # At a shared keyboard, a hint would give a secret away.
        wanted = self._shell.settings.hints == "always" and not self.secrecy.shared
        if wanted and self._hinted is not state:
            self._hinted, own = state, chooser.handlers().get("hint")
            hint = own("") if own else self.adviser.hint(self.view, self.table.me)
            # The adviser's hint names the first choice, so that needn't be said twice.
            kept = told if own or self._shell.typed else [Message("", earcons=told[0].earcons)]
            told = [*kept, *hint] if isinstance(hint, list) else told
        self._follow(*told)

    def conclude(self) -> None:
        table, shell = self.table, self._shell
        if self._recorded is not table.state:
            self._recorded = table.state
            shell.say(*keep_result(shell.profile.records, table), follow=True)
        if self.audience.people or not shell.typed:
            shell.say(Message(self.offer()), keep=False, follow=True)

    def warn(self) -> None:
        while self.table.warnings:
            self._shell.say(sounded(self.table.warnings.pop(0), "refuse"), follow=True)

    def _follow(self, first: Message, *rest: Message) -> None:
        """Keeps the news on the braille display beside what follows it, where both fit."""
        if self._shell.last and not rest:
            both = f"{self._shell.last[-1].compact.rstrip('.')}; {first.compact}"
            first = first._replace(braille=both) if len(both) <= BRAILLE_CELLS else first
        self._shell.say(first, *rest, keep=False, follow=True)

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
        summary = self.narrator.summary(events, self.table.view)
        self._shell.say(*summary or [Message(_("Nobody moved."))], keep=False)
        return True

    def draw_until_news(self) -> None:
        """Play out the draws that change nothing for any person, and report them in short."""
        table, passed, count = self.table, list[Event](), 0
        while True:
            actor, before = table.match.turn, table.view
            events = table.bot_turn() if table.bot_to_act else table.act(table.match.draw())
            if table.over or table.choice_due or self.narrator.matters(events):
                break
            passed += self._unspoken(events)
            count += 1
        if not count:
            self.tell(events, actor)
            return
        waited = Message(plural("After {count} draw:", "After {count} draws:", count))
        self._shell.say(*self.narrator.summary(passed, before), waited, keep=False)
        narrator = table.kit.narrator(replace(self.audience, lost_track=True))
        self._shell.say(*narrator.tell(events, table.view), follow=True)
        self.lead_on(actor)

    def _unspoken(self, events: Sequence[Event]) -> Sequence[Event]:
        """Put a turn in the history without saying it."""
        messages = self.narrator.tell(events, self.table.view)
        self._shell.history.add(messages)
        for message in messages:
            self._shell.output.log_earcons(message)
        return events
