"""Watches a tutorial's game: it keeps the place in the course, and refuses what would leave it."""

from collections.abc import Callable
from typing import NoReturn

from labyrinthus_access.games.teaching import Course, Lesson
from labyrinthus_access.narration.controls import Wording
from labyrinthus_access.narration.cues import joined
from labyrinthus_access.narration.language import _, later
from labyrinthus_access.narration.refusal import RefusalError
from labyrinthus_access.narration.typed_words import spelled
from labyrinthus_access.table.intents import Intent, Move

from ..play.advice import what_works_now
from ..play.phase import Phase
from ..play.sitting import Sitting
from ..play.watcher import Watcher

HOW_TO_GIVE_A_COMMAND = Wording(
    keys=later("Press {key}."),
    lines=later("Type {word}."),
    switch=later("Press the switch."),
    buttons=later("Press the largest button."),
)


class Lessons(Watcher):
    wants_each_draw = True
    left_out = ("undo", "auto", "save", "rematch", "places", "review")

    def __init__(self, sitting: Sitting, course: Course) -> None:
        self._sitting = sitting
        self._to_come = list(course.lessons)
        self.told = False
        """Whether the present lesson has been heard."""

    @property
    def lesson(self) -> Lesson | None:
        return self._to_come[0] if self._to_come else None

    @property
    def has_the_floor(self) -> bool:
        """A choice waits until a lesson has asked for it, and the tutorial has its own ending."""
        choice_waits = self.lesson is not None and (not self.told or bool(self.lesson.command))
        return self._sitting.phase is Phase.OVER or choice_waits

    def how(self) -> str:
        """How to give the lesson's command, if it asks for one."""
        if self.lesson is None or not (name := self.lesson.command):
            return ""
        controls = self._sitting.audience.controls
        return controls.advise(HOW_TO_GIVE_A_COMMAND, key=controls.keys[name], word=spelled(name))

    def advice(self) -> str:
        """What the learner should do now."""
        waiting = self._sitting.phase is Phase.WAITING
        return ("" if waiting else self.how()) or what_works_now(self._sitting)

    def before_command(self, name: str) -> None:
        if name in self.left_out:
            raise RefusalError(joined((_("Not in the tutorial."), self.advice())))
        # A hint would recommend a move that this lesson then refuses.
        if name == "hint" and (lesson := self.lesson) and lesson.command not in ("", name):
            self._refuse(lesson)

    def after_command(self, name: str) -> None:
        if self.told and self.lesson and name == self.lesson.command:
            self._next_lesson()

    def before_intent(self, intent: Intent, submit: Callable[[Intent], None]) -> None:
        if (lesson := self.lesson) and not self._keeps_to(lesson, intent):
            self._refuse(lesson)
        submit(intent)

    def _refuse(self, lesson: Lesson) -> NoReturn:
        raise RefusalError(joined((_("Not this time."), _(lesson.text), self.how())))

    def _keeps_to(self, lesson: Lesson, intent: Intent) -> bool:
        if lesson.command:
            return False
        if isinstance(intent, Move):
            return lesson.allows(
                self._sitting.kit.rules.apply(self._sitting.view, intent.action)[0]
            )
        return True

    def after_intent(self) -> None:
        if (lesson := self.lesson) and (lesson.until is None or lesson.until(self._sitting.view)):
            self._next_lesson()

    def _next_lesson(self) -> None:
        del self._to_come[0]
        self.told = False
