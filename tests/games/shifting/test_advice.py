"""Assistance, danger, hints, and what the guide promises."""

import re
from itertools import groupby
from random import Random

import pytest

from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.shifting.bots.advice import advised_pushes
from labyrinthus_access.games.shifting.rules.geometry import NAMES
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import BRAILLE_CELLS
from tests.games.shifting import plain
from tests.games.shifting.games import GUIDED, play, setbacks
from tests.games.shifting.positions import as_position, dealt, kit_for, known
from tests.rig.player import command

ANA_AND_BOLT = Audience((Seat("Ana"), Seat("Bolt", "strong")), confidant=0)


def views(size, count):
    """Of the first of two seats, with both pieces anywhere, and a goal that is two turns away."""
    found, seed = [], 0
    while len(found) < count:
        seed += 1
        rules, state = dealt(seed, size=size)
        pieces = tuple(Random(seed).sample(state.grid.squares, 2))
        view = rules.view(state._replace(pieces=pieces), 0)
        if not plain.one_turn_pushes(position_of(view)):
            found.append(view)
    return found


def position_of(view):
    pieces = [NAMES[piece] for piece in view.pieces]
    return as_position(view.maze, pieces, NAMES[view.goals(0)[0]], view.forbidden)


def in_reach_after_each_reply(view):
    """By the plain search, once the guide's first turn has been played."""
    entry, spare, to = advised_pushes(view)[0].turn
    board, squares, goal, forbidden = plain.start_of(
        position_of(view.pushed(entry, spare).walked(to))
    )
    replies = [
        plain.push(board, at, way, squares, goal)
        for at in plain.lines(board)
        for way in plain.ways_to_lie(board["spare"])
        if at != forbidden
    ]
    return [
        any(
            target in reached for _push, (_board, reached, target, _no) in plain.after_each_push(*r)
        )
        for r in replies
    ]


@pytest.mark.parametrize("assist", ["none", "look", "preview"])
@pytest.mark.parametrize("size", ["5", "7"])
def test_without_the_guide_the_pushes_keep_the_order_of_the_board(assist, size):
    for seed in range(5):
        rules, state = dealt(seed, size=size)
        chooser = kit_for(size=size, assist=assist).chooser(ANA_AND_BOLT, rules.view(state, 0))
        assert [choice.action[1] for choice in chooser.choices] == list(state.grid.entries)


@pytest.mark.parametrize("assist", ["none", "look"])
def test_without_previews_a_push_sounds_the_same_whatever_the_goal(player, assist):
    def heard(cards):
        player.start("shifting", ("Ana",), 0, 1, {"assist": assist}, **known("a1", cards))
        told = []
        for key in ["enter", *["down", "right", "right", "right"] * 12, "m"]:
            player.send(key)
            told.append(list(player.messages))
            player.heard()
        return told

    assert heard("cake") == heard("tiger")
    assert not re.search("reach|shut|best|matters|ride", str(heard("cake")), re.IGNORECASE)


def test_look_says_how_to_hear_the_result_and_a_switch_can_ask(player):
    heard = player.start("shifting", options={"assist": "look"})
    assert heard.endswith("N and A tell what the push would do.")
    chooser = kit_for(assist="look").chooser(ANA_AND_BOLT, player.state)
    assert "need" in chooser.also_needed


def test_advice_that_was_just_given_is_not_given_again(player):
    assert "Enter pushes" in player.start("shifting")
    assert "Enter" not in command(player, "stay") + player.press("i") + player.press("escape")
    assert "Enter goes there" in player.press("i", "enter")
    assert "Enter" not in command(player, "rotate") + player.press("i")


def test_the_tutorial_never_refuses_the_enter_that_it_asks_for(run):
    heard = run("tutorial shifting", "need\nregions\n\n\n\nrotate\nhint\n\n\n").text
    assert "Enter pushes it." in heard
    assert "Not this time" not in heard
    assert "Tutorial done." in heard


