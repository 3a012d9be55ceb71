"""Two keyboards at one table in one process, each with its own language."""

import re

import pytest

from labyrinthus_access.core.scheduler import InlineScheduler
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.games.shifting.speech.treasures import name_of
from labyrinthus_access.narration.language import _, current_language, speaking
from labyrinthus_access.table.intents import Draw
from labyrinthus_access.terminal.frame import frame
from tests.games.shifting.positions import known
from tests.rig.memory import MemoryStore
from tests.rig.player import Player
from tests.rig.tables import new_table

SHORT = {
    "labyrinthus": {"pieces": 1},
    "shifting": {"cards": 3, "assist": "guide"},
    "doolhof": {"board": "small"},
}


def sit_down(game, languages=("pt", "nl"), bots=0, changes=None, **options):
    """Returns Ana and Bo, each with what they heard first among their messages."""
    scheduler = InlineScheduler()
    table = new_table(game, bots=bots, scheduler=scheduler, **options)
    table.match.state = table.match.state._replace(**changes or {})
    players = [Player(MemoryStore(language=code), scheduler=scheduler) for code in languages]
    for seat, player in enumerate(players):
        player.greeting = player.sit_down(table, [seat])
    return players


def hear_all(player):
    heard = [player.heard()]
    while player.waiting:
        heard.append(player.listen())
    return " ".join(filter(None, heard))


def play_to_the_end(players, before_move=lambda _player: None):
    """Each takes the first thing offered. Returns all that each has heard."""
    heard, match = [[player.greeting] for player in players], players[0].table.match
    for _key in range(3000):
        for told, player in zip(heard, players, strict=True):
            told.append(hear_all(player))
        if match.turn is None and not any(player.waiting for player in players):
            return [" ".join(told) for told in heard]
        if match.turn in match.people and not (player := players[match.turn]).waiting:
            before_move(player)
            player.send("enter")
    raise AssertionError("the game did not end")


@pytest.mark.parametrize("bots", [0, 1])
@pytest.mark.parametrize("game", GAMES)
def test_a_whole_game_in_two_languages(game, bots):
    ana, bo = players = sit_down(game, bots=bots, **SHORT[game])
    portuguese, dutch = play_to_the_end(players)
    assert ("Sua vez." in portuguese, "Jouw beurt." in dutch) == (True, True)
    assert not re.search(r"beurt|\bturn\b", portuguese) and not re.search(r"\bvez|turn", dutch)
    winners = [ana.handle.players[seat].name for seat in ana.handle.position.winners]
    for player, heard in ((ana, portuguese), (bo, dutch)):
        with speaking(player.shell.language):
            assert _("{name} wins!", name=winners[0]) in heard or len(winners) > 1
            assert player.press("t").endswith(_("The game is over."))
        (result,) = player.shell.store.records.results
        assert result.winners == [name for name in winners if name in ("Ana", "Bo")]
    assert ana.table.saving.journal.actions == ana.table.match.actions
    assert current_language() == "en"


def test_each_hears_their_own_next_card_and_never_the_others():
    players = sit_down("shifting", cards=4, assist="guide")
    stacks = players[0].state.cards
    told = []

    def ask(player):
        """A card is named only to its owner, until it has been found."""
        for listener in players:
            seat, rival = listener.handle.lone_seat, 1 - listener.handle.lone_seat
            for key in "nwps":
                listener.send(key)
            heard = str([listener.messages, listener.shell.announcer.history.messages]).lower()
            with speaking(listener.shell.language):
                for card in player.state.cards[rival]:
                    assert not re.search(rf"\b{name_of(card).lower()}\b", heard), card
                told.extend(
                    card for card in player.state.cards[seat][:1] if name_of(card).lower() in heard
                )

    play_to_the_end(players, ask)
    (winner,) = players[0].handle.position.winners
    assert set(told) >= {*stacks[winner], stacks[1 - winner][0]}


