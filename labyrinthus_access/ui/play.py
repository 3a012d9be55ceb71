"""Playing a game: what each key and command does at the table."""

import threading
from collections.abc import Callable
from dataclasses import replace
from functools import partial

from labyrinthus_access.games.protocol import Drawing
from labyrinthus_access.narration.cues import Message, joined, sounded
from labyrinthus_access.narration.language import _
from labyrinthus_access.narration.refusal import RefusalError, cause_of, folded, quoted

from . import moment
from .commands import Handler, game_commands
from .entry import Entry
from .explorer import Explorer
from .flow import Flow
from .menu import Item, Menu
from .mode import Mode, Panel, as_number, list_item, moved_in_list, numbered
from .shell import Shell
from .table import Table
from .tour import Tour

# The bots prepare during the greeting, but after the start-up, or the voice would stutter.
PREPARE_DELAY = 0.5


class Play(Mode):
    def __init__(self, shell: Shell, table: Table, main_menu: Callable[[Shell], Mode]) -> None:
        self._shell = shell
        self._table = table
        self._main_menu = main_menu
        self._flow = flow = Flow(shell, table)
        self._explorer = Explorer(shell, flow)
        self._begun = False
        self._asked_about = 0
        self.commands = game_commands(table.game)
        at_own_turn: dict[str, Handler] = {
            "where": lambda _text: shell.say(*flow.adviser.where(table.state, table.me)),
            "need": lambda _text: shell.say(*flow.adviser.need(table.state, table.me)),
            "hint": lambda _text: shell.say(*flow.adviser.hint(table.state, table.me)),
            "score": lambda _text: shell.say(*flow.adviser.score(table.state)),
            "board": lambda _text: shell.say(*flow.adviser.overview(table.state)),
            "player": self._player,
            "moves": self._moves,
            "explore": self._explore,
            **self._explorer.handlers(),
        }
        self.handlers = {
            **{name: partial(self._at_own_turn, run) for name, run in at_own_turn.items()},
            "turn": lambda _text: shell.say(moment.whose_turn(flow), keep=False),
            "next": self._next,
            "roll": self._roll,
            "auto": self._auto,
            "undo": self._undo,
            "rules": lambda _text: shell.say(
                *(Message(_(rule)) for rule in table.game.how_to_play)
            ),
            "tour": lambda _text: shell.open(Tour(shell, table.kit)),
            "save": self._save,
            "rematch": self._rematch,
            "places": self._play_on,
            "menu": self._open_menu,
        }

    def arrive(self) -> None:
        shell, flow, table = self._shell, self._flow, self._table
        first_time, self._begun = not self._begun, True
        if first_time:
            shell.say(*moment.opening(flow, typed=shell.typed))
            resumed = bool(table.match.steps)
            if events := table.begin():
                shell.say(*flow.narrator.tell(events, table.state), follow=True)
            preparing = threading.Timer(PREPARE_DELAY, table.kit.bots.prepare)
            preparing.daemon = True
            preparing.start()
            if not resumed:
                flow.lead_on(None if len(flow.audience.people) > 1 else table.me)
                return
            shell.say(*flow.adviser.where(table.state, table.me), follow=True)
        self._restate(follow=first_time)

    def _restate(self, *, follow: bool) -> None:
        """Say whose turn it is and what they can choose."""
        self._explorer.cursor = None
        self._shell.say(moment.whose_turn(self._flow), keep=False, follow=follow)
        self._flow.lead_on(self._table.match.turn)

    def settle(self) -> None:
        shell, table = self._shell, self._table
        if not shell.typed:
            if table.bot_to_act and self._explorer.cursor is None:
                shell.output.when_quiet(self._paced_bot_turn)
            return
        while table.bot_to_act:
            self._flow.bot_turn()
        if table.over and not self._flow.audience.people:
            shell.done = True

    def _paced_bot_turn(self) -> None:
        self._flow.bot_turn()
        self.settle()

    def _at_own_turn(self, run: Handler, text: str) -> None:
        """A question first brings the game to the asker's turn, so that the answer stays true."""
        if self._flow.audience.people and self._flow.skip_bots():
            self._flow.lead_on(None)
        run(text)

    def press(self, key: str) -> bool:
        flow, table = self._flow, self._table
        if (number := as_number(key)) is not None:
            self._number(number)
        elif self._explorer.cursor is not None:
            if key != "escape":
                return False
            self._restate(follow=False)
        elif table.over and key in ("up", "down"):
            self._open_menu("")
        elif (
            flow.choices
            and (at := moved_in_list(key, flow.selected, len(flow.choices))) is not None
        ):
            flow.selected = at
            self._shell.say(list_item(flow.choices[at].message, at, len(flow.choices)), keep=False)
        elif any(key in control.keys for control in table.game.directions):
            raise RefusalError(joined((self.advice(), _("E explores."))))
        else:
            return False
        return True

    def enter(self, line: str) -> bool:
        if (number := as_number(line)) is not None:
            self._number(number)
        elif not line:
            self._next("")
        else:
            return False
        return True

    def _ready_to_act(self) -> bool:
        """Deals with a key that would act while it is not a person's turn."""
        self._explorer.cursor = None
        if self._table.over:
            if self._shell.typed:
                self._shell.quit()
            else:
                self._restate(follow=False)
            return False
        if self._flow.skip_bots():
            self._flow.lead_on(None)
            return False
        return True

    def _next(self, _text: str) -> None:
        if not self._table.choice_due:
            self._roll("")
        elif self._explorer.cursor is not None and not self._shell.typed:
            self._restate(follow=False)
        else:
            self._number(self._flow.selected + 1)

    def _roll(self, text: str) -> None:
        if text and self._table.kit.own_dice:
            self._number(_read_number(text))
        elif self._ready_to_draw():
            self._flow.act(self._table.match.draw())

    def _auto(self, _text: str) -> None:
        table = self._table
        if (table.bot_to_act and not table.kit.own_dice) or self._ready_to_draw():
            self._explorer.cursor = None
            self._flow.draw_until_news()

    def _ready_to_draw(self) -> bool:
        if not self._ready_to_act():
            return False
        if self._table.choice_due:
            self._shell.refuse(_("Choose a move first."))
            self._shell.say(*self._flow.offered(), keep=False)
            return False
        if self._table.kit.own_dice:
            raise RefusalError(self.advice())
        return True

    def _number(self, number: int) -> None:
        table = self._table
        # A real throw that is typed while the bots still talk must not be lost.
        if (
            table.kit.own_dice
            and self._flow.audience.people
            and self._flow.skip_bots()
            and table.over
        ):
            self._flow.lead_on(None)
        elif not self._ready_to_act():
            return
        elif table.choice_due:
            self._flow.pick(number)
        elif not table.kit.own_dice:
            raise self._nothing_to_choose()
        else:
            outcomes = table.kit.rules.outcomes(table.state)
            if number - 1 not in range(len(outcomes)):
                raise RefusalError(_("A draw is from 1 to {count}.", count=len(outcomes)))
            self._flow.act(outcomes[number - 1])

    def _nothing_to_choose(self) -> RefusalError:
        return RefusalError(joined((_("There is nothing to choose."), self.advice())))

    def _moves(self, text: str) -> None:
        if text:
            self._number(_read_number(text))
        elif choices := self._flow.choices:
            pending = Message(self._flow.adviser.pending(self._table.state))
            listed = (numbered(choice.message, at) for at, choice in enumerate(choices))
            self._shell.say(pending, *listed, keep=False)
        else:
            raise self._nothing_to_choose()

    def _player(self, name: str) -> None:
        audience, table = self._flow.audience, self._table
        names = [folded(audience.name(seat)) for seat in range(len(audience.seats))]
        if not name:
            self._asked_about = self._asked_about % max(len(names) - 1, 1) + 1
            seat = (table.me + self._asked_about) % len(names)
        elif folded(name) in names:
            seat = names.index(folded(name))
        else:
            raise RefusalError(_("Nobody here is called {name}.", name=quoted(name)))
        self._shell.say(*self._flow.adviser.where(table.state, seat))

    def _explore(self, _text: str) -> None:
        if self._explorer.cursor is not None:
            self._restate(follow=False)
            return
        self._explorer.visit(self._explorer.square)
        if self._shell.typed:
            ways = (control.name for control in self._table.game.directions)
            how = _("To step, type one of: {words}.", words=", ".join(ways))
        else:
            how = "" if self._flow.audience.brief else self.advice()
        if how:
            self._shell.say(Message(how, self._shell.last[-1].compact), keep=False, follow=True)

    def _undo(self, _text: str) -> None:
        flow, events = self._flow, self._table.undo()
        self._shell.say(sounded(_("Undone."), "undo"), *flow.narrator.undone(events))
        if not self._table.kit.own_dice and not flow.audience.brief:
            self._shell.say(*flow.adviser.where(self._table.state, self._table.me), follow=True)
        self._restate(follow=True)

    def _save(self, name: str) -> None:
        if name:
            self._save_as(name)
        elif self._shell.typed:
            raise RefusalError(_("The game saves itself. For a copy, type save and a name."))
        else:
            self._shell.open(Entry(self._shell, _("Name for the saved game:"), self._save_as))

    def _save_as(self, name: str) -> None:
        if not name:
            raise RefusalError(_("The name is empty."))
        try:
            displaced = self._shell.saves.save_as(name, self._table.journal.content)
        except OSError as error:
            raise RefusalError(_("That can't be saved: {cause}.", cause=cause_of(error))) from None
        note = displaced * _("The game that had this name is among the recent games.")
        self._shell.say(sounded(joined((_("Saved as {name}.", name=name), note)), "saved"))

    def _rematch(self, _text: str) -> None:
        if not self._table.over:
            raise RefusalError(_("The game isn't over yet."))
        setup = replace(self._table.setup, seed=self._table.setup.seed + 1)
        table = Table.new(setup, self._shell.saves)
        self._shell.start_over(Play(self._shell, table, self._main_menu))

    def _play_on(self, _text: str) -> None:
        action = self._table.kit.rules.play_on(self._table.state)
        if action is None:
            raise RefusalError(_("There are no places to play for now."))
        self._table.act(action)
        self._shell.say(Message(_("Playing on.")))
        self._restate(follow=True)

    def _open_menu(self, _text: str) -> None:
        shell, table = self._shell, self._table

        def item(name: str) -> Item:
            command = next(command for command in shell.commands if command.name == name)

            return Item(_(command.label), partial(shell.run_from_menu, command))

        items = [item("rematch")] if table.over else [Item(_("Continue"), shell.close)]
        if table.kit.rules.play_on(table.state):
            items.append(item("places"))
        items += map(item, ("commands", "rules", "settings", "save"))
        items.append(Item(_("Main menu"), lambda: shell.start_over(self._main_menu(shell))))
        items.append(item("quit"))
        shell.open(Menu(shell, _("Game menu"), lambda: items))

    def advice(self) -> str:
        exploring = self._explorer.cursor is not None
        return moment.advice(self._flow, typed=self._shell.typed, exploring=exploring)

    def help(self) -> list[Message]:
        exploring = self._explorer.cursor is not None
        return moment.help_now(self._flow, typed=self._shell.typed, exploring=exploring)

    def panel(self) -> Panel:
        items = [choice.message.text for choice in self._flow.choices]
        selecting = items and self._explorer.cursor is None
        title = f"{moment.whose_turn(self._flow).text} {self.advice()}"
        return Panel(title, items, (0, self._flow.selected) if selecting else None)

    def drawing(self) -> Drawing:
        return self._flow.guide.draw(self._table.state, self._explorer.square)

    def farewell(self) -> str:
        if self._table.over:
            return ""
        self._table.begin()
        return _("Game saved.") if self._table.saved else _("The game could not be saved.")


def _read_number(text: str) -> int:
    number = as_number(text)
    if number is None:
        raise RefusalError(_("{text} is not a number.", text=quoted(text)))
    return number