@pytest.mark.parametrize(
    ("pieces", "cards", "told"),
    [
        ("a1 g7", "drum / tiger", "Your tile is fixed, so no push can move you. No push can move"),
        ("b2 g7", "drum / tiger", "A rival can slide you along column B and line 2."),
        ("d7 g7", "drum / tiger", "Pushing column D down sends you round to d1."),
        ("a1 g7", "panda / tiger", "panda along line 6. Pushing line 6 left sends that tile out."),
        ("a1 g7", "zebra / tiger", "The spare holds the zebra, so the next push puts it in."),
        ("a1 e7", "drum / ", "Bolt can get home and win in one turn, as the maze lies now."),
        ("a1 b3", "drum / ", "Bolt is heading home, but can't get there in one turn now."),
    ],
)
def test_danger(player, pieces, cards, told):
    player.start("shifting", ("Ana",), 1, 1, {}, **known(pieces, cards))
    assert told in player.press("!")
    assert all(len(message.compact) <= BRAILLE_CELLS for message in player.shell.announcer.last)


def test_danger_is_about_the_push_being_tried_which_nobody_may_take_back(player):
    player.start("shifting", ("Ana",), 1, 1, {}, **known("d7 g7", "drum / tiger"))
    command(player, "try d down")
    assert player.press("!").startswith("Preview: A rival can slide you along column D. No push")


def test_danger_alone_and_in_the_childrens_game(player):
    player.start("shifting", bots=0)
    assert player.press("!") == "Nobody else pushes, so you are in no danger."
    player.start("shifting", options={"children": "yes", "cards": 1})
    assert player.press("!").startswith("Bolt needs only one more treasure to win.")


def test_danger_keeps_a_goal_secret_at_a_shared_keyboard(player):
    player.start("shifting", ("Ana", "Bo"), 0, 1, {}, **known("a1 g7", "panda / tiger"))
    assert "panda" not in player.press("space", "!")
    assert "panda" in player.press("z", "!")


def test_danger_names_a_win_just_when_the_plain_search_finds_one():
    adviser, seen = kit_for(size="5").adviser(ANA_AND_BOLT), set()
    for view in views("5", 20):
        pieces = [NAMES[piece] for piece in view.pieces]
        wins = bool(plain.one_turn_pushes(as_position(view.maze, pieces, "e5", turn=1)))
        told = adviser.danger(view._replace(cards=(view.cards[0], ())), 0)
        assert ("can get home" in told[0].text) == wins
        seen.add(wins)
    assert seen == {True, False}


@pytest.mark.slow
def test_the_guides_promise_and_the_hints_odds_are_true():
    kit, seen = kit_for(assist="guide"), set()
    for view in views("7", 25):
        kept = in_reach_after_each_reply(view)
        offer = kit.chooser(ANA_AND_BOLT, view).offer()[0].text
        hint = kit.chooser(ANA_AND_BOLT, view).hint()[0].text
        assert ("In reach next turn." in offer) == ("Whatever Bolt" in hint) == all(kept)
        if any(kept) and not all(kept):
            assert f"Bolt has {len(kept)} pushes, and after {sum(kept)} of them" in hint
            assert ("unless Bolt spoils it" in offer) == (2 * sum(kept) >= len(kept))
        seen.add(all(kept))
    assert seen == {True, False}


@pytest.mark.slow
def test_the_guide_says_when_it_was_blocked_and_soon_gets_past():
    blocked = 0
    for seed in range(12):
        kit, steps = play([GUIDED, "strong"], seed, size="5", cards=3, assist="guide")
        spoiled = setbacks(kit, steps)
        assert all(len(list(run)) <= 3 for is_set, run in groupby(map(bool, spoiled)) if is_set)
        pushes = [step for step in steps if step.seat == 0 and step.action[0] == "push"]
        for step, setback in zip(pushes, spoiled, strict=True):
            offer = kit.chooser(ANA_AND_BOLT, kit.rules.view(step.before, 0)).offer()[0].text
            assert offer.startswith("Bolt spoiled your plan.") == bool(setback)
            blocked += bool(setback)
    assert blocked


def test_a_hint_for_one_player_names_the_push_that_follows(player):
    heard = []
    for seed in range(8):
        player.start("shifting", bots=0, seed=seed)
        if found := re.search(r"Next turn, (.*?) can reach", player.press("i")):
            player.press("enter")
            if player.state.walking:
                player.press("i", "enter")
            tries = [command(player, f"try {found[1]}"), *(player.press("r") for _ in range(3))]
            heard.append(" ".join(tries))
    assert heard
    assert all("Reaches" in tries for tries in heard)


@pytest.mark.slow
def test_the_guide_does_not_pass_up_a_treasure_for_a_safe_plan():
    for seed in range(40):
        rules, state = dealt(seed)
        ranked = advised_pushes(rules.view(state, 0))
        assert ranked[0].finds == any(prospect.finds for prospect in ranked), seed
