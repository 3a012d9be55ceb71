"""Every screen in Chromium: axe-core, the focus, small and zoomed windows, and contrast."""

import pytest

from labyrinthus_access.games.registry import GAMES
from tests.rig.browser import PHONE

NARROW = PHONE | {"viewport": {"width": 320, "height": 568}}
# A window of 1280 by 1024 at 400 percent.
ZOOMED = {"viewport": {"width": 320, "height": 256}, "device_scale_factor": 4}
DEVICES = {"desk": {}, "narrow": NARROW, "zoomed": ZOOMED}

# Each is a link, and the buttons to press from there. Every screen on the way is checked.
WALKS = [
    ("", "Play Labyrinthus", "More options", "Back", "People", "Cancel", "How to play"),
    (
        "",
        "Journey and puzzles",
        "Daily puzzles",
        "Back",
        "Puzzles",
        "Back",
        "The journey",
        "Choose",
        "Choose",
    ),
    ("", "Upload a saved game", "Back", "Print a board", "Parts", "Back", "A tour"),
    (
        "",
        "Settings",
        "Voice and sound",
        "Output",
        "Text only",
        "Back",
        "Back",
        "Back",
        "Keys",
        "Doolhof",
        "Choose",
    ),
    (
        "",
        "Learn",
        "Learn the sounds",
        "Back",
        "Back",
        "Records",
        "Back",
        "Profiles",
        "Do the first",
    ),
    (
        "?game=labyrinthus&seed=1",
        "Draw",
        "More commands",
        "Back",
        "Menu",
        "Save under",
        "Cancel",
        "Menu",
        "Main menu",
        "Saved games",
        "Back",
        "Quit",
    ),
    (
        "?game=shifting&seed=1",
        "Try a push",
        "Confirm",
        "Zoom",
        "Zoom",
        "Zoom",
        "More commands",
        "Replay",
    ),
    ("?game=doolhof&seed=1", *["Throw"] * 6, "Next", "Confirm"),
    ("", "Play Doolhof", *["Bots"] * 4, "Start"),
    ("", "Learn", "Practise", "Draw"),
    ("?puzzle=shifting&level=1&seed=1", "Hear the answer"),
    ("?tutorial=labyrinthus", "Draw", "Why can't I move?"),
]

OVERFLOW = "document.documentElement.scrollWidth - document.documentElement.clientWidth"
SMALLEST = """Math.min(...[...document.querySelectorAll("button:not(#spots *)")]
    .filter((button) => button.getClientRects().length)
    .flatMap((button) => [button.offsetWidth, button.offsetHeight]))"""
HIDDEN_FOCUS = """() => {
    const element = document.activeElement, box = element.getBoundingClientRect();
    const y = (Math.max(box.top, 0) + Math.min(box.bottom, innerHeight)) / 2;
    return !element.contains(document.elementFromPoint(box.left + box.width / 2, y));
}"""


def check(visitor):
    title = visitor.text("title")
    assert visitor.focus, title
    assert visitor.page.evaluate(OVERFLOW) <= 0, title
    assert visitor.page.evaluate(SMALLEST) >= 44, title
    assert visitor.violations() == [], title


@pytest.mark.parametrize("device", DEVICES.values(), ids=DEVICES)
def test_every_screen_passes_axe_keeps_the_focus_and_fits(visit, device):
    checked = set()
    for link, *names in WALKS:
        ana = visit(**device).open(link, speech=None)
        if link.startswith("?game=lab") or "More options" in names:
            check(ana)
        ana.press("With my screen reader")
        for name in names:
            ana.press(name)
            # Many walks pass the same menu, which need be checked only once.
            if (screen := (ana.text("title"), ana.text("items"))) not in checked or name == "Zoom":
                checked.add(screen)
                check(ana)
            assert ana.focus
        ana.context.close()


@pytest.mark.parametrize("language", ["pt", "nl", "es"])
def test_the_longer_languages_fit_a_narrow_phone(visit, language):
    ana = visit(**NARROW).open()
    for game in GAMES:
        check(ana.open(f"?game={game}&seed=1&lang={language}"))
        assert ana.page.locator("html").get_attribute("lang") == language


def test_tab_reaches_every_button_and_none_lies_under_the_dock(visit):
    ana = visit(viewport={"width": 390, "height": 750}).open("?game=shifting&seed=1")
    reached = set()
    while ana.focus != "past":
        ana.key("Tab")
        reached.add(ana.focus)
        assert not ana.page.evaluate(HIDDEN_FOCUS), ana.focus
    assert {"main", "zoom", "Column B down.", "More commands"} <= reached


CONTRASTS = """() => {
    const probe = document.getElementById("board").appendChild(document.createElement("p"));
    const light = (name) => {
        probe.style.color = `var(--${name})`;
        const [r, g, b] = getComputedStyle(probe).color.match(/[\\d.]+/g)
            .map((value) => value / 255)
            .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
        return 0.2126 * r + 0.7152 * g + 0.0722 * b + 0.05;
    };
    const ratio = (one, other) => Math.max(light(one) / light(other), light(other) / light(one));
    const floors = ["paper", "floor", "level-floor", "special-floor", "goal-floor"];
    const players = [1, 2, 3, 4, 5, 6].map((seat) => `player-${seat}`);
    return [
        ...floors.flatMap((floor) =>
            ["ink", "wall", "mark"].map((sign) => [sign, floor, ratio(sign, floor)])),
        ...players.map((player) => [player, "halo", ratio(player, "halo")]),
        // A piece stands out by its filling or by its outline.
        ...floors.flatMap((floor) => [...players, "prize"].map((player) =>
            [player, floor, Math.max(ratio(player, floor), ratio("halo", floor))])),
    ];
}"""


@pytest.mark.parametrize("scheme", ["light", "dark"])
@pytest.mark.parametrize("colours", ["full", "plain", "yellow", "forced"])
def test_each_theme_has_seven_to_one(visit, scheme, colours):
    forced = "active" if colours == "forced" else "none"
    ana = visit(color_scheme=scheme, forced_colors=forced).open()
    for name in ("Settings", "Screen", *["Colours"] * {"plain": 1, "yellow": 2}.get(colours, 0)):
        ana.press(name)
    ana.open("?game=shifting&seed=1").key("ArrowDown")
    assert ana.page.locator("html").get_attribute("data-shade") == scheme
    assert [found for found in ana.page.evaluate(CONTRASTS) if found[2] < 7] == []
    # axe-core misreads the text of forced colours, which are the player's own.
    assert colours == "forced" or ana.violations("wcag2aaa") == []


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_tiles_slide_unless_motion_is_reduced(visit, motion, moves):
    ana = visit(reduced_motion=motion).open("?game=shifting&seed=1")
    ana.page.evaluate("slid = 0; Element.prototype.animate = () => slid++; 0")
    ana.key("ArrowDown")
    assert (ana.page.evaluate("slid") >= 7) if moves else ana.page.evaluate("slid") == 0


def test_a_zoomed_board_is_larger_and_follows_the_cursor(visit):
    ana = visit().open("?game=labyrinthus&seed=1")
    small = ana.spot("a11").bounding_box()["width"]
    ana.press("Zoom")
    ana.press("Zoom")
    ana.page.locator("#caption").focus()
    for keys in (["e"], ["g"], ["g", "g"]):
        ana.key(*keys)
        box, window = (
            ana.page.locator(".cursor").bounding_box(),
            ana.page.locator("#window").bounding_box(),
        )
        assert box["width"] == pytest.approx(3 * small, 0.05)
        assert window["y"] <= box["y"] <= window["y"] + window["height"] - box["height"]
