import re
from pathlib import Path

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.ui.shell.commands import GENERAL, PUZZLE, TABLE, game_commands, with_keys

MANUAL = Path(__file__).parents[2] / "docs" / "playing.md"


def test_the_manual_lists_exactly_the_table_of_commands():
    commands = {
        *GENERAL,
        *PUZZLE,
        *TABLE,
        *(command for game in GAMES.values() for command in game_commands(game)),
    }
    listed = re.findall(r"^- `\S+`:.*", MANUAL.read_text(encoding="utf-8"), flags=re.MULTILINE)
    assert set(listed) == {f"- `{c.name}`: {with_keys(c)}." for c in commands}


def test_every_link_in_the_manual_leads_somewhere():
    pages = [MANUAL.parents[1] / "README.md", *MANUAL.parent.glob("*.md")]
    texts = {page: page.read_text(encoding="utf-8") for page in pages}
    links = [
        (page, link) for page, text in texts.items() for link in re.findall(r"\]\((.+?)\)", text)
    ]
    for page, link in links:
        name, _mark, anchor = link.partition("#")
        target = page.parent / name if name else page
        assert target.exists(), (page.name, link)
        headings = re.findall("^#+ (.+)", texts.get(target, ""), re.MULTILINE)
        anchors = [re.sub(r"[^\w -]", "", one.lower()).replace(" ", "-") for one in headings]
        assert not anchor or anchor in anchors, (page.name, link)
    assert {page.parent / link for page, link in links} >= set(pages[1:])
