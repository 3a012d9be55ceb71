"""The menus of the journey: where to go on, and the chapters with their stars."""

from collections.abc import Sequence
from functools import partial

from labyrinthus_access.core.levels import STARS
from labyrinthus_access.games.journey import Stop, stops, stops_of
from labyrinthus_access.games.story import CHAPTERS, Chapter
from labyrinthus_access.narration.cues import Message, joined
from labyrinthus_access.narration.language import _
from labyrinthus_access.table.standing import Standing

from ..shell.modes import Mode
from ..shell.shell import Shell
from ..widgets.menu import HOW_TO_USE, Item, Menu
from .stages import chapter_title, stage_title, stars_in_words, way_into


def stars_among(standing: Standing, some: Sequence[Stop]) -> str:
    earned = sum(map(standing.stars, some))
    return _("{earned} of {count} stars", earned=earned, count=STARS[-1] * len(some))


def journey_menu(shell: Shell) -> Mode:
    """Its first item goes on with the journey. Only the chapters that are reached are listed."""

    def title() -> str:
        standing = Standing(shell.store.progress)
        stars = stars_among(standing, stops())
        if standing.next_stop():
            return _("The journey, {stars}", stars=stars)
        return _("The journey is complete, with {stars}", stars=stars)

    def items() -> list[Item]:
        standing = Standing(shell.store.progress)
        chapters = [
            Item(
                f"{chapter_title(chapter)}, {stars_among(standing, stops_of(chapter))}",
                partial(_open_chapter, shell, chapter),
            )
            for chapter in CHAPTERS
            if standing.is_open(stops_of(chapter)[0])
        ]
        if (stop := standing.next_stop()) is None:
            return chapters
        label = _("Next: {stage}", stage=stage_title(stop))
        return [Item(label, partial(_enter, shell, stop)), *chapters]

    standing = Standing(shell.store.progress)
    how = "" if standing.stars(stops()[0]) else shell.controls.advise(HOW_TO_USE)
    return Menu(shell, title, items, joined((*standing.faults, how)), leave=shell.go_back)


def _enter(shell: Shell, stop: Stop) -> None:
    shell.modes.open(way_into(shell, stop))


def _open_chapter(shell: Shell, chapter: Chapter) -> None:
    def item(stop: Stop, stars: int) -> Item:
        earned = stars_in_words(stars) if stars else _("no stars yet")
        return Item(f"{stage_title(stop)}, {earned}", partial(_enter, shell, stop))

    def items() -> list[Item]:
        standing, own = Standing(shell.store.progress), stops_of(chapter)
        closing = _(chapter.closing) if all(map(standing.stars, own)) else ""
        story = Message(joined((_(chapter.opening), closing)))
        return [
            *(item(stop, standing.stars(stop)) for stop in own if standing.is_open(stop)),
            Item(_("The story"), partial(shell.announcer.say, story)),
        ]

    shell.modes.open(Menu(shell, chapter_title(chapter), items))
