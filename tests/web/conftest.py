from contextlib import closing

import pytest

from tests.conftest import require
from tests.rig.browser import AXE, Visitor, launch
from tests.rig.page import LocalPage


@pytest.fixture
def local(home):
    """Opens a page's shell on a link."""

    def open_page(link=None, **changes):
        return LocalPage(home, link=link or {}, **changes)

    return open_page


@pytest.fixture(scope="module")
def chromium():
    require("chromium", also=AXE)
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright, closing(launch(playwright)) as browser:
        yield browser


@pytest.fixture
def visit(chromium, served):
    """Makes a visitor with a browser profile of their own."""
    visitors = []

    def visitor(**how):
        visitors.append(Visitor(chromium, served.address, **how))
        return visitors[-1]

    yield visitor
    for one in visitors:
        one.context.close()
    assert [error for one in visitors for error in one.errors] == []
