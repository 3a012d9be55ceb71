"""Playing by keys and typed commands, on the tests' own maze."""

import pytest

from labyrinthus_access.games.shifting.rules.geometry import NAMES
from tests.games.shifting.listener import play_by_ear
from tests.games.shifting.positions import known
from tests.rig.player import command
from tests.rig.tables import load_table


@pytest.fixture
def start(player):
    def begin(bots=0, pieces="a1", cards="drum fish", **options):
        return player.start("shifting", ("Ana",), bots, 1, options, **known(pieces, cards))

    return begin


def sounds(player, key):
    player.send(key)
    earcons = [earcon for message in player.messages for earcon in message.earcons]
    player.heard()
    return earcons


def test_the_default_assistance_gives_facts_and_no_answer(player, start):
    assert "Drum: 4 right, 2 down. Spare: branch up." in start(cards="drum")
    assert player.press("w") == "At a1. Drum at e3: 4 right, 2 down."
    assert player.press("m").startswith("Choose a push. 1: Column B down. 2: Column B up. 3:")
    assert "each" not in player.press("m")


def test_regions(player, start):
    start()
    assert player.press("a") == (
        "The areas touch: yours at e2, the goal's at e3. e3 has a wall at the top. You can slide "
        "line 2. You reach 10 squares, between a1 and e3. From the drum you could reach only e3."
    )
    assert "You reach 10 squares: a1, b1, c1, d1, e1, a2, c2, e2, a3, c3." in player.press("a")


def test_a_preview_changes_nothing_and_escape_takes_it_back(player, start):
    start(pieces="b1")
    before = player.state
    assert (
        player.press("down")
        == "Column B down. You are shut in, 4 from the drum. You ride to b2. 1 of 12."
    )
    assert (
        player.press("right") == "Branch right. You are shut in, 4 from the drum. You ride to b2."
    )
    assert player.press("w") == "Preview: At b2. Drum at e3: 3 right, 1 down."
    assert player.press("e").startswith("Exploring the preview. b2, you. Open right, left.")
    assert player.press("up") == "Over a wall. b1, zebra. Open up, right, down."
    assert "Column B down, branch right." in player.press("escape")
    assert player.press("escape").startswith("Taken back. Drum: 3 right, 2 down.")
    assert player.press("escape").startswith("Game menu.")
    assert player.state is before


def test_what_a_preview_says_is_what_the_push_does(player):
    for seed in range(25):
        player.start("shifting", bots=0, seed=seed)
        heard = player.press(*["down"] * (1 + seed % 12), *["right"] * (1 + seed % 4))
        player.press("enter")
        state = player.table.match.replay()[1].after
        region, (goal,) = state.region(0), state.goals(0)
        assert ("Reaches" in heard) == (goal in region)
        if goal not in region:
            assert (
                f"You reach {len(region)} squares" if region[1:] else "You are shut in"
            ) in heard


def test_enter_never_pushes_unheard(player, start):
    start()
    tried = player.press("enter")
    assert not player.state.walking
    assert player.press("enter").lower().startswith(f"pushed {tried.split('.')[0].lower()}.")


def test_the_two_ways_to_walk(player, start):
    start(cards="cake fish")
    assert command(player, "push 6 right").startswith("Pushed line 6 right. To the cake. 1 of 10.")
    assert [player.press("tab") for _ in range(3)] == [
        "To d1, 1 from the cake. 2 of 10.",
        "To e2, 1 from the cake. 3 of 10.",
        "To c1, 2 from the cake. 4 of 10.",
    ]
    assert player.press("s-tab", "enter").startswith("Walked to e2.")
    player.press("u")
    assert [player.press(key) for key in ("up", "right", "down", "right", "right", "right")] == [
        "Edge. Ways: right, down.",
        "b1, 3 from the cake. Ways: right, left.",
        "Wall. Ways: right, left.",
        "c1, 2 from the cake. Ways: right, down, left.",
        "d1, 1 from the cake. Ways: right, left.",
        "e1, cake, your goal. Enter stops here.",
    ]
    assert player.press("right").startswith("Wall, on f1.")
    assert player.state.found == ((),)
    assert player.press("enter").startswith("Found the cake. 1 to go. Next: fish.")


@pytest.mark.parametrize(
    ("lines", "cause"),
    [
        (["push d1", "stay", "push d7"], "You can't push column D up: that would take back"),
        (["push d1", "stay", "try d up"], "You can't push column D up"),
        (["push c down"], "There is no push c down. Columns B, D and F slide"),
        (["push 2 down"], "There is no push 2 down."),
        (["push d1 across"], "can't lie as across. It can be branch up, branch right, branch"),
        (["rotate {0}"], "The spare can't lie as {0}."),
        (["walk b1"], "Push first, then walk."),
        (["push a6", "walk g1"], "No path leads to g1: f1 has a wall on the left."),
        (["push a6", "walk h9"], "There is no square h9. Name one from a1 to g7, or a treasure."),
        (["push a6", "walk drumm"], "Did you mean drum?"),
        (["push a6", "push a2"], "You have pushed already."),
        (["push a6", "11"], "Choose from 1 to 10."),
        (["line 8"], "Use a whole number from 1 to 7."),
        (["column ab"], "There is no column ab."),
        (["card"], "Only the children's game"),
        (["secret"], "Nobody shares this keyboard"),
        (["assist all"], "Use none, look, preview or guide."),
    ],
)
def test_a_bad_move_is_refused_with_its_reason_and_changes_nothing(player, start, lines, cause):
    start()
    for line in lines[:-1]:
        command(player, line)
    before, saved = player.state, player.table.saving.journal.content
    assert cause in command(player, lines[-1])
    assert (player.state, player.table.saving.journal.content) == (before, saved)


