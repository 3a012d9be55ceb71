import pytest

from tests.rig.page import LocalPage


@pytest.fixture
def local(home):
    """Opens a page's shell on a link."""

    def open_page(link=None, **changes):
        return LocalPage(home, link=link or {}, **changes)

    return open_page
