"""Plays every game at random, with random options, and checks what the interface relies on."""

import json
from dataclasses import asdict
from random import Random

import pytest

from labyrinthus_access.assets import asset_folder
from labyrinthus_access.core.match import Match
from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.audience import VERBOSITIES, Audience
from labyrinthus_access.narration.cues import BRAILLE_CELLS

SOUNDS = {path.stem for path in asset_folder("sounds").glob("*.wav")}


@pytest.mark.parametrize("seed", range(18))
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_random_game_keeps_the_protocol(game, seed):
    rng = Random(seed)
    count = game.seats[seed % len(game.seats)]
    options = {option.name: rng.choice(list(option.values)) for option in game.options}
    seats = tuple(
        Seat(f"{'ABCDEF'[at]}lexandrina", rng.choice([None, "easy"])) for at in range(count)
    )
    kit = game.set_up(options, count)
    match = Match(kit.rules, seats, seed)
    while (seat := match.turn) is not None or kit.rules.play_on(match.state):
        audience = Audience(seats, rng.choice(VERBOSITIES), rng.random() < 0.5)
        state, rules = match.state, kit.rules
        actions = (
            [rules.play_on(state)]
            if seat is None
            else rules.outcomes(state) or rules.choices(state)
        )
        if seat is not None and rng.random() < 0.1:
            check_answers(kit, audience, state, seat)
        step = match.apply(rng.choice(actions))
        json.dumps([step.action, *map(asdict, step.events)])
        messages = kit.narrator(audience).tell(step.events, match.state)
        earcons = [earcon.name for message in messages for earcon in message.earcons]
        assert set(earcons) <= SOUNDS
        assert sum(name.startswith("draw") for name in earcons) == step.drawn
        assert bool(messages) == bool(step.events)
        assert all(message.text and len(message.compact) <= BRAILLE_CELLS for message in messages)
    assert kit.rules.winners(match.state)

    again = Match(game.set_up(json.loads(json.dumps(kit.options)), count).rules, seats, seed)
    for step in match.steps:
        again.apply(tuple(json.loads(json.dumps(step.action))))
    assert again.state == match.state


def check_answers(kit, audience, state, seat):
    adviser = kit.adviser(audience)
    choices = adviser.choices(state)
    assert sorted(choice.action for choice in choices) == sorted(kit.rules.choices(state))
    assert len({choice.message.text for choice in choices}) == len(choices)
    for ask in (adviser.where, adviser.need, adviser.hint):
        assert all(message.text for message in ask(state, seat))
    assert adviser.score(state)
    assert adviser.overview(state)
