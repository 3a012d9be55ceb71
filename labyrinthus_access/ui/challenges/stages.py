"""One stage of the journey, from its idea to its stars."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from labyrinthus_access.core.levels import STARS
from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.assistance import ASSIST
from labyrinthus_access.games.challenges import Puzzle
from labyrinthus_access.games.journey import Stop, stops, stops_of
from labyrinthus_access.games.story import CHAPTERS, Chapter
from labyrinthus_access.narration.cues import Message, joined, sounded
from labyrinthus_access.narration.language import _, plural
from labyrinthus_access.narration.typed_words import spelled
from labyrinthus_access.storage.save_format import Setup
from labyrinthus_access.storage.store import OPEN, Effort, StageResult
from labyrinthus_access.table.handle import SeatHandle
from labyrinthus_access.table.seating import fresh_seed
from labyrinthus_access.table.standing import Standing, stars_for_game, stars_for_puzzles

from ..play.sitting import Sitting
from ..shell.commands import GENERAL, first_key_name, game_commands
from ..shell.keymap import remapped
from ..shell.modes import Mode
from ..shell.shell import Shell
from ..widgets.menu import Item
from ..widgets.report import Report
from ..widgets.working import Working
from .review import review_mode
from .rival_game import RivalGame
from .solving import Occasion, Solving, keep


def stars_in_words(count: int) -> str:
    return plural("{count} star", "{count} stars", count)


def stage_title(stop: Stop) -> str:
    return _("Stage {number}, {title}", number=stop.number, title=_(stop.stage.title))


def chapter_title(chapter: Chapter) -> str:
    number = CHAPTERS.index(chapter) + 1
    return _("Chapter {number}, {title}", number=number, title=_(chapter.title))


def way_into(shell: Shell, stop: Stop) -> Mode:
    """A game that was left goes on. A new chapter begins with its story, which Enter skips."""
    if not stop.stage.puzzles and (handle := shell.lobby.unfinished_stage(stop.id)):
        return StagePlay(shell, stop).game(handle)
    start = StagePlay(shell, stop).introduction
    if stop is not stops_of(stop.chapter)[0] or Standing(shell.store.progress).stars(stop):
        return start()
    story = [Message(f"{chapter_title(stop.chapter)}."), Message(_(stop.chapter.opening))]
    go_on = Item(_("Continue"), lambda: shell.modes.replace(start()))
    return Report(shell, _("What next?"), story, [go_on])


def resumed_stage(shell: Shell, handle: SeatHandle) -> Mode | None:
    """A saved game of the journey, unless this release doesn't know its stage."""
    stop = next((s for s in stops() if (s.id, s.game) == (handle.stage, handle.game)), None)
    fits = stop and not stop.stage.puzzles and handle.seats == (0,)
    return StagePlay(shell, stop).game(handle) if stop and fits else None


