"""With sounds off, a player who gets nothing but the braille cues finishes each game."""

import pytest

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.cues import BRAILLE_CELLS, MORE
from labyrinthus_access.narration.language import _, in_context


class Reader:
    def __init__(self, player):
        self._player = player
        player.set(volume=0)

    def press(self, key):
        """Returns the lines that the display shows, one after another."""
        player, player.messages = self._player, []
        player.send(key)
        while player.waiting:
            player.end_speech()
        lines = [message.braille for message in player.messages if message.braille]
        assert lines
        assert not any(message.earcons for message in player.messages)
        assert all(len(line) <= BRAILLE_CELLS for line in lines)
        assert not lines[-1].endswith(MORE) or player.over
        return lines

    def push(self):
        """Try every push in every turn of the spare, until one says that it reaches the goal."""
        for key in ["down", "right", "right", "right"] * 12:
            if in_context("braille", "reaches") in self.press(key)[-1]:
                break
        else:
            self.press("i")
        return self.press("enter")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_to_its_end(player, language, game):
    reader, solo = Reader(player), game == "shifting"
    options = {"pieces": 1, "cards": 3, "assist": "preview" if solo else "guide"}
    player.start(game, bots=0 if solo else 2, seed=4, options=options)
    winners = [_("{name} wins!", name=seat.name) for seat in player.table.match.seats]
    lines = []
    for _turn in range(500):
        if any(line in winners for line in lines):
            break
        lines = reader.push() if solo and not player.state.walking else reader.press("enter")
    (winner,) = player.table.kit.rules.winners(player.state)
    assert winners[winner] in lines
