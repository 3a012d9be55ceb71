from collections import Counter
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from labyrinthus_access.core.match import Match
from labyrinthus_access.core.rules import IllegalActionError, RevealedError
from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.shifting.print.full_size import ENTRIES
from labyrinthus_access.games.shifting.rules.events import Found, NextCard, Won
from labyrinthus_access.games.shifting.rules.geometry import NAMES, PLACES, SPARE, turned, turnings
from labyrinthus_access.games.shifting.rules.layout import TREASURES
from labyrinthus_access.games.shifting.rules.maze import Maze
from tests.games.shifting import plain
from tests.games.shifting.positions import as_position, dealt, kit_for, known

FIXED = "ES ESW ESW SW  NES NES ESW NSW  NES NEW NSW NSW  NE NEW NEW NW"
FIXED_SQUARES = [PLACES[f"{column}{line}"] for line in "1357" for column in "aceg"]
ELSEWHERE = ("push", "a6", "NEW")
"""On the tests' maze, this push changes nothing in the top five lines."""


def game(pieces="a1 g7", cards="drum fish / tiger sofa", **options):
    rules = kit_for(len(pieces.split()), **options).rules
    return rules, rules.start()._replace(**known(pieces, cards))


def play(rules, state, *actions):
    events = []
    for action in actions:
        state, more = rules.apply(state, action)
        events += more
    return state, events


def kind(tile):
    return "T" if len(tile) == 3 else "straight" if tile in ("NS", "EW") else "corner"


def check_box(state):
    assert [state.maze.tile(square) for square in FIXED_SQUARES] == FIXED.split()
    loose = [place for place in range(SPARE + 1) if place not in FIXED_SQUARES]
    assert Counter((kind(state.maze.tile(at)), bool(state.tiles[at].treasure)) for at in loose) == {
        ("straight", False): 12,
        ("corner", False): 10,
        ("corner", True): 6,
        ("T", True): 6,
    }
    assert sorted(state.tiles[at].number for at in loose) == list(range(1, 35))
    assert all(state.maze.tile(at) in turnings(state.tiles[at].shape) for at in loose)
    assert sorted(filter(None, (tile.treasure for tile in state.tiles))) == sorted(TREASURES)
    assert len(set(TREASURES)) == 24


@given(st.integers(), st.integers(1, 4), st.sampled_from(["no", "yes"]))
def test_no_tile_treasure_or_card_is_ever_lost(seed, seats, children):
    rng, (rules, state) = Random(seed), dealt(seed, seats, children=children)
    hands = [sorted(stack) for stack in state.cards]
    for _ in range(60):
        state = rules.apply(state, rng.choice(rules.choices(state)))[0]
        check_box(state)
        assert [sorted(a + b) for a, b in zip(state.cards, state.found, strict=True)] == hands


@given(st.integers(), st.sampled_from(list(ENTRIES.values())), st.integers(0, 3), st.data())
def test_a_push_and_its_opposite_cancel_out(seed, entry, quarters, data):
    pieces = data.draw(st.tuples(*[st.integers(0, SPARE - 1)] * 4))
    state = dealt(seed, 4)[1]._replace(pieces=pieces)
    shapes = [*map(state.maze.tile, range(SPARE)), turned(state.spare, quarters)]
    state = state._replace(maze=Maze.of(shapes))
    there = state.pushed(entry, state.spare)
    back = there.pushed(entry.opposite, there.spare)
    assert (back.maze, back.tiles, back.pieces) == (state.maze, state.tiles, state.pieces)
    assert there.tiles != state.tiles