class StagePlay:
    def __init__(self, shell: Shell, stop: Stop) -> None:
        self._shell = shell
        self._stop = stop
        self._efforts: list[Effort] = []

    def introduction(self) -> Mode:
        stop, game = self._stop, _(self._stop.game.title)
        if stop.stage.puzzles:
            count = len(stop.stage.puzzles)
            what = plural("{game}, {count} puzzle.", "{game}, {count} puzzles.", count, game=game)
        else:
            what = _("{game}, a game against {name}.", game=game, name=_(stop.chapter.rival))
        told = [joined((f"{stage_title(stop)}.", what)), _(stop.stage.idea, **self._commands())]
        if stop.is_final:
            told.append(_("You must win, with no hint, no undo and no assistance."))
        start = Item(_("Start"), self._next_puzzle if stop.stage.puzzles else self._new_game)
        return Report(self._shell, _("Ready?"), list(map(Message, told)), [start])

    def _commands(self) -> dict[str, str]:
        """What each of the game's commands is called, with the player's controls."""
        shell = self._shell
        commands = remapped((*GENERAL, *game_commands(self._stop.game)), shell.settings.keys)
        controls = shell.controls
        if controls.kind == "buttons":
            return {c.name: f"“{_(c.label)}”" for c in commands}
        return {
            c.name: first_key_name(c, controls)
            if controls.kind == "keys" and c.keys
            else spelled(c.name)
            for c in commands
        }

    def _next_puzzle(self) -> None:
        shell, stop, done = self._shell, self._stop, len(self._efforts)
        title = _("Puzzle {number} of {count}", number=done + 1, count=len(stop.stage.puzzles))
        occasion = Occasion(title, self._note, self._after_puzzle)

        def pose(puzzle: Puzzle[Any]) -> Mode:
            coached = stop.chapter is CHAPTERS[0] and not done
            return Solving(shell, stop.game, puzzle, occasion).first_attempt(coached=coached)

        shell.modes.replace(Working(shell, stop.stage.puzzles[done], pose))

    @property
    def _puzzles_done(self) -> bool:
        return len(self._efforts) == len(self._stop.stage.puzzles)

    def _note(self, effort: Effort) -> list[Message]:
        if effort.outcome == OPEN:
            return []
        self._efforts.append(effort)
        if not self._puzzles_done:
            return []
        stars = stars_for_puzzles(self._efforts)
        advice = {
            1: _("For another star, solve each puzzle without hearing its answer."),
            2: _("For the third star, solve each puzzle at the first try, with no hint."),
        }
        return self._award(stars, advice.get(stars, ""))

    def _after_puzzle(self) -> Sequence[Item]:
        return self._onward() if self._puzzles_done else [Item(_("Next puzzle"), self._next_puzzle)]

    def _new_game(self) -> None:
        stop = self._stop
        seats = (Seat(""), Seat(_(stop.chapter.rival), stop.chapter.style))
        setup = Setup(stop.game.name, stop.stage.options or {}, seats, fresh_seed(), stage=stop.id)
        self._shell.modes.replace(self.game(self._shell.lobby.new_game(setup)))

    def game(self, handle: SeatHandle) -> Mode:
        sitting = Sitting(self._shell, handle)
        ended = partial(self._after_game, handle)
        return RivalGame(self._shell, sitting, ended, unaided=self._stop.is_final)

    def _after_game(self, handle: SeatHandle) -> None:
        shell, stop = self._shell, self._stop
        won, assist = (
            handle.lone_seat in handle.position.winners,
            ASSIST.read(stop.stage.options or {}),
        )
        stars = stars_for_game(stop, won=won, aids=handle.aids, assist=assist)
        told = [Message(_(stop.chapter.beaten if won else stop.chapter.winning))]
        if stars:
            advice = {
                1: _("For another star, win the game."),
                2: _("For the third star, win with no hint, no undo and no more assistance."),
            }
            told += self._award(stars, advice.get(stars, ""))
        items = [
            *(self._onward() if stars else ()),
            Item(_("Play this stage again"), self._new_game),
            Item(_("Review this game"), lambda: shell.modes.open(review_mode(shell, handle))),
        ]
        at_rest = not stars or Standing(shell.store.progress).next_stop() is None
        shell.modes.replace(Report(shell, _("What next?"), told, items, is_end=at_rest))

    def _award(self, stars: int, advice: str) -> list[Message]:
        """Keep the stars. Returns the news, with the end of the chapter if they complete it."""
        shell, stop = self._shell, self._stop
        before = Standing(shell.store.progress)
        warning = keep(shell, StageResult(stop.id, stars)) if stars > before.stars(stop) else []
        news = _("Stage {number} done: {stars}.", number=stop.number, stars=stars_in_words(stars))
        more = advice if before.stars(stop) <= stars else ""
        told = [sounded(joined((news, more)), f"level-{10 * stars // STARS[-1]}"), *warning]
        if [other for other in stops_of(stop.chapter) if not before.stars(other)] == [stop]:
            told.append(Message(_(stop.chapter.closing)))
        return told

    def _onward(self) -> list[Item]:
        """The stage after this one. After the last, any that still lacks a star."""
        shell, later_stops = self._shell, stops()[self._stop.number :]
        stop = later_stops[0] if later_stops else Standing(shell.store.progress).next_stop()
        if stop is None:
            return []
        label = _("Next: {stage}", stage=stage_title(stop))
        return [Item(label, lambda: shell.modes.replace(way_into(shell, stop)))]
