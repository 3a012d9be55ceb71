"""What a page is sent depends on no card that its player may not see."""

import json
from random import Random

import pytest

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.storage.save_format import Record
from labyrinthus_access.table.handle import SeatHandle
from labyrinthus_access.table.seating import new_setup
from labyrinthus_access.table.table import Table
from tests.games.shifting.positions import known


def seated(page, people, bots, cards, assist="preview"):
    shell = page.page.shell
    setup = new_setup(GAMES["shifting"], {"assist": assist}, people, bots, "normal", 1)
    table = Table(Record(setup, []), None, shell.scheduler)
    table.match.state = table.match.state._replace(**known("a1 g7", cards))
    shell.interrupt(lambda: shell.go_to_game(SeatHandle(table)))
    page.page.flush()
    return table


def look_around(page, rng, left_out):
    """Every tool, key and kind of touch, without ending the turn."""
    for tool in page.panel["tools"]:
        if not tool.startswith(("More", "Undo", *left_out)):
            page.press(tool)
    for spot, *_box in page.view["frame"]["spots"]:
        page.spot(spot, "over" if spot == "card" else rng.choice(["over", "tap"]))
    for key in "wsvpayjdxcfgo!,":
        page.key(key)


@pytest.mark.parametrize("assist", ["none", "preview", "guide"])
def test_a_bots_card_and_the_cards_to_come_are_in_no_message(local, assist):
    def traffic(cards):
        page, rng = local(), Random(1)
        table = seated(page, ("Ana",), 1, cards, assist)
        look_around(page, rng, ())
        page.spot("push-b1", "tap")
        page.spot("push-b1")
        look_around(page, rng, ())
        page.connect()
        assert table.match.state.walking
        return page.messages

    assert traffic("drum fish / tiger sofa") == traffic("drum moon / apple panda")


@pytest.mark.slow
def test_all_through_a_game_each_view_stays_the_same_when_the_hidden_cards_are_swapped(local):
    page = local()
    table = seated(page, ("Ana",), 1, "drum fish / tiger sofa apple moon")
    handle, compared = page.page.shell.modes.top._sitting.handle, 0

    def whole_view():
        handle.position, start = handle._present_position(), len(page.messages)
        page.connect()
        views = [message for message in page.messages[start:] if message["type"] == "view"]
        # Each connection numbers its looks anew.
        edition = views[-1]["parts"][0][1].split(":")[0]
        return json.dumps(views).replace(f'"{edition}:', '"')

    while table.match.turn is not None:
        state, seen = table.match.state, whole_view()
        table.match.state = state._replace(cards=(state.cards[0], ("zebra",) * len(state.cards[1])))
        assert whole_view() == seen
        table.match.state, compared = state, compared + 1
        handle.position = handle._present_position()
        page.button("main")
    assert compared > 10


def test_at_a_shared_screen_no_card_is_shown_unasked_or_left_for_the_next_player(local):
    def traffic(cards):
        page, rng = local(), Random(1)
        seated(page, ("Ana", "Bo"), 0, cards)
        page.button("main")
        look_around(page, rng, ("What do I need", "A hint", "At a shared"))
        return page

    page = traffic("drum fish / tiger sofa")
    assert page.messages == traffic("zebra moon / apple panda").messages
    assert page.spot("card").startswith("Drum at")
    page.spot("push-b1", "tap")
    page.spot("push-b1")
    page.spot("a1")
    start = len(page.messages)
    page.connect(heard=0)
    assert "Bo, take the screen" in page.view["caption"]["lines"][-1]
    assert "Drum at" not in json.dumps(page.messages[start:])