@given(st.integers())
def test_pushes_and_walks_agree_with_the_plain_rules(seed):
    rng, (rules, state) = Random(seed), dealt(seed, 4)
    for _ in range(12):
        _verb, at, spare = action = rng.choice(rules.choices(state))
        board, pieces, goal, forbidden = plain.push(
            plain.board_of(as_position(state.maze, [], None)),
            at,
            spare,
            [plain.place(NAMES[piece]) for piece in state.pieces],
            plain.place(NAMES[state.place_of("zebra")]),
        )
        state = rules.apply(state, action)[0]
        assert plain.board_of(as_position(state.maze, [], None)) == board
        assert [NAMES[piece] for piece in state.pieces] == list(map(plain.name, pieces))
        assert (NAMES[state.place_of("zebra")], state.forbidden) == (plain.name(goal), forbidden)
        walks = {("walk", plain.name(to)) for to in plain.reach(board, [pieces[state.turn]])}
        assert set(rules.choices(state)) == walks
        state = rules.apply(state, rng.choice(sorted(walks)))[0]


@pytest.mark.parametrize(
    ("seats", "homes", "cards"),
    [(1, "a1", 24), (2, "a1 g7", 12), (3, "a1 g1 g7", 8), (4, "a1 g1 g7 a7", 6)],
)
def test_the_start(seats, homes, cards):
    _rules, state = dealt(1, seats)
    assert [NAMES[piece] for piece in state.pieces] == homes.split()
    assert [len(stack) for stack in state.cards] == [cards] * seats
    assert len({card for stack in state.cards for card in stack}) == 24
    assert [len(stack) for stack in dealt(1, seats, cards=2)[1].cards] == [2] * seats
    assert state.maze == dealt(1, 2)[1].maze, "a printed set-up holds for any table"


def test_the_deal_is_even():
    states = [dealt(seed)[1] for seed in range(1200)]
    assert all(25 < n < 80 for n in Counter(state.cards[0][0] for state in states).values())
    spares = Counter(state.spare for state in states)
    assert all(170 < spares[way] < 255 for way in ("NS", "EW"))
    assert all(105 < spares[way] < 180 for way in ("NE", "ES", "SW", "NW"))


def test_the_push_is_compulsory_and_may_not_take_back_the_last():
    rules, state = game()
    assert len(rules.choices(state)) == 48
    state, _events = play(rules, state, ("push", "d1", "NES"), ("walk", "a1"))
    assert {at for _verb, at, _spare in rules.choices(state)} == set(ENTRIES) - {"d7"}
    assert (state.spare, len(rules.choices(state))) == ("NS", 22)


@pytest.mark.parametrize(
    "actions",
    [
        [("walk", "a1")],
        [("push", "c1", "NEW")],
        [("push", "d1", "NS")],
        [("push", "d1")],
        [ELSEWHERE, ELSEWHERE],
        [ELSEWHERE, ("walk", "g1")],
        [ELSEWHERE, ("walk", "spare")],
        [ELSEWHERE, ("walk", "a1"), ("push", "g6", "NE")],
        [("aim", "fish")],
        [("shuffle", "drum drum / tiger sofa")],
        [("shuffle", "drum / tiger sofa")],
        [("shuffle", "drum crown / tiger sofa")],
        [("deal", "1NS " * 34, "drum fish / tiger sofa")],
        [()],
    ],
)
def test_an_illegal_action_is_refused(actions):
    rules, state = game()
    state, _events = play(rules, state, *actions[:-1])
    with pytest.raises(IllegalActionError):
        rules.apply(state, actions[-1])


def test_a_piece_that_is_pushed_off_lands_on_the_new_tile_and_may_still_walk():
    rules, state = game("g4 f4")
    state, _events = play(rules, state, ("push", "a4", "NEW"))
    assert [NAMES[piece] for piece in state.pieces] == ["a4", "g4"]
    assert ("walk", "g4") in rules.choices(state), "pieces don't block"


