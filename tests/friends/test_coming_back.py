import shutil
from pathlib import Path

import pytest
from msgspec.structs import replace

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.storage.tickets import Tickets
from labyrinthus_access.table.rooms.messages import Change, Do, Use
from tests.rig.friends import CODE, SERVER, SHORT, Evening

FIXTURES = Path(__file__).parents[1] / "storage/format-1"


def drop(evening, friend, *others):
    friend.wire.cut(tries=2)
    evening.wait(5)
    return [one.hear() for one in (friend, *others)]


def test_a_short_cut_is_not_worth_a_word(evening):
    ana, bo = evening.seat("Bo")
    evening.will_draw(2)
    bo.wire.cut()
    ana.hear_out("space"), evening.wait(2), bo.wire.mend(), evening.wait(10)
    assert (bo.hear(), ana.hear()) == ("Ana, 2. No move. Your turn.", "")


@pytest.mark.parametrize("lost", ["the move", "its answer"])
def test_a_move_that_crosses_a_cut_is_played_and_told_once(evening, lost):
    ana, _bo = evening.seat("Bo")
    evening.will_draw(2)
    ana.wire.up, ana.wire.deaf = lost == "its answer", True
    assert ana.press("space", "t") == ""
    ana.wire.cut(), ana.wire.mend()
    assert ana.hear() == "2. No move. Bo's turn."
    assert evening.match.actions == [("draw", 2)]


def test_without_a_connection_questions_still_work_and_so_does_quitting(evening):
    ana, _bo = evening.seat("Bo")
    evening.will_draw(2)
    ana.wire.up = False
    ana.press("space")
    assert drop(evening, ana) == ["The connection is lost, but no move is. Trying again."]
    assert ana.press("w") == "Waiting outside."
    assert ana.press("space") == "There is no connection just now. The game keeps trying."
    ana.wire.mend()
    assert ana.hear() == "Connected again. 2. No move."
    _bo.hear(), _bo.wire.cut(), _bo.press("space")
    assert _bo.press("c-c").endswith("choose Play with friends. Goodbye.")


def test_the_others_may_wait(evening):
    ana, bo, cy = evening.seat("Bo", "Cy")
    away = "Bo is away. You can wait, or press Semicolon to let a bot stand in."
    assert drop(evening, bo, ana, cy)[1:] == [away, away]
    evening.will_draw(2)
    ana.hear_out("space")
    assert ana.hear_out("u") == "Everyone has to agree to that, and someone is away."
    assert ana.pick("Let a bot stand in for Bo") == "Waiting for Cy to agree."
    cy.hear(), cy.pick("Don't"), evening.wait(600)
    assert evening.match.turn == 1


def test_a_bot_stands_in_until_the_player_is_back_with_a_summary(evening):
    ana, bo = evening.seat("Bo")
    evening.will_draw(2, 1, 2, 2, 3, 4, 5)
    drop(evening, bo, ana)
    assert ana.command("standin") == "A bot plays for Bo."
    for _turn in range(2):
        ana.hear_out("space")
    bo.wire.mend()
    heard = bo.hear()
    assert heard.startswith("Connected again. While you were away:")
    assert "No move" not in heard and heard.count("While") == 1
    assert ana.hear() == "Bo is back."
    ana.hear_out("space")
    assert bo.hear().endswith("Your turn.")
    assert not evening.match.bot_to_act


def test_a_game_that_ended_without_me_is_in_my_records_once(evening):
    ana, bo = evening.seat("Bo", game="doolhof")
    bo.shell.quit(), evening.wait(6), ana.command("standin")
    evening.finish([ana])
    ana.command("rematch")
    assert "A game that ended without you is in your records." in evening.join("Bo").greeting
    bo = evening.join("Bo")
    assert "without you" not in bo.greeting
    assert len(bo.shell.store.records.read()[0]) == len(bo.shell.store.saves.recent()) == 1


def choose_another(host, game):
    host.guest.send(Do("gather")), host.hear()
    host.guest.send(Change(replace(host.guest.summary.plan, game=game, options=SHORT[game])))
    host.hear()


def kept_setups(friend):
    saves = friend.shell.store.saves
    return {setup.game: setup for setup in (saves.read(key).setup for key in saves.recent())}


def test_a_game_that_is_fetched_late_keeps_the_help_that_it_was_played_with(evening):
    ana, bo = evening.seat("Bo", game="doolhof")
    bo.command("assist guide"), bo.guest.send(Use("hint")), bo.hear()
    bo.shell.quit(), evening.wait(6), ana.command("standin")
    evening.finish([ana])
    choose_another(ana, "shifting")
    ana.guest.send(Change(replace(ana.guest.summary.plan, cap="look")))
    ana.guest.send(Do("start")), ana.hear()
    evening.restart()
    setup = kept_setups(evening.join("Bo"))["doolhof"]
    assert (setup.options["assist"], "hint" in setup.aids) == ("guide", True)


