"""Plays every game at random, with random options, and checks what the interface relies on."""

import json
from dataclasses import asdict
from random import Random

import pytest

from labyrinthus_access.assets import asset_folder
from labyrinthus_access.core.match import Match
from labyrinthus_access.core.seats import Seat
from labyrinthus_access.games.options import applying
from labyrinthus_access.games.protocol import Question
from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.narration.audience import VERBOSITIES, Audience
from labyrinthus_access.narration.controls import KEYS, LINES
from labyrinthus_access.narration.cues import BRAILLE_CELLS

SOUNDS = {path.stem for path in asset_folder("sounds").glob("*.wav")}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(18))
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_a_random_game_keeps_the_protocol(game, seed):
    rng = Random(seed)
    count = game.seats[seed % len(game.seats)]
    options = {option.name: rng.choice(option.all_values()[:3]) for option in game.options}
    options = applying(game.options, options) | {"seed": seed}
    seats = tuple(
        Seat(f"{'ABCDEF'[at]}lexandrina", rng.choice([None, "easy"])) for at in range(count)
    )
    kit = game.set_up(options, count)
    match = Match(kit.rules, seats, seed)
    match.deal()
    while (seat := match.turn) is not None or kit.rules.play_on(match.state):
        confidant = rng.choice([seat, None]) if seat in match.people else None
        flags = {name: rng.random() < 0.5 for name in ("text_only", "spell")}
        flags["controls"] = LINES if rng.random() < 0.5 else KEYS
        audience = Audience(seats, rng.choice(VERBOSITIES), confidant=confidant, **flags)
        state, rules = match.state, kit.rules
        actions = (
            [rules.play_on(state)]
            if seat is None
            else rules.outcomes(state) or rules.choices(state)
        )
        if seat is not None and rng.random() < 0.1:
            check_answers(game, kit, audience, state, seat)
        action = rng.choice(actions)
        # Where luck alone would take thousands of turns, a bot lends a hand.
        if len(match.actions) > 100 and rules.choices(state):
            action = kit.bots.choose(rules.view(state, seat), "normal", rng)
        step = match.apply(action)
        json.dumps([step.action, *map(asdict, step.events)])
        messages = kit.narrator(audience).tell(step.events, rules.view(match.state, confidant))
        earcons = [earcon.name for message in messages for earcon in message.earcons]
        assert set(earcons) <= SOUNDS
        assert sum(name.startswith("draw") for name in earcons) == step.drawn
        assert bool(messages) == bool(step.events)
        assert all(message.text and len(message.compact) <= BRAILLE_CELLS for message in messages)
    assert kit.rules.winners(match.state)

    again = Match(game.set_up(json.loads(json.dumps(kit.options)), count).rules, seats, seed)
    for step in match.replay():
        again.apply(tuple(json.loads(json.dumps(step.action))))
    assert again.state == match.state


def check_answers(game, kit, audience, state, seat):
    rules, view = kit.rules, kit.rules.view(state, audience.confidant)
    adviser, guide = kit.adviser(audience), kit.guide(audience)
    square = guide.home(view, seat)
    told = [
        *(ask(view, seat) for ask in (adviser.where, adviser.need, adviser.danger, adviser.hint)),
        *(ask(view) for ask in (adviser.score, adviser.overview)),
        *(ask(view, square) for ask in (guide.around, guide.way)),
        *([guide.step(view, square, way.name)[1]] for way in game.directions),
        *(ask(view, Question(seat, square, "", 0)) for ask in kit.answers(audience).values()),
    ]
    assert set(kit.answers(audience)) == {question.name for question in game.questions}
    assert guide.find(view, square.upper()) == square
    if legal := rules.choices(state):
        chooser = kit.chooser(audience, rules.view(state, seat))
        choices = chooser.choices
        offered = {choice.action for choice in choices}
        # A game that has commands of its own to build a move with needn't list them all.
        assert offered <= set(legal) if game.moves else offered == set(legal)
        assert len({choice.message.text for choice in choices}) == len(choices)
        told += [chooser.offer(), *(chooser.browse(1) for _choice in choices)]
        assert chooser.confirm() in legal
    assert all(messages and all(message.text for message in messages) for messages in told)
    assert {earcon.name for messages in told for m in messages for earcon in m.earcons} <= SOUNDS


@pytest.mark.parametrize("verbosity", ["brief", "normal", "detailed"])
@pytest.mark.parametrize("name", GAMES)
def test_no_printed_line_is_too_short_for_nvda(run, name, verbosity):
    heard = run(f"play {name} --seed 2 --bot-level easy --verbosity {verbosity}", "\n" * 30)
    assert [line for line in heard.lines if len(line) < 3] == []