def test_ending_on_the_goal_turns_one_card_and_only_its_owner_hears_the_next():
    rules, state = game()
    state, events = play(rules, state, ELSEWHERE, ("walk", "e1"))
    assert state.found == ((), ())
    rules, state = game(cards="cake apple / tiger")
    state, events = play(rules, state, ELSEWHERE, ("walk", "e1"))
    assert events[2:] == [Found(0, "cake", 1), NextCard(0, "apple", audience=(0,))]
    assert (state.cards[0], state.found[0], state.turn) == (("apple",), ("cake",), 1)
    assert NextCard not in {type(event) for turn in state.recent for event in turn}


def test_passing_over_the_goal_or_standing_on_a_later_card_does_not_count():
    rules, state = game(cards="apple cake / tiger")
    assert play(rules, state, ELSEWHERE, ("walk", "e1"))[0].found == ((), ())


def test_being_pushed_onto_the_goal_counts_only_at_the_end_of_the_owners_turn():
    rules, state = game("a1 d7", "drum / zebra")
    state, _events = play(rules, state, ("push", "d1", "NEW"), ("walk", "a1"))
    assert (state.pieces[1], state.found[1]) == (state.place_of("zebra"), ())
    state, _events = play(rules, state, ("push", "a6", "NS"), ("walk", "d1"))
    assert state.found[1] == ("zebra",)


def test_the_last_card_does_not_win_but_home_after_it_does():
    rules, state = game("a1", "apple")
    state, _events = play(rules, state, ELSEWHERE, ("walk", "a1"), ("push", "a6", "NE"))
    state, _events = play(rules, state, ("walk", "c1"), ("push", "a6", "NE"))
    assert rules.winners(state) == ()
    state, events = play(rules, state, ("walk", "a1"))
    assert (events[-1], rules.turn(state), rules.choices(state)) == (Won(0, 3), None, [])


def test_children_take_any_of_their_cards_and_need_not_go_home():
    rules, state = game("a1", "apple cake", children="yes")
    assert rules.view(state, 0).cards == (("apple", "cake"),)
    state, _events = play(rules, state, ("aim", "cake"))
    assert state.goals(0) == [PLACES["e1"]]
    state, _events = play(rules, state, ELSEWHERE, ("walk", "e1"))
    assert (state.cards, state.aim) == ((("apple",),), None)
    state, _events = play(rules, state, ("push", "a6", "NE"), ("walk", "c1"))
    assert rules.winners(state) == (0,)


def test_a_view_shows_only_the_seats_own_top_card():
    rules, state = game()
    assert rules.view(state, 1).cards == (("?", "?"), ("tiger", "?"))
    assert rules.view(state, None).cards == (("?", "?"), ("?", "?"))


def match_at(seed, **fields):
    match = Match(kit_for().rules, (Seat("Ana"), Seat("Bolt", "easy")), seed)
    match.state = match.state._replace(**known(**fields))
    return match


def test_undo_stops_at_a_persons_turned_card_and_at_the_deal():
    match = match_at(1, cards="apple fish / tiger")
    for action in (ELSEWHERE, ("walk", "c1")):
        match.apply(action)
    before = match.state
    with pytest.raises(RevealedError):
        match.undo()
    assert (match.state, len(match.actions)) == (before, 2)
    fresh = Match(match.rules, match.seats, 1)
    fresh.deal()
    assert (fresh.undo(), len(fresh.replay())) == ([], 1)


def test_undo_leaves_a_person_knowing_nothing_of_the_card_that_a_bot_showed():
    goals = Counter()
    for seed in range(460):
        match = match_at(seed, pieces="a1 a1", cards="drum fish / apple sofa")
        for action in (ELSEWHERE, ("walk", "a2"), ("push", "a6", "NE"), ("walk", "c1")):
            match.apply(action)
        assert match.state.found[1] == ("apple",)
        for _ in range(1 + seed % 2):
            match.undo()
        assert (match.state.cards[0][0], match.state.walking) == ("drum", seed % 2 == 0)
        goals[match.state.cards[1][0]] += 1
    assert set(goals) == set(TREASURES) - {"drum"}
    assert max(goals.values()) < 40