@pytest.mark.parametrize(
    "text", ["d1 esw", "D down branch down", "column d down, left right down", "d1 Branch-Down"]
)
def test_ways_to_type_a_push(player, start, text):
    start()
    command(player, f"push {text}")
    assert player.table.match.replay()[-1].action == ("push", "d1", "ESW")


def test_reading_by_line_and_column(player, start):
    start(pieces="a3")
    assert player.press("j") == (
        "Line 3. A, branch right, you. B, vertical. C, branch right. D, vertical. "
        "E, branch down, drum, your goal. F, vertical. G, branch left."
    )
    assert player.shell.announcer.last[0].braille == "3 ⠽⠭⠽⠭⠶⠭⠯ A a3, drum e3"
    assert player.press("l", "j").startswith("Line 4. A, across.")
    assert player.press("d").startswith(
        "Column A. 1, right-down. 2, vertical. 3, branch right, you."
    )
    assert command(player, "column G").startswith("Column G. 1, left-down.")


def test_the_levels_of_assistance_by_key_and_kept_in_the_save(player, start):
    start(assist="none")
    assert player.press("down") == "Column B down. 1 of 12."
    assert player.press("right") == "Branch right."
    assert player.press("w").startswith("At a1.")
    assert player.press("f4").endswith("result. Column B down, branch right. 1 of 12.")
    assert player.press("right") == "Branch down."
    assert player.press("w").startswith("Preview: At a1.")
    assert player.press("e", "right").startswith("b1, zebra. Open right, down, left.")
    player.press("escape")
    assert player.press("f4").startswith(
        "Assistance: previews of moves. Column B down, branch down. You reach"
    )
    player.press("escape")
    assert "In reach this turn." in player.press("f4")
    assert "Reaches the drum. 1 of 12." in player.press("home")
    saves = player.shell.store.saves
    assert len(saves.recent()) == 1
    assert load_table(saves.find(None), saves).kit.options["assist"] == "guide"


def test_a_hint_gives_its_reason_and_enter_follows_it(player):
    player.start("shifting", bots=0, seed=3, options={"cards": 2})
    assert "Reaches the honey! From a1, walk " in player.press("i")
    assert player.press("enter", "i") == "Best: To the honey."
    assert player.press("enter").startswith("Found the honey.")
    assert player.press("u") == "That move turned a card, so it can't be undone."


def test_after_another_players_turn_only_what_changed_for_me(player, start):
    def after(*bots_turn):
        start(bots=1, pieces="b1 g7", cards="drum / tiger")
        command(player, "push a6")
        actions = iter(bots_turn)
        player.table.match.bot_action = lambda _bots: next(actions)
        command(player, "stay")
        return player.listen().split(" Your turn.")[0]

    assert after(("push", "a6", "NE"), ("walk", "g7")) == "Bolt pushes line 6 right, stays."
    assert after(("push", "b1", "NE"), ("walk", "g7")) == (
        "Bolt pushes column B down, stays. You ride to b2. You are shut in."
    )
    assert player.press("y") == (
        "You ride to b2. Your reach went from 10 to 1. "
        "Bolt pushed column B down, with the spare right-up."
    )


def test_children_choose_their_goal(player, start):
    assert "Cake: 4 right." in start(cards="fish cake zebra", children="yes")
    assert player.press("n").endswith("Your other cards: fish at g3, zebra on the spare.")
    assert player.press("q").startswith("Zebra: on the spare.")
    assert command(player, "card the fish").startswith("Fish: 6 right, 2 down.")
    assert "from the fish" in player.press("down")


def test_the_earcons_carry_the_shape(player, start):
    start(cards="cake fish")
    down, up, *_columns, right, left = (sounds(player, "down")[0] for _ in range(8))
    assert [one.name for one in (down, up, right, left)] == [
        f"push-{way}" for way in ("down", "up", "right", "left")
    ]
    assert right.pan < 0 < right.pan + right.sweep
    assert left.pan > 0 > left.pan + left.sweep
    assert down.sweep == 0 > down.pan
    assert [one.name for one in sounds(player, "r")[:3]] == ["open-up", "open-right", "open-down"]
    command(player, "push 6 right")
    *nearing, there = (sounds(player, "right")[0] for _ in range(4))
    assert [one.name for one in (*nearing, there)] == ["near"] * 3 + ["goal"]
    assert nearing[0].pitch < nearing[1].pitch < nearing[2].pitch


def test_the_cursor_passes_over_walls_and_finds_things_by_name(player, start):
    start()
    assert player.press("e", "right", "down") == "Over a wall. b2. Open up, down."
    assert player.press("g").startswith("e3, drum, your goal.")
    assert command(player, "go Apple") == "c1, apple. Open right, down, left. In your area."
    assert command(player, "go zebra") == "The spare holds the zebra."
    start(cards="cake", pieces="a3")
    assert player.press("f") == "To the cake: up 2, right 4."


def test_the_numbered_tiles_can_be_copied(player):
    player.start("shifting", seed=3)
    state, heard = player.state, command(player, "tiles")
    assert heard.count("tile ") == 34
    for place, tile in enumerate(state.tiles[:-1]):
        assert (f"{NAMES[place]}: tile {tile.number}," in heard) == bool(tile.number)


@pytest.mark.slow
@pytest.mark.parametrize(("bots", "seed"), [(0, 1), (1, 2), (1, 3), (3, 4)])
def test_a_player_who_has_only_the_words_finishes_and_wins(player, bots, seed):
    heard = player.start("shifting", bots=bots, seed=seed, level="easy")
    result, turns = play_by_ear(player.press, heard)
    assert result == "Ana wins!"
    assert turns < 4 * (24 // (bots + 1) + 1)
