"""Each rule of the article, then each ruling where it is silent, then what always holds."""

from random import Random

import pytest

from labyrinthus_access.core.match import Match
from labyrinthus_access.core.rules import IllegalActionError
from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.doolhof.rules.actions import PAY, WAIT
from labyrinthus_access.games.doolhof.rules.board import DIRECTIONS, beside
from labyrinthus_access.games.doolhof.rules.events import Missed
from labyrinthus_access.games.registry import GAMES
from tests.games.doolhof import plain
from tests.games.doolhof.positions import LANE, RING, kit_for, placed, played, random_position


class Game:
    """Plays by a script: a number is a throw, and a field is a move."""

    def __init__(self, fields=None, board=LANE, seats=2, **options):
        self.rules = kit_for(len(fields.split()) if fields else seats, board=board, **options).rules
        self.state = self.rules.start()._replace(**placed(fields) if fields else {})

    def play(self, script):
        for word in script.split():
            action = {"pay": PAY, "wait": WAIT}.get(word, ("move", word))
            action = ("throw", int(word)) if word.isdigit() else action
            self.state, self.events = self.rules.apply(self.state, action)
        return self

    def ends(self, throw=None):
        state = self.rules.apply(self.state, ("throw", throw))[0] if throw else self.state
        return " ".join(action[1] for action in self.rules.choices(state))

    @property
    def tokens(self):
        return [piece.tokens for piece in self.state.pieces], self.state.cashbox


@pytest.mark.parametrize(
    ("field", "around"), [("b2", "b1 c1 c2 c3 b3 a2"), ("b3", "a2 b2 c3 b4 a4 a3")]
)
def test_even_lines_sit_half_a_field_to_the_right(field, around):
    assert [beside(field, way) for way in DIRECTIONS] == around.split()


@pytest.mark.parametrize("seats", range(2, 7))
def test_two_to_six_start_at_home_and_each_pays_five_tokens(seats):
    game = Game(board="full", seats=seats)
    assert game.tokens == ([-5] * seats, 5 * seats)
    assert [piece.field for piece in game.state.pieces] == list(game.rules.board.homes[:seats])


@pytest.mark.parametrize("bots", [0, 6])
def test_one_or_seven_players_are_refused(run, bots):
    refused = run(f"play doolhof --bots {bots}")
    assert (refused.status, "2 to 6" in refused.error) == (2, True)


def test_the_highest_throw_starts():
    game = Game(seats=3).play("3 5 2")
    assert (game.state.starter, game.state.turn) == (1, 1)


def test_only_those_who_tie_for_the_highest_throw_again():
    game = Game(seats=3).play("5 2 5")
    assert (game.state.starter, game.state.turn) == (None, 0)
    assert game.play("1").state.turn == 2
    assert game.play("1 3 4").state.starter == 2
    assert Game(seats=3).play("2 2 5").state.starter == 2


def test_in_the_luck_race_each_move_has_its_own_throw():
    game = Game("e1 u1")
    assert (game.ends(1), game.ends(3)) == ("d1 f1", "b1 h1")
    assert game.play("3 h1").rules.outcomes(game.state)


def test_in_the_relay_race_every_move_has_the_agreed_steps():
    game = Game(steps="3").play("1 2")
    assert game.ends() == "a1 e1"
    assert game.play("e1").ends() == "d1"
    assert not game.rules.outcomes(game.state)


def test_the_steps_of_a_relay_race_can_be_thrown_once():
    game = Game(race="relay").play("1 2 4")
    assert game.play("f1").ends() == "e1"
    assert game.play("e1").ends() == "e1 j1"


def test_a_move_uses_all_its_steps():
    with pytest.raises(IllegalActionError):
        Game("e1 u1").play("3 g1")


@pytest.mark.parametrize(
    ("fields", "ends"),
    [("k1 z1", "e1 m1"), ("v1 a1", "r1 x1"), ("g1 i1", "a1 i1")],
    ids=["dots", "the goal", "a piece"],
)
def test_a_move_ends_at_once_on(fields, ends):
    assert Game(fields).ends(6) == ends


def test_one_dot_costs_one_turn():
    game = Game("l1 e1").play("1 m1 1 f1 wait 1 g1")
    assert (game.state.turn, game.ends(1), game.tokens) == (0, "l1 n1", ([-5, -5], 10))


def test_two_dots_cost_two_turns_and_only_the_first_offers_to_pay():
    game = Game("q1 e1").play("1 r1 1 f1")
    assert game.rules.choices(game.state) == [PAY, WAIT]
    assert game.play("wait 1 g1").events[-1] == Missed(0, None)
    assert (game.play("1 h1").state.turn, game.ends(1)) == (0, "q1 s1")


@pytest.mark.parametrize(("start", "dotted", "due"), [("l1", "m1", 1), ("q1", "r1", 2)])
def test_a_token_for_each_dot_buys_the_usual_move(start, dotted, due):
    game = Game(f"{start} e1").play(f"1 {dotted} 1 f1 pay")
    assert (game.state.turn, game.tokens) == (0, ([-5 - due, -5], 10 + due))
    assert game.play(f"1 {start} 1 g1").state.turn == 0


def test_nobody_pays_or_waits_off_the_dots():
    for word in ("pay", "wait"):
        with pytest.raises(IllegalActionError):
            Game("e1 u1").play(word)


def test_a_piece_that_ends_a_turn_on_the_goal_heads_home():
    game = Game("v1 e1").play("5 x1")
    assert (game.state.pieces[0].returning, game.rules.target(game.state, 0)) == (True, "a1")


