"""The page in the real Chromium, when it is reloaded, cut off, or left without its server."""

from tests.rig.browser import PHONE

LINK = "?game=labyrinthus&seed=1&lang=pt"


def draws(visitor, count):
    return [visitor.use(visitor.page.locator("#main")) for _draw in range(count)]


def opened(visit):
    return visit(**PHONE).open(LINK, speech="Com o meu leitor")


def test_no_move_is_lost_or_doubled_by_a_reload_a_dead_socket_or_a_restart(visit, served):
    expected, ana = draws(opened(visit), 10), opened(visit)
    heard = draws(ana, 2)

    ana.page.reload()
    ana.settle()
    assert ana.focus == "main"
    heard += draws(ana, 2)

    # As on a phone that was locked, what is sent goes nowhere, and the socket looks open.
    ana.page.evaluate("socket.send = () => {}")
    ana.page.locator("#main").tap()
    ana.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    ana.wait_to_hear(expected[4])
    ana.settle()
    heard.append(" ".join(ana.heard()))

    # This time the server has the press, and its answer is lost.
    ana.page.evaluate("socket.onmessage = null")
    ana.page.locator("#main").tap()
    ana.wait_to_hear(expected[5])
    ana.settle()
    heard.append(" ".join(ana.heard()))

    assert served.kill() == ""
    ana.wait_to_hear("A conexão caiu")
    ana.page.locator("#main").tap()
    assert ana.violations() == []
    served.start()
    ana.wait_to_hear("Labyrinthus")
    ana.settle()
    assert ana.focus == "main" and not ana.page.locator("#notice").is_visible()
    assert heard + draws(ana, 4) == expected


def test_a_hidden_page_lets_the_bots_wait(visit):
    ana = visit(hurried=False).open("?game=labyrinthus&seed=1")
    ana.page.evaluate(
        "Object.defineProperty(document, 'hidden', {value: true, configurable: true})"
    )
    ana.key("Space")
    ana.page.wait_for_timeout(2500)
    assert ana.heard() == []
    ana.page.evaluate(
        "delete document.hidden; document.dispatchEvent(new Event('visibilitychange'))"
    )
    ana.wait_to_hear("Bolt, 4.")


def test_a_copied_tab_takes_over_and_the_first_can_take_it_back(visit):
    ana = visit().open("?game=labyrinthus&seed=1")
    with ana.context.expect_page() as copy:
        ana.page.evaluate("open('/')")
    ana.wait_to_hear("This game has moved to another tab.")
    assert ana.violations() == []
    copy.value.close()
    ana.press("Play here")
    assert ana.focus == "caption"
    assert ana.key("Space").startswith("4. No move.")


def test_a_browser_that_forbids_storage_still_plays(visit):
    ana = visit()
    ana.context.add_init_script(
        "Object.defineProperty(window, 'sessionStorage', {get() { throw Error() }})"
    )
    assert ana.open("?game=labyrinthus&seed=1").key("Space").startswith("4. No move.")


def test_a_browser_with_no_voice_says_so_through_the_screen_reader(visit):
    ana = visit().open(speech=None)
    ana.page.keyboard.press("Enter")
    ana.wait_to_hear("The browser's voice doesn't work.")
    ana.page.keyboard.press("ArrowDown")
    ana.wait_to_hear("Play Shifting Maze")
