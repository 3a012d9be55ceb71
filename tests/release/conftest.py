from contextlib import closing

import pytest

from tests.conftest import require
from tests.rig.hosting import FileHost, build


@pytest.fixture(scope="session")
def built_site(tmp_path_factory):
    require("node", "npm")
    return build("build_site.py", tmp_path_factory.mktemp("site"))


@pytest.fixture
def host(built_site):
    with closing(FileHost(built_site)) as running:
        yield running


@pytest.fixture
def address(host):
    """Visitors come to the site, and not to a server."""
    return host.address