@pytest.mark.parametrize("cap", ["look", "guide"])
def test_a_level_that_the_next_game_lacks_gives_way_to_the_one_below(evening, cap):
    ana, bo = evening.seat("Bo", game="shifting", cap=cap)
    evening.finish([ana, bo])
    choose_another(ana, "doolhof")
    bo.guest.send(Use("look")), ana.guest.send(Do("start"))
    evening.finish([ana, bo])
    assert len(kept_setups(ana)) == 2
    setup = kept_setups(bo)["doolhof"]
    assert (setup.options["assist"], set(setup.aids)) == ("none", {"none"})


def test_the_way_back_names_the_game_that_the_host_chose_last(evening):
    ana, bo = evening.seat("Bo", game="doolhof")
    evening.finish([ana, bo])
    choose_another(ana, "shifting"), bo.hear()
    for friend in (ana, bo):
        assert [ticket.game for ticket in friend.shell.store.tickets.read()] == ["shifting"]


def test_a_game_that_cannot_be_kept_is_offered_again(evening, tmp_path):
    ana, bo = evening.seat("Bo", game="doolhof")
    (tmp_path / "Bo/games").write_text("")
    assert "That can't be remembered" in evening.finish([ana, bo])[1]
    assert bo.command("review").startswith("Review.")
    (tmp_path / "Bo/games").unlink()
    assert len(evening.join("Bo").shell.store.records.read()[0]) == 1


def test_a_second_device_takes_over_with_a_code_that_works_once(evening):
    ana, bo = evening.seat("Bo", game="shifting")
    goal = bo.press("n")
    assert "gets the seat of Bo" in bo.pick("Move my seat")
    words = bo.clipboard.rpartition(f"{CODE}-")[2]
    assert words not in str(ana.traffic)
    phone = evening.join("", device="phone", words=words)
    assert phone.press("n") == goal
    assert bo.hear().startswith("Your seat has moved to another device.")
    assert "wrong or used up" in evening.join("", device="thief", words=words).greeting
    assert ana.hear() == ""
    bo.choose("Take my seat back")
    assert (bo.press("n"), phone.hear()[:19]) == (goal, "Your seat has moved")


def test_a_code_for_a_seat_lapses(evening):
    _ana, bo = evening.seat("Bo")
    bo.pick("Move my seat"), evening.wait(600)
    words = bo.clipboard.rpartition(f"{CODE}-")[2]
    assert "wrong or used up" in evening.join("", device="phone", words=words).greeting


def test_a_device_that_wakes_up_does_not_take_the_seat_back(evening):
    _ana, first = evening.seat("Bo")
    first.wire.cut()
    second = evening.join("Bo")
    first.wire.mend()
    assert (first.hear()[:19], second.hear()) == ("Your seat has moved", "")


def test_the_host_can_give_a_lost_seat_to_a_new_device_and_all_are_told(evening):
    ana, bo, cy = evening.seat("Bo", "Cy")
    drop(evening, bo, ana, cy)
    assert "Someone at that table has this name." in evening.join("Bo", device="phone").greeting
    ana.pick("People", "Bo", "Get a code")
    assert cy.hear() == "The host has been given a code for the seat of Bo."
    phone = evening.join("", device="phone", words=ana.clipboard.rpartition(f"{CODE}-")[2])
    assert phone.guest.handle.seats == (1,)


@pytest.mark.parametrize("game", GAMES)
def test_a_restart_after_every_key_changes_nothing_that_is_heard(tmp_path, game):
    def history(folder, *, restarting):
        evening = Evening(tmp_path / folder)
        friends = evening.seat("Bo", game=game, bots=1)
        for _key in range(25):
            if (turn := evening.match.turn) is None:
                break
            friends[turn].send("enter")
            if restarting:
                evening.restart()
                for friend in friends:
                    friend.wire.mend()
            for friend in friends:
                friend.hear()
        return [list(friend.shell.announcer.history.messages) for friend in friends]

    assert history("a", restarting=True) == history("b", restarting=False)


def test_a_table_in_format_1_goes_on_tomorrow(evening, tmp_path):
    shutil.copytree(FIXTURES / "table", evening.files.folder)
    (tmp_path / "Bo").mkdir()
    shutil.copy(FIXTURES / "tables.jsonl", tmp_path / "Bo")
    (ticket,) = Tickets(tmp_path / "Bo").read()
    assert (ticket.server, ticket.code, ticket.name) == (SERVER, CODE, "Bo")
    evening.open(evening.files.read())
    bo = evening.join("Bo")
    assert "Shifting Maze resumed. While you were away: Bolt pushes" in bo.greeting
    assert "A series: the first to 3 wins." in bo.greeting
    assert bo.greeting.count("Your turn.") == 1
    assert (bo.press("["), bo.guest.summary.locked) == ("Ana says: Até amanhã!", True)


def test_a_server_that_cannot_save_says_so_and_plays_on(evening):
    ana, bo = evening.seat("Bo")
    shutil.rmtree(evening.files.folder)
    evening.files.folder.write_text("")
    assert ana.hear_out("space").endswith("can't save this table just now. You can play on.")
    assert "wins!" in evening.finish([ana, bo])[1]
