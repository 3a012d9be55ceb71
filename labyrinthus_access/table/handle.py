"""A seat handle: all that a shell has of a table. It holds no secret of any other seat."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from labyrinthus_access.core.match import Step
from labyrinthus_access.core.rules import Action, Event
from labyrinthus_access.core.scheduler import Task
from labyrinthus_access.games.assistance import ASSIST
from labyrinthus_access.games.challenges import Review
from labyrinthus_access.storage.save_format import Record
from labyrinthus_access.storage.store import Result

from .intents import Draw, Intent, Reason, RefusedError
from .results import result_of
from .saving import Notice
from .table import Table


class Position(NamedTuple):
    """One moment of a game, as far as some seats may know it."""

    number: int
    turn: int | None
    """The seat to act, or None when the game is over."""

    views: Mapping[int | None, Any]
    """The view of each of those seats, and under None the one that anyone may see."""

    outcomes: Sequence[Action]
    """What the draw that is due can bring. Empty when none is due."""

    winners: Sequence[int]
    can_play_on: bool


class Update(NamedTuple):
    """One draw, move or undo, with the position that it led to."""

    actor: int | None
    events: Sequence[Event]
    position: Position


class SeatHandle:
    """Updates wait here until they are taken, so each shell follows the game at its own pace."""

    def __init__(self, table: Table, seats: Iterable[int] | None = None) -> None:
        """Take these seats, or else every person's. With no seats, it only watches."""
        self._table = table
        self.seats = tuple(table.match.people if seats is None else seats)
        table.admit(self)
        self.game, self.kit, self.players = table.game, table.kit, table.setup.seats
        self.resumed, self.stage = table.resumed, table.setup.stage
        self.lasting = table.saves is not None
        """Whether the game is saved, and counts for the records."""

        self.position = self._present_position()
        """The one that the last update taken has led to. The table may be further on."""

        self._updates: deque[Update] = deque()
        self._unfinished: list[Event] = []
        self._notices_taken = 0
        self._on_news: Task | None = None

    @property
    def lone_seat(self) -> int | None:
        """The seat, if it holds just one."""
        return self.seats[0] if len(self.seats) == 1 else None

    def begin(self) -> None:
        """Start the game, unless another shell has done so."""
        self._table.begin()

    def submit(self, intent: Intent, position: int) -> None:
        """Ask for something, in the position with this number. Its update then waits to be taken.

        Raises RefusedError, and then nothing has changed.
        """
        self._table.submit(self.seats, intent, position)

    @property
    def behind(self) -> bool:
        """Whether something has been played that has yet to be taken."""
        return bool(self._updates)

    @property
    def news_due(self) -> bool:
        """Whether an update waits, or will come without any person's doing."""
        return self.behind or self._table.match.bot_to_act

    def take(self) -> Update | None:
        """The next update. None while a bot still thinks, or another person has yet to move."""
        if not self._updates:
            self._table.play_bot_turn()
        if not self._updates:
            return None
        update = self._updates.popleft()
        self.position = update.position
        return update

    def when_news(self, task: Task) -> None:
        """Run the task once there is an update to take. It replaces any earlier task."""
        self._on_news = task

    def take_notices(self) -> Sequence[Notice]:
        """What has become of the saved game since the last call."""
        notices = self._table.saving.notices[self._notices_taken :]
        self._notices_taken += len(notices)
        return notices

    def receive(self, steps: Sequence[Step[Any]]) -> None:
        """For the table alone. Whatever these seats may not know is left out here."""
        match, actor, listeners = self._table.match, steps[0].seat, (None, *self.seats)
        events = [e for step in steps for e in step.events if any(map(e.heard_by, listeners))]
        self._unfinished += events
        # Another person's turn is told in one piece when it is done, just as a bot's is.
        at_work = match.turn == actor and (match.rules.midway(match.state) or not events)
        if at_work and actor in match.people and actor not in self.seats:
            return
        self._updates.append(Update(actor, self._unfinished, self._present_position()))
        self._unfinished = []
        self.wake()

    def wake(self) -> None:
        """For the table alone."""
        task, self._on_news = self._on_news, None
        if task:
            self._table.scheduler.soon(task)

    def _present_position(self) -> Position:
        match = self._table.match
        rules, state = match.rules, match.state
        return Position(
            self._table.position,
            match.turn,
            {seat: rules.view(state, seat) for seat in (None, *self.seats)},
            rules.outcomes(state),
            rules.winners(state),
            rules.play_on(state) is not None,
        )

    def draw_to_practise(self, intent: Draw) -> Action:
        """What this draw would bring. It is told only in practice, where it is worked out first."""
        match = self._table.match
        if match.turn not in self.seats:
            raise RefusedError(Reason.OUT_OF_TURN)
        if not self._table.kit.practice:
            raise RefusedError(Reason.NOT_ALLOWED)
        return self._table.draw_for(intent)

    def last_draw(self, seat: int) -> tuple[Any, int] | None:
        """The view before a seat's last draw, and the number drawn."""
        match = self._table.match
        step = next((s for s in reversed(match.recent) if s.drawn and s.seat == seat), None)
        return step and (match.rules.view(step.before, self.lone_seat), int(step.action[1]))

    def public_turns(self) -> Iterator[tuple[list[Event], Any]]:
        """Each turn so far as anyone may know it: its events, and the view after it."""
        match, events = self._table.match, list[Event]()
        steps = match.replay()
        for step in steps:
            events += (event for event in step.events if event.heard_by(None))
            if step is steps[-1] or not match.rules.midway(step.after):
                yield events, match.rules.view(step.after, None)
                events = []

    def result(self) -> Result | None:
        """For the records, once a saved game with a person in it is over."""
        return result_of(self._table) if self.seats else None

    @property
    def game_id(self) -> str | None:
        """What the records know this game by, once it has been saved."""
        journal = self._table.saving.journal
        return journal.name if journal else None

    def adjust(self, name: str, value: str) -> None:
        """Change an option that leaves the rules as they are. Other shells keep their own value."""
        self.kit = self.game.set_up({**self.kit.options, name: value}, len(self.players))
        if self._table.holds_all(self.seats):
            self._table.keep_option(name, value)

    def note_aid(self, aid: str) -> None:
        """Let the records know of a hint, or of a level of assistance that is being left."""
        self._table.note_aid(aid)

    @property
    def aids(self) -> set[str]:
        """All help so far: hints, undo, and each level of assistance, the present one included."""
        return {*self._table.setup.aids, ASSIST.read(self.kit.options)}

    def actions(self) -> list[Action]:
        """All of them, once the game is over and they hold no secret that matters."""
        self._table.check_over()
        return list(self._table.match.actions)

    def reviewer(self, seat: int) -> Callable[[], Review]:
        """The slow work of reviewing one of these seats, which any thread may do."""
        self._table.check_over()
        if seat not in self.seats:
            raise RefusedError(Reason.NOT_ALLOWED)
        match, kit = self._table.match.fork(), self.kit
        return lambda: self.game.challenges().review(kit, match.replay(), seat)

    def save(self) -> bool:
        """Catch up after a failed save. Returns whether the saved game is whole."""
        return self._table.save()

    def save_as(self, name: str) -> str:
        """Keep a copy under a name. Returns the new name of any game that had to make way."""
        content = self.saved_content()
        assert self._table.saves is not None
        return self._table.saves.save_as(name, content)

    def saved_content(self) -> bytes:
        """The saved game as a file."""
        table = self._table
        # A copy holds every card, and could be opened to look at them.
        table.check_alone(self.seats)
        if table.saving.journal is None:
            raise RefusedError(Reason.NOT_ALLOWED)
        return table.saving.journal.content

    def rematch(self) -> "SeatHandle":
        """The same seats at a new table."""
        table = self._table
        table.check_alone(self.seats)
        return SeatHandle(Table(Record(table.rematch(), []), table.saves, table.scheduler))
