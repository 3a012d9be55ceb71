"""How long each tutorial takes: every word by the real voice, and time to think at each key."""

import tempfile
from itertools import product
from pathlib import Path

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.language import LANGUAGES, use_language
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
            keys, words = follow_tutorial(player.tutorial(game), player.hear_out)
        seconds = sum(len(voice.render(text)) for text in words) / RATE + THINKING * len(keys)
        print(f"{game}, {language}: {len(keys)} keys, {seconds:.0f} seconds")


if __name__ == "__main__":
    main()
