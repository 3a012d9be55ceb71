"""How long each tutorial takes: every word by the real voice, and time to think at each key."""

import tempfile
from itertools import product
from pathlib import Path

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.language import LANGUAGES, _, use_language
from labyrinthus_access.output.mixer import RATE
from labyrinthus_access.output.own_voice import EspeakVoice
from labyrinthus_access.output.voice import Preferences
from labyrinthus_access.storage.profiles import Profile
from tests.rig.learner import follow_tutorial
from tests.rig.player import Player

THINKING = 3


def main():
    voice = EspeakVoice(Preferences(), None)
    for game, language in product(GAMES, LANGUAGES):
        use_language(language)
        with tempfile.TemporaryDirectory() as home:
            player = Player(Profile(Path(home)))
            player.shell.language = language
            _keys, words = follow_tutorial(player.tutorial(game), player.hear_out)
        # The script finds the right move by trying each. A learner hears which one it is.
        words = [text for text in words if _("Not this time.") not in text]
        keys = len(words) - 1
        seconds = sum(len(voice.render(text)) for text in words) / RATE + THINKING * keys
        print(f"{game}, {language}: {keys} keys, {seconds:.0f} seconds")


if __name__ == "__main__":
    main()
