import importlib.util
from array import array

import pytest

from labyrinthus_access.assets import asset_folder
from labyrinthus_access.output.device import read_sound
from labyrinthus_access.output.mixer import FADE, RATE, Mixer, Track
from labyrinthus_access.output.own_voice import tightened


def rendered(*tracks, frames=100):
    mixer = Mixer()
    for track in tracks:
        mixer.add(track)
    stereo = array("h", mixer.render(frames))
    return list(stereo[0::2]), list(stereo[1::2])


def test_tracks_add_up_and_are_panned_with_equal_power():
    left, right = rendered(Track([1000] * 100, pan=-1), Track([1000] * 100))
    assert (left[0], right[0]) == (1707, 707)


def test_a_sweep_travels_from_one_side_to_the_other():
    mixer = Mixer()
    mixer.add(Track([1000] * 1000, pan=-1, sweep=2))
    rights = [array("h", mixer.render(100))[1] for _block in range(10)]
    assert rights == sorted(set(rights))
    assert (rights[0] < 200, rights[-1]) == (True, 1000)


def test_too_loud_a_mix_is_limited_and_never_wraps():
    assert rendered(*(Track([30000] * 100, pan=1) for _ in range(3)))[1] == [32767] * 100


def test_an_octave_up_plays_twice_as_fast_after_its_delay():
    left, _right = rendered(Track(range(0, 1000, 10), pan=-1, pitch=12, delay=3 / RATE))
    assert left[:7] == [0, 0, 0, 0, 20, 40, 60]
    assert not any(left[53:])


def test_a_hush_fades_out_within_one_block_and_drops_what_has_not_begun():
    mixer = Mixer()
    mixer.add(Track([10000] * RATE, pan=-1))
    mixer.add(Track([10000] * RATE, pan=-1, delay=0.011))
    mixer.render(220)
    mixer.hush()
    left = list(array("h", mixer.render(220))[0::2])
    assert left[:FADE] == sorted(left[:FADE], reverse=True)
    assert (left[0], any(left[FADE:]), mixer.busy) == (10000, False, False)


@pytest.mark.parametrize("word", [[256, 5000], [5000, 200], [-5000, 4096]])
def test_speech_loses_its_long_silences_and_nothing_else(word):
    speech = [0] * 900 + word + [0] * 20_001 + word + [0] * 50 + word + [0] * 9000
    tight = list(tightened(speech, 200))
    assert [sample for sample in tight if sample] == word * 3
    assert len(tight) == 6 + 50 + RATE * 30 // 200


@pytest.fixture(scope="module")
def synthesiser():
    spec = importlib.util.spec_from_file_location(
        "synthesise", asset_folder("sounds") / "synthesise.py"
    )
    module = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


@pytest.mark.slow
def test_the_earcons_are_the_scripts_and_are_short_even_and_free_of_clicks(synthesiser):
    files = {path.stem: read_sound(path) for path in asset_folder("sounds").glob("*.wav")}
    made = synthesiser.earcons()
    assert set(files) == set(made)
    assert len({samples.tobytes() for samples in files.values()}) == len(files)
    for name, samples in files.items():
        assert list(samples) == pytest.approx(list(synthesiser.quantised(made[name])), abs=2)
        assert synthesiser.loudness(samples) / 32767 == pytest.approx(
            synthesiser.LOUDNESS, rel=0.01
        )
        assert (samples[0], samples[-1]) == (0, 0)
        assert len(samples) / RATE <= (1 if name in ("win", "lose") else 0.3)
