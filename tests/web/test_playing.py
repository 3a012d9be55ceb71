"""The page in the real Chromium, by keys, by touch and by mouse."""

import re

import pytest

from labyrinthus_access.games.registry import GAMES
from tests.rig import wait_for
from tests.rig.browser import PHONE

LINK = "?game=labyrinthus&seed=1"


def expected_words(visitor):
    cues = [cue for message in visitor.page.evaluate("received") for cue in message.get("cues", ())]
    return " ".join(cue["text"] for cue in cues if cue.get("text"))


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_finished_by_keys_alone(visit, game):
    ana = visit().open(speech=None)
    assert ana.key("ArrowDown", "Enter").startswith("Main menu.")
    ana.key(*["ArrowDown"] * list(GAMES).index(game), "Enter", "Enter")
    assert ana.page.locator("#picture path").count() > 10
    ana.open(f"?game={game}&seed=1")
    greeting = " ".join(ana.heard())
    heard = ana.play_out(lambda: ana.key("Enter"))
    assert " win" in heard and ana.focus == "keys"
    assert f"{greeting} {heard}" == expected_words(ana)
    assert ana.violations() == []
    assert ana.key("ArrowDown").startswith("Game menu. Rematch.")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_finished_by_touch_alone_on_a_button_that_never_moves(visit, game):
    ana = visit(**PHONE).open(f"?game={game}&seed=1")
    box = ana.page.locator("#main").bounding_box()
    assert box["height"] >= 60 and box["y"] + box["height"] <= PHONE["viewport"]["height"]

    def tap():
        ana.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
        ana.settle()
        assert ana.focus == "main"
        return " ".join(ana.heard())

    assert " win" in ana.play_out(tap)
    assert ana.page.locator("#main").bounding_box() == box
    assert ana.violations() == []


def test_a_held_button_keeps_its_size_so_that_a_press_at_its_edge_counts(visit):
    ana = visit().open(LINK)
    button = ana.page.locator("#main")
    box, look = button.bounding_box(), "button => getComputedStyle(button).boxShadow"
    ana.page.mouse.move(box["x"] + 0.5, box["y"] + box["height"] / 2)
    at_rest = button.evaluate(look)
    ana.heard(), ana.page.mouse.down()
    assert button.bounding_box() == box and button.evaluate(look) != at_rest
    ana.page.mouse.up(), ana.settle()
    assert ana.heard()


def test_a_sighted_player_finishes_the_shifting_maze_by_clicking_the_board(visit):
    bo = visit().open("?game=shifting&seed=1", speech="No speech")
    for _click in range(600):
        if "over" in bo.text("title"):
            break
        marked = bo.page.locator("#spots .selected")
        bo.use((marked if marked.count() else bo.page.locator("#spots .move")).first)
    assert " win" in bo.text("title")
    assert bo.heard() == [] and bo.focus == "caption"


def test_the_browser_keeps_its_own_keys_and_tab_always_leaves(visit):
    ana = visit().open(LINK)
    ana.page.evaluate(
        "taken = []; addEventListener('keydown', e => e.defaultPrevented && taken.push(e.key))"
    )
    assert ana.key("F2", "F4", "F8", "F9", "Control+k", "Control+b", "Alt+w", "Meta+w") == ""
    assert ana.page.evaluate("taken") == []
    assert ana.key("Shift+T") == "Verbosity detailed."
    ana.key("Tab")
    assert (ana.focus, ana.key("w")) == ("previous", "")
    assert "No move" in ana.key("Tab", "Enter")
    ana.key("Shift+Tab", "Shift+Tab")
    assert ana.focus == "caption" and "waiting" in ana.key("w")
    ana.key("Shift+Tab")
    assert ana.focus == "help"


def test_a_held_space_draws_once(visit):
    ana = visit().open(LINK)
    ana.heard()
    for _repeat in range(5):
        ana.page.keyboard.down("Space")
    ana.settle()
    assert ana.heard() == ["4. No move.", "Bolt, 4. No move. Your turn."]
    assert ana.text("status") == "Bolt 4: no move; You next"
    assert ana.text("history").split("\n")[:2] == ["Bolt, 4. No move.", "4. No move."]


def finger(visitor, *points):
    session = visitor.context.new_cdp_session(visitor.page)
    steps = [("touchStart", points[:1]), *(("touchMove", [point]) for point in points[1:])]
    heard = []
    for kind, touching in (*steps, ("touchEnd", [])):
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": list(touching)})
        visitor.page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
        visitor.settle()
        heard += visitor.heard()
    return heard


def middle(visitor, name):
    box = visitor.spot(name).bounding_box()
    return {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}


