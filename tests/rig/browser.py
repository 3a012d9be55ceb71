"""The page in the system's Chromium, as someone uses it."""

import re
import shutil
from pathlib import Path

ROOT = Path(__file__).parents[2]
AXE = ROOT / "node_modules/axe-core/axe.min.js"
FLAGS = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
DESK = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 750}, "has_touch": True, "is_mobile": True}
RULES = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]


def launch(playwright, *flags, profile=None, **how):
    """With the folder of a profile, it gives a context that outlasts the browser."""
    how |= {"executable_path": shutil.which("chromium"), "args": [*FLAGS, *flags]}
    if profile:
        return playwright.chromium.launch_persistent_context(profile, chromium_sandbox=False, **how)
    return playwright.chromium.launch(chromium_sandbox=False, **how)


class Visitor:
    def __init__(self, browser, address, *, hurried=True, **device):
        """With ``hurried``, speech takes no time. A context can stand in for the browser."""
        self.address, self.errors = address, []
        self.context = browser
        if hasattr(browser, "new_context"):
            self.context = browser.new_context(**{"locale": "en-GB"} | DESK | device)
        self.context.set_default_timeout(20_000)
        self.context.add_init_script(path=Path(__file__).with_name("listening.js"))
        if hurried:
            self.context.add_init_script("window.hurried = true")
        self.by_touch = bool(device.get("has_touch"))
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.page.on(
            "console",
            lambda line: "Content Security" in line.text and self.errors.append(line.text),
        )

    def open(self, link="", speech="With my screen reader"):
        self.page.goto(self.address + link)
        self.settle()
        if speech and self.page.get_by_role("button", name=speech).count():
            self.press(speech)
        return self

    def settle(self):
        """Wait until the server has answered all, and nothing more is on its way."""
        self.page.evaluate("settled()")

    def heard(self):
        """What has been put into the live regions since the last call."""
        return self.page.evaluate("announced.splice(0)")

    def wait_to_hear(self, words):
        self.page.wait_for_function("(words) => announced.join(' ').includes(words)", arg=words)

    def key(self, *keys):
        for key in keys:
            self.heard()
            self.page.keyboard.press(key)
            self.settle()
        return " ".join(self.heard())

    def press(self, name):
        """The button with this name, or else the first whose name starts like it."""
        buttons = self.page.locator("header, #question, #dock, #items, #tools, #company, #notice")
        whole = buttons.get_by_role("button", name=name, exact=True)
        starting = buttons.get_by_role("button", name=re.compile(f"^{re.escape(name)}"))
        return self.use((whole if whole.count() else starting).first)

    def use(self, button):
        self.heard()
        button.tap() if self.by_touch else button.click()
        self.settle()
        return " ".join(self.heard())

    def play_out(self, act):
        """Do this until the game is over. Returns all that was heard."""
        heard = []
        while "over" not in self.text("title"):
            heard.append(act())
            assert heard[-1] and self.focus and len(heard) < 1000
        return " ".join(heard)

    def reload(self):
        self.page.reload()
        self.settle()
        return " ".join(self.heard())

    def come_again(self):
        """As on another day, with nothing left of the tab."""
        self.page.evaluate("sessionStorage.clear()")
        return self.reload()

    def spot(self, name):
        return self.page.locator(f"[data-spot='{name}']")

    def text(self, element):
        return self.page.locator(f"#{element}").inner_text()

    @property
    def focus(self):
        """The element's id, or else its words. Nothing, if the focus is lost."""
        return self.page.evaluate("focused()")

    def violations(self, *more):
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = self.page.evaluate(
            "tags => axe.run({runOnly: tags, preload: false})", [*RULES, *more]
        )
        return [
            (v["id"], n["target"], n["failureSummary"])
            for v in found["violations"]
            for n in v["nodes"]
        ]
