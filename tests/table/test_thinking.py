"""Bots think while the voice speaks, and that changes nothing that a player hears."""

import threading
from collections import deque

import pytest

from labyrinthus_access.core.scheduler import InlineScheduler, outcome_of
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.language import current_language, speaking
from labyrinthus_access.terminal.scheduling import Inbox, ThreadScheduler
from tests.rig import wait_for
from tests.rig.memory import MemoryStore
from tests.rig.player import Player

GUIDED = {"assist": "guide"}


class SlowBots(InlineScheduler):
    """Work is done only when the test says so."""

    def __init__(self):
        super().__init__()
        self.work = deque()

    def run(self, work, done):
        self.work.append((work, done))

    def finish(self):
        while self.work:
            work, done = self.work.popleft()
            done(outcome_of(work))
            self.drain()


@pytest.fixture
def patient():
    return Player(MemoryStore(), scheduler=SlowBots())


def test_a_bot_has_thought_by_the_end_of_the_speech_and_moves_only_then(player):
    player.start("shifting", options=GUIDED, level="strong")
    player.press("enter", "enter")
    saved = player.table.saving.journal.content
    player.table.kit.bots.choose = lambda *_position: pytest.fail("it thought too late")
    assert player.table.match.bot_to_act
    assert player.press("c-c") == "Game saved. Goodbye."
    assert player.table.saving.journal.content == saved
    assert player.handle.take().actor == 1


@pytest.mark.parametrize("game", GAMES)
def test_keys_that_come_while_a_bot_thinks_are_answered_later_and_in_order(patient, game):
    quick, keys = Player(MemoryStore()), [*"wt1s", "space", "space", "enter", "d", "u", "enter"] * 8
    for player in (quick, patient):
        player.start(game, bots=2, options=GUIDED if game == "shifting" else {})
        for key in keys:
            player.send(key)
    assert patient.shell.paused and len(patient.messages) < len(quick.messages)
    patient.scheduler.finish()
    assert patient.messages == quick.messages
    assert patient.table.match.actions == quick.table.match.actions


def test_what_needs_no_bot_is_answered_while_it_thinks(patient):
    patient.play()
    patient.will_draw(3)
    assert patient.press("space") == "3. No move."
    assert [patient.press(key)[:12] for key in ("t", "escape", "escape")] == [
        "Bolt's turn.",
        "Game menu. C",
        "Bolt's turn.",
    ]
    assert patient.scheduler.work


def test_a_voice_that_ends_before_the_bot_has_thought_waits_for_it(patient):
    patient.play()
    patient.will_draw(3, 4)
    assert patient.hear_out("space") == "3. No move."
    patient.scheduler.finish()
    assert patient.heard() == "Bolt, 4. No move. Your turn."


def test_what_was_thought_about_an_undone_move_is_never_played(patient):
    patient.start("shifting", level="strong")
    for line in ("push d1", "stay", "undo", "undo", "push b1", "stay"):
        patient.enter(line)
    assert len(patient.scheduler.work) == 2
    expected = patient.table.match.bot_action(patient.table.kit.bots)
    patient.scheduler.finish()
    patient.listen()
    assert patient.table.match.actions[-2] == expected


def test_a_bot_that_fails_is_reported_once_and_tried_again_at_the_next_key(patient):
    patient.shell.on_failure = lambda error: f"{error!r}."
    patient.play()
    patient.will_draw(3, 4)
    patient.table.match.bot_action = lambda _bots: 1 / 0
    patient.hear_out("space")
    patient.scheduler.finish()
    assert patient.heard().count("ZeroDivisionError") == 1
    assert (patient.waiting, patient.shell.paused) == (None, False)
    del patient.table.match.bot_action
    patient.hear_out("t")
    patient.scheduler.finish()
    assert patient.heard() == "Bolt, 4. No move. Your turn."


def test_in_the_terminal_a_bot_thinks_on_another_thread():
    inbox, threads = Inbox(), set()
    scheduler = ThreadScheduler(inbox)
    scheduler.drain = inbox.drain
    player = Player(MemoryStore(), scheduler=scheduler)
    player.start("shifting", options=GUIDED, level="strong")
    bots, choose = player.table.kit.bots, player.table.kit.bots.choose
    bots.choose = lambda *position: (threads.add(threading.current_thread()), choose(*position))[1]
    player.press("enter", "enter", "space")
    wait_for(lambda: inbox.drain() or not player.shell.paused, "the bot")
    assert player.state.turns == 2
    assert threads and threading.current_thread() not in threads


def test_work_on_a_thread_keeps_its_shells_language_and_hands_back_its_error():
    inbox, outcomes = Inbox(), []
    with speaking("nl"):
        ThreadScheduler(inbox).run(lambda: {}[current_language()], outcomes.append)
    wait_for(lambda: inbox.drain() or outcomes, "the work")
    with pytest.raises(KeyError, match="nl"):
        outcomes[0]()
