"""Players who know nothing but the words that keys bring."""

import re
from random import Random

FAR = 99


def _miss(heard):
    """How far a preview leaves the goal."""
    if "Reaches" in heard:
        return 0
    found = re.search(r"(\d+) from ", heard)
    return int(found[1]) if found else FAR


def _push(press, rng):
    """Asks where the areas meet, and tries the lines that slide there before the others."""
    slides = re.search(r"You can slide (.*?)\.", press("a"))
    lines = re.findall(r"column \w|line \d", slides[1]) if slides else []
    heard = press("home")
    count = int(re.search(r"1 of (\d+)", heard)[1])
    best = (FAR + 1, 0, "", 0)
    for thorough in (False, True):
        for _push in range(count):
            name = heard.split(".")[0]
            worth_turning = thorough or any(line.lower() in name.lower() for line in lines)
            quarters = 4 if "Turning matters" in heard and worth_turning else 0
            best = min(best, (_miss(heard), rng.random(), name, 0))
            for quarter in range(1, quarters + 1):
                if best[0]:
                    best = min(best, (_miss(press("right")), rng.random(), name, quarter % 4))
            if not best[0]:
                return press("enter")
            heard = press("down")
    while not heard.startswith(best[2]):
        heard = press("down")
    for _quarter in range(best[3]):
        press("right")
    return press("enter")


def play_by_ear(press, heard, most_turns=300):
    """Plays to the end with the default assistance. Returns the winner's words and the turns."""
    for turns in range(most_turns):
        if won := re.search(r"\w+ wins?!", heard):
            return won[0], turns
        assert "Spare:" in heard, heard
        heard = _push(press, Random(turns))
        if re.search(r"\d of \d", heard):
            heard = press("enter")
        if not re.search(r"Spare:|wins?!", heard):
            heard = press("space")
    raise AssertionError("the game did not end")


def play_guided(player, people, seed):
    """Takes all that the guide offers.

    Returns the keys, the words and the turns of the people, and each turn of the bot as it is told.
    """
    player.shell.announcer.history.messages.clear()
    heard = player.start("shifting", people, 2 - len(people), seed, {"assist": "guide"})
    keys, words, others = 0, len(heard.split()), []
    while not player.over:
        if player.table.match.bot_to_act:
            before = len(player.shell.announcer.history.messages)
            heard = player.listen()
            others.append(player.shell.announcer.history.messages[before].text)
            heard = heard.removeprefix(others[-1])
        else:
            heard, keys = player.press("z" if "ress Space" in heard else "enter"), keys + 1
        words += len(heard.split())
    return keys, words, player.state.turns - len(others), others
