import pytest

from labyrinthus_access.games.registry import GAMES
from tests.tactile.sets import make


@pytest.fixture(scope="session")
def kit():
    return GAMES["labyrinthus"].set_up({}, 2)


@pytest.fixture(params=GAMES)
def printed(request, language):
    """Each game's set in each language. A seed gives the Shifting Maze its numbers and set-up."""
    options = {"seed": 7} if request.param == "shifting" else {}
    return GAMES[request.param].set_up(options, 2).print_set()


@pytest.fixture(scope="session")
def made(kit, tmp_path_factory):
    """The path of a set, which is made once for all tests."""
    paths = {}

    def path_of(*order):
        if order not in paths:
            content = make(kit.print_set(), *order).content
            paths[order] = path = tmp_path_factory.mktemp("set") / "set"
            if isinstance(content, bytes):
                path.write_bytes(content)
            else:
                path.mkdir()
                for name, data in content.items():
                    (path / name).write_bytes(data)
        return paths[order]

    return path_of
