"""The rules of a game, read by paragraphs and headings."""

from typing import Any

from labyrinthus_access.games.protocol import Game
from labyrinthus_access.narration.controls import HOW_TO_SCAN
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _, later
from labyrinthus_access.narration.refusal import RefusalError, folded

from ..shell.shell import Shell
from ..widgets.pager import HOW_TO_PAGE, Page, Pager
from ..widgets.selection import as_number


class _Reader(Pager):
    how_to_use = HOW_TO_PAGE._replace(
        keys=later("Down reads on, Right jumps to the next heading, and Escape leaves."),
        switch=HOW_TO_SCAN,
    )


def read_rules(shell: Shell, game: Game[Any], heading: str = "") -> None:
    """A heading is given by its number or its first letters."""
    sections = [
        [joined((f"{_(title)}.", _(first))), *map(_, rest)]
        for title, (first, *rest) in game.how_to_play.items()
    ]
    if heading:
        shell.announcer.say(*map(Message, _find(game, sections, heading)))
    elif not shell.controls.browses:
        shell.announcer.say(*(Message(text) for section in sections for text in section))
    else:
        pages = [Page([Message(t)], at == 0) for texts in sections for at, t in enumerate(texts)]
        shell.modes.open(_Reader(shell, _("How to play"), pages))


def _find(game: Game[Any], sections: list[list[str]], heading: str) -> list[str]:
    titles = list(enumerate(map(_, game.how_to_play), start=1))
    for number, title in titles:
        if as_number(heading) == number or folded(title).startswith(folded(heading)):
            return sections[number - 1]
    listed = joined(f"{number}: {title}." for number, title in titles)
    raise RefusalError(joined((_("There is no such heading."), listed)))
