"""Makes sets for the tests, and takes them apart."""

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.tactile import formats, pdf
from labyrinthus_access.tactile.order import Order


def set_of(game, **options):
    return GAMES[game].set_up(options, 2).print_set()


def make(printed, *order, **more):
    return formats.make(printed, Order(*order, **more), lambda *_progress: None)


def pages_and_files(monkeypatch, printed, *order, **more):
    """What goes into a PDF: each sheet with its style, and the attachments."""
    with monkeypatch.context() as patch:
        patch.setattr(pdf, "write_pdf", lambda _title, pages, files, _progress: (pages, files))
        return make(printed, *order, **more).content


def brf_pages(content):
    *pages, rest = content.decode("ascii").split("\f")
    assert rest == ""
    return [page.split("\r\n")[:-1] for page in pages]


def write_folder(content, folder):
    folder.mkdir(exist_ok=True)
    for name, data in content.items():
        (folder / name).write_bytes(data)
    return sorted(folder.glob("*.stl"))