def test_a_piece_that_is_landed_on_is_pinned_until_the_other_has_left():
    game = Game("e1 g1").play("2 g1")
    assert (game.events[-1], game.state.turn) == (Missed(1, 0), 0)
    assert (game.play("1 h1").state.turn, game.ends(1)) == (1, "f1 h1")


def test_in_a_stack_only_the_top_piece_moves():
    game = Game("e1 f1 g1").play("1 f1")
    assert game.play("1 f1").events[1:] == [Missed(0, 2), Missed(1, 0)]
    assert game.play("1 g1").state.turn == 0
    assert game.play("1 e1").state.turn == 1


def test_home_needs_no_exact_count_and_the_piece_leaves_the_board():
    game = Game("c1< d1").play("6 a1")
    assert game.state.pieces[0].field is None
    assert game.ends(3) == "a1 g1"
    assert game.play("3 a1").state.pinned_by(0) is None


def test_the_round_is_played_out_and_the_winner_takes_the_cashbox():
    game = Game("b1< e1 u1").play("1 a1")
    assert (game.state.over, game.play("1 f1").state.over) == (False, False)
    assert list(game.play("1 v1").rules.winners(game.state)) == [0]
    assert game.tokens == ([10, -5, -5], 0)


def test_a_round_begins_with_the_player_who_started():
    game = Game("b1< e1")
    game.state = game.state._replace(starter=1)
    assert game.play("1 a1").state.over


def test_the_winner_also_takes_what_was_paid_on_dots():
    assert Game("q1 d1<").play("1 r1 1 c1 pay 1 s1 1 b1").tokens == ([-7, 7], 0)


def test_all_who_get_home_in_the_round_share_and_the_remainder_stays():
    game = Game("b1< u1 e1<").play("1 a1 1 v1 6 c1")
    assert list(game.rules.winners(game.state)) == [0, 2]
    assert game.tokens == ([2, -5, 2], 1)


def test_balances_and_the_remainder_run_on_through_a_series_even_below_zero():
    ended = Game("b1< u1 e1<").play("1 a1 1 v1 6 c1").state
    carried = kit_for(3, board=LANE).carried_over(ended)
    assert Game(seats=3, **carried).tokens == ([-3, -10, -3], 16)


def test_a_move_enters_no_field_twice_and_never_returns_to_its_start():
    triangle = {"fields": "a1-d1 a2", "homes": ["a1", "c1"], "goal": "d1", "walls": []}
    assert Game("a1 d1", triangle).ends(3) == "c1 d1"
    assert Game("e1 u1").ends(2) == "c1 g1"


def test_a_dead_end_is_no_move_while_another_walk_fits():
    assert Game("d3 a1", RING).ends(3) == "b1 f1"


def test_where_no_walk_fits_the_piece_takes_one_of_the_longest():
    lane = {"fields": "a1-z1", "homes": ["y1", "z1"], "goal": "x1", "walls": ["g1 h1"]}
    assert (Game("c1 z1", lane).ends(6), Game("d1 z1", lane).ends(6)) == ("g1", "a1 g1")


def test_the_goal_also_stops_a_piece_that_is_heading_home():
    game = Game("z1< e1")
    assert game.ends(6) == "x1"
    assert game.play("6 x1").state.pieces[0].returning


def test_its_own_home_is_ordinary_before_the_goal():
    game = Game("u1 d1")
    assert game.play("1 v1").ends(3) == "a1 g1"
    assert game.play("2 b1").state.pieces[1].field == "b1"


def test_the_homes_of_others_are_always_ordinary():
    game = Game("d1< u1 w1")
    assert game.ends(3) == "a1 g1"
    assert game.play("2 b1").state.pieces[0].field == "b1"


def test_a_pinned_turn_counts_as_a_missed_one_and_takes_the_offer_to_pay():
    game = Game("q1 p1").play("1 r1 2 r1")
    assert (game.events[-1], game.state.pieces[0].to_miss) == (Missed(0, 1), 1)
    assert game.play("pay 1 s1").events[-1] == Missed(0, None)
    assert (game.play("1 t1").state.turn, game.ends(1)) == (0, "q1 s1")


@pytest.mark.slow
def test_the_moves_are_those_of_a_plain_exhaustive_walk():
    kinds = set()
    for position in map(random_position, range(1500)):
        expected = plain.moves(position)
        assert GAMES["doolhof"].analyse(position) == {"moves": expected}, position
        kinds.add(min(len(expected), 10))
    assert kinds == set(range(11))


@pytest.mark.parametrize("seed", range(40))
def test_no_token_is_made_or_lost_and_somebody_can_always_act(seed):
    rng, board = Random(seed), random_position(seed, 4)["board"]
    seats, options = len(board["homes"]), {"board": board, "race": rng.choice(["luck", "relay"])}
    for _game in range(2):
        kit = kit_for(seats, **options)
        match = Match(kit.rules, [Seat("", "random")] * seats, seed)
        while match.turn is not None and len(match.actions) < 400:
            state = match.state
            assert sum(piece.tokens for piece in state.pieces) + state.cashbox == 0
            assert bool(kit.rules.outcomes(state)) != bool(kit.rules.choices(state))
            match.apply(match.bot_action(kit.bots))
        assert sum(piece.tokens for piece in match.state.pieces) + match.state.cashbox == 0
        options |= kit.carried_over(match.state)


@pytest.mark.slow
@pytest.mark.parametrize("steps", ["throw", *"123456"])
@pytest.mark.parametrize("level", ["easy", "normal", "strong"])
def test_bots_finish_every_race_on_any_board(level, steps):
    for seed in range(12):
        board = random_position(seed)["board"] if seed % 4 else "random"
        seats = len(board["homes"]) if seed % 4 else 6
        kit = kit_for(seats, board=board, seed=seed, steps=steps)
        assert played(kit, [level] * seats, seed).state.home_seats