@pytest.mark.parametrize("children", ["no", "yes"])
def test_no_word_sound_or_picture_of_one_shell_depends_on_the_others_cards(children):
    def all_that_bo_gets(anas_cards):
        changes = known("a1 g7", f"{anas_cards} / tiger sofa")
        ana, bo = sit_down("shifting", changes=changes, children=children, assist="guide")
        got = [bo.greeting]
        for mover, line in (
            (ana, "card"),
            (ana, "push d1"),
            (ana, "stay"),
            (bo, "push b1"),
            (bo, "stay"),
        ):
            mover.enter(line)
            for key in "nwiayjdvspx,hz":
                bo.send(key)
                got.append((bo.messages, frame(bo.shell, 100, 30)))
                got.append(hear_all(bo))
            hear_all(ana)
        assert ana.state.turns == 2
        return got

    assert all_that_bo_gets("drum fish") == all_that_bo_gets("zebra moon")


def test_a_key_out_of_turn_is_answered_and_changes_nothing():
    ana, bo = sit_down("labyrinthus", ("en", "en"))
    assert ana.greeting.endswith("Space draws. H for help. Your turn.")
    assert bo.greeting.endswith("Wait for your turn. H for help.")
    assert [bo.press(key) for key in ("space", "r", "d", "1")] == ["Ana's turn."] * 4
    assert bo.press("w") == "2 pieces: waiting outside."
    assert bo.press("u") == "You can't do that while others play from their own keyboards."
    assert (bo.table.match.actions, ana.heard()) == ([], "")


def test_the_tables_refusal_is_put_into_the_shells_language():
    ana, _bo = sit_down("labyrinthus")
    ana.will_draw(6)
    ana.handle.submit(Draw(), 0)
    assert ana.press("space") == "A partida avançou nesse meio-tempo."


def test_a_slow_listener_holds_nobody_up_and_misses_nothing():
    ana, bo = sit_down("labyrinthus", ("en", "en"), bots=1)
    ana.will_draw(2, 3, 4, 5)
    assert ana.hear_out("space") == "2. No move."
    assert bo.listen() == "Ana, 2. No move. Your turn."
    assert bo.hear_out("space") == "3. No move. Bolt, 4. No move."
    assert ana.heard() == ""
    assert ana.press("t") == "Bo's turn."
    assert [ana.listen(), ana.listen()] == ["Bo, 3. No move.", "Bolt, 4. No move. Your turn."]


def test_a_key_just_as_another_person_moves_has_the_move_told_once():
    ana, bo = sit_down("labyrinthus", ("en", "en"))
    ana.will_draw(2)
    ana.shell.press("space")
    assert bo.hear_out("t") == "Ana's turn. Ana, 2. No move. Your turn."


def test_another_persons_move_ends_the_scan_of_one_switch():
    ana, bo = sit_down("labyrinthus", ("en", "en"))
    bo.set(switch="on")
    ana.will_draw(2)
    bo.press("t")
    scan_step, bo.outlet.waiting = bo.waiting, None
    ana.press("space")
    scan_step()
    assert bo.listen() == "Ana, 2. No move. Your turn."


def test_news_waits_under_a_menu():
    ana, bo = sit_down("labyrinthus", ("en", "en"))
    ana.will_draw(2)
    bo.press("escape")
    ana.press("space")
    assert bo.listen() == ""
    assert bo.hear_out("escape") == "Ana's turn. Ana, 2. No move. Your turn."


def test_opening_a_shell_or_changing_its_language_leaves_another_alone():
    ana = Player(MemoryStore(language="pt"))
    assert ana.menu().startswith("Menu principal.")
    bo = Player(MemoryStore(language="nl"))
    assert bo.menu().startswith("Hoofdmenu.")
    assert ana.press("down").startswith("Jogar")
    bo.press(":")
    bo.type("settings")
    bo.find("Taal")
    assert bo.press("right").endswith("Español.")
    assert (ana.press("up")[:5], bo.press("escape")[:14]) == ("Jogar", "Menú principal")
    assert "Menu principal" in str(frame(ana.shell, 80, 24))
