import datetime

import pytest

from labyrinthus_access.games.journey import stops
from labyrinthus_access.storage.progress import ProgressFile
from labyrinthus_access.storage.store import DailyResult, Effort, StageResult
from labyrinthus_access.table.standing import (
    Standing,
    level_after,
    stars_for_game,
    stars_for_puzzles,
)

FLAWLESS, SHAKY, TOLD = Effort(0, 0, "solved"), Effort(1, 1, "solved"), Effort(0, 0, "told")


def standing_after(home, achievements):
    for achievement in achievements:
        ProgressFile(home).add(achievement)
    return Standing(ProgressFile(home))


@pytest.mark.parametrize(
    ("level", "played", "effort", "expected"),
    [
        (4, 4, FLAWLESS, 5),
        (10, 10, FLAWLESS, 10),
        (4, 4, SHAKY, 4),
        (4, 4, Effort(2, 1, "solved"), 3),
        (4, 4, Effort(3, 0, "open"), 3),
        (4, 4, TOLD, 3),
        (1, 1, TOLD, 1),
        (4, 9, TOLD, 4),
        (4, 9, FLAWLESS, 9),
        (4, 2, FLAWLESS, 4),
    ],
)
def test_the_level_follows_the_results(level, played, effort, expected):
    assert level_after(level, played, effort) == expected


def test_a_streak_outlasts_an_open_day_and_no_gap_or_told_answer(home):
    eve = datetime.date(2027, 12, 30)
    days = [eve + datetime.timedelta(days=count) for count in range(6)]
    efforts = (FLAWLESS, SHAKY, FLAWLESS, Effort(2), FLAWLESS, TOLD)
    standing = standing_after(home, map(DailyResult, ["doolhof"] * 6, days, efforts))
    assert [standing.streak("doolhof", day) for day in days] == [1, 2, 3, 3, 1, 0]
    assert standing.streak("shifting", days[2]) == 0
    assert standing.streak("doolhof", datetime.date.min) == 0


def test_each_stage_opens_the_next_and_the_final_games_open_together(home):
    def opened(standing):
        return sum(map(standing.is_open, stops()))

    assert opened(standing_after(home, [])) == 1
    assert opened(standing_after(home, [StageResult(stops()[0].id, 1)])) == 2
    assert opened(standing_after(home, [StageResult(stop.id, 1) for stop in stops()[:26]])) == 27
    assert opened(standing_after(home, [StageResult(stops()[26].id, 1)])) == 30


def test_a_lost_line_closes_no_later_stage(home):
    standing = standing_after(home, [StageResult(stops()[4].id, 2)])
    assert [standing.is_open(stop) for stop in stops()[:7]] == [True] * 6 + [False]


def test_stars_for_puzzles():
    runs = ([FLAWLESS, FLAWLESS], [FLAWLESS, SHAKY], [FLAWLESS, TOLD])
    assert list(map(stars_for_puzzles, runs)) == [3, 2, 1]


@pytest.mark.parametrize(
    ("won", "aids", "early", "final"),
    [
        (True, {"preview", "none"}, 3, 3),
        (True, {"preview", "guide"}, 2, 0),
        (True, {"preview", "undo"}, 2, 0),
        (True, {"preview", "hint"}, 2, 0),
        (False, {"preview"}, 1, 0),
    ],
)
def test_stars_for_a_game(won, aids, early, final):
    stars = [stars_for_game(stops()[at], won=won, aids=aids, assist="preview") for at in (1, -1)]
    assert stars == [early, final]
