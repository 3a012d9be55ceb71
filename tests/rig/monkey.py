"""Random keys on the real interface, and kills of the real program at random moments."""

import signal
import time
from collections import Counter
from contextlib import closing
from random import Random

from labyrinthus_access.games.options import applying
from labyrinthus_access.narration.audience import Audience
from labyrinthus_access.narration.cues import BRAILLE_CELLS, Message
from labyrinthus_access.storage.saves import Saves
from labyrinthus_access.table.handle import SeatHandle
from labyrinthus_access.terminal.frame import frame
from labyrinthus_access.ui.shell.commands import GENERAL, game_commands
from tests.rig.tables import load_table

PEOPLE = [("Ana",), ("Ana", "Bo"), (), ("",)]
NEWS = ("draw", "step", "found", "level", "bump", "out", "pay")
"""The sounds of what has happened, as opposed to what is offered."""


def press_at_random(player, game, seed, count):
    """Each key must be answered. Returns the kinds of mode that were reached."""
    rng, shell, reached = Random(seed), player.shell, set()
    keys = [key for c in (*GENERAL, *game_commands(game)) for key in c.keys if key != "c-c"]
    keys += [*"0123456789qé{<", "tab", "home", "end", "delete", "c-x", "unknown"]
    keys += ["space", "d", "enter", "down"] * 9
    # Silence is the answer of these two, in speech at least.
    shell.router.general["quiet"] = lambda _text: player.outlet.say(Message(""))
    more_braille = shell.router.general["braille"]
    shell.router.general["braille"] = lambda text: (
        player.outlet.say(Message("")),
        more_braille(text),
    )
    for _ in range(count):
        if not shell.modes or shell.done or rng.random() < 0.004:
            options = {option.name: rng.choice(option.all_values()[:4]) for option in game.options}
            people, seed = rng.choice(PEOPLE), rng.randrange(99)
            player.start(game.name, people, 2, seed, applying(game.options, options))
        player.send(key := rng.choice(keys))
        assert player.messages, key
        assert all(len(message.braille or "") <= BRAILLE_CELLS for message in player.messages)
        reached.add(type(shell.modes.top).__name__)
        if rng.random() < 0.1:
            frame(shell, *rng.choice([(80, 24), (40, 12)]))
        player.heard()
        if rng.random() < 0.5:
            player.listen()
    return reached


def kill_at_random(launch, home, game, rng):
    """Returns how much was announced, and what of that the saved game lacks."""
    arguments = f"play {game} --players Ana --bots 2 --seed {rng.randrange(999)} --speech text"
    with closing(launch(arguments)) as playing:
        deadline = time.monotonic() + rng.uniform(0.02, 0.4)
        while time.monotonic() < deadline:
            playing.send(" " * rng.randint(1, 3))
            time.sleep(rng.uniform(0, 0.01))
        playing.process.kill(signal.SIGKILL)
        playing.wait()
        playing.cue_reader.join()
    announced = Counter(name for name in playing.texts("earcon") if name.startswith(NEWS))
    table = load_table(Saves(home).find(None), Saves(home))
    assert table.saving.notices == []
    narrator, saved = table.kit.narrator(Audience(table.match.seats)), Counter()
    for events, view in SeatHandle(table).public_turns():
        saved.update(e.name for told in narrator.tell(events, view) for e in told.earcons)
    return announced.total(), announced - saved