def test_a_finger_hears_each_square_with_its_pan_and_pitch_and_moves_nothing(visit):
    ana = visit(**PHONE).open(LINK)
    ana.page.wait_for_function(
        "() => performance.getEntriesByName(new URL('sounds/win.wav', location)).length"
    )
    ana.heard()
    ana.page.evaluate("played.length = 0")
    squares = ("a1", "c1", "e1", "e11")
    heard = finger(ana, *(middle(ana, square) for square in squares))
    assert heard == [ana.spot(square).get_attribute("aria-label") for square in squares]
    played = ana.page.evaluate("played")
    assert [round(sound["pan"], 1) for sound in played] == [-0.8, 0, 0.8, 0.8]
    assert played[2]["rate"] == pytest.approx(2 * played[3]["rate"])
    assert ana.page.evaluate("scrollY") == 0


def test_a_tap_selects_a_move_and_only_a_second_one_makes_it(visit):
    ana = visit(**PHONE).open("?game=shifting&seed=1")
    ana.heard()
    arrow = middle(ana, "push-b1")
    assert "Pushed" not in " ".join(finger(ana, middle(ana, "b1"), arrow) + finger(ana, arrow))
    assert finger(ana, arrow)[-1].startswith("Pushed column B down.")
    # This square is selected already, but has not been tapped.
    assert finger(ana, middle(ana, "a2"))[-1].startswith("To a2")
    assert "Walked to a2." in finger(ana, middle(ana, "a2"))


@pytest.mark.parametrize("device", [{}, PHONE], ids=["keys", "touch"])
def test_one_switch_works(visit, device):
    ana = visit(**device).open()
    for name in ("Settings", "One switch", "Play with one switch"):
        ana.press(name)
    assert ana.text("main") == "Switch"
    ana.open("?game=shifting&seed=1")
    for words in ("Column B up", "To "):
        ana.page.wait_for_function("words => announced.at(-1)?.includes(words)", arg=words)
        # The scan stands still here, so that a busy computer can't make the press late.
        ana.page.evaluate(
            "Object.defineProperty(document, 'hidden', {value: true, configurable: true})"
        )
        ana.page.wait_for_timeout(800)
        ana.page.locator("#main").tap() if device else ana.page.keyboard.press("Space")
        ana.page.evaluate(
            "delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))"
        )
    ana.page.wait_for_function("() => /Walked to|Stay/.test(announced.join())")
    assert re.search("Pushed column B up", " ".join(ana.heard()))


def test_a_name_stays_text_and_the_focus_comes_back_from_its_field(visit):
    ana, name = visit().open(), "<img src=x onerror=a()>"
    ana.page.locator("#caption").focus()
    ana.key("Enter", "ArrowDown", "Enter")
    assert ana.focus == "line"
    ana.page.keyboard.type(name)
    ana.key("Enter")
    assert ana.focus == "caption"
    assert name in ana.key("Home", "Enter")
    assert name in ana.text("players")
    assert ana.page.locator("img").count() == 1


def test_a_new_key_can_be_pressed_after_its_command_was_clicked(visit):
    ana = visit().open()
    for name in ("Settings", "Keys", "Keys of every", "Where am I?"):
        ana.press(name)
    assert "Semicolon is in use for: The table menu." in ana.key(";")


def test_a_game_is_downloaded_and_uploaded_in_another_browser(visit, tmp_path):
    ana = visit().open("?game=doolhof&seed=1")
    where = ana.key(*["Enter"] * 7, "w")
    ana.press("Menu")
    with ana.page.expect_download() as download:
        ana.press("Download the saved game")
    download.value.save_as(saved := tmp_path / download.value.suggested_filename)
    (large := tmp_path / "large.jsonl").write_bytes(b"x" * 20_000_000)
    bo = visit(**PHONE).open()
    bo.press("Upload a saved game")
    assert bo.focus == "file"
    for file, words in ((large, "larger than 200 kilobytes"), (saved, where)):
        bo.page.locator("#file").set_input_files(file)
        bo.page.wait_for_function("words => announced.join().includes(words)", arg=words)
    bo.settle()
    assert bo.focus == "main"


def test_a_printed_set_is_downloaded(visit):
    ana = visit().open()
    ana.press("Print a board")
    with ana.page.expect_download(timeout=120_000) as download:
        ana.press("Write the set")
    assert download.value.path().read_bytes().startswith(b"%PDF")
    assert ana.page.get_by_role("link", name="Download labyrinthus-craft.pdf").is_visible()


def test_a_daily_result_reaches_the_clipboard(visit):
    ana = visit().open("?puzzle=doolhof")
    ana.context.grant_permissions(["clipboard-read", "clipboard-write"])
    ana.press("Hear the answer")
    ana.press("Copy the result")
    assert wait_for(
        lambda: ana.page.evaluate("navigator.clipboard.readText()"), "the copy"
    ).endswith("beat me.")
