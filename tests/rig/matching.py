"""Finds known sounds in a recording."""

import numpy as np
from scipy.signal import correlate, spectrogram

from .sound import AUDIBLE, RATE

HOP = RATE // 200
BANDS = np.unique(np.geomspace(3, 100, 16).astype(int))
FLOOR = AUDIBLE**2 / 100
WORST = 4.9
"""In decibels. The same words again are off by under 4, and other words by 6 or more."""


def spectra(samples):
    """Decibels in bands, every 5 milliseconds. Silence is zero."""
    wave = np.concatenate([np.zeros(256), np.asarray(samples, dtype=float), np.zeros(256)])
    power = spectrogram(wave, nperseg=256, noverlap=256 - HOP, window="hann", scaling="spectrum")[2]
    return 10 * np.log10(1 + np.add.reduceat(power, BANDS).T / FLOOR)


def sounding(frames):
    return np.nonzero(frames.max(axis=1) > 15)[0]


def warped(pattern, frames):
    """How far the start of the frames is from the pattern, and where the pattern ends in them.

    eSpeak never renders the same samples twice, so time may stretch a little.
    """
    frames = frames[: len(pattern) * 5 // 4 + 20]
    costs = np.abs(pattern[:, None] - frames[None]).mean(axis=2) ** 2
    total = np.where(np.arange(len(frames)) < 10, costs[0], np.inf)
    for row in costs[1:]:
        before = np.concatenate([[np.inf] * 2, total])
        total = row + np.minimum(before[1:-1], np.minimum(before[2:], before[:-2]) + 20)
    return np.sqrt(total.min() / len(pattern)), int(total.argmin())


def speech_faults(recording, references):
    """What is wrong, unless the recording is just these utterances, in order and one at a time."""
    frames, faults = spectra(recording), []
    for text, samples in references:
        pattern = spectra(samples)
        pattern = pattern[sounding(pattern)[0] : sounding(pattern)[-1] + 1]
        if not len(sounding(frames)):
            return [*faults, f"missing: {text}"]
        # It has to be the very next thing that sounds.
        frames = frames[max(sounding(frames)[0] - 5, 0) :]
        distance, end = warped(pattern, frames)
        if distance > WORST:
            faults.append(f"not next, or not alone ({distance:.1f} dB off): {text}")
        frames = frames[end + 12 :]
    if len(sounding(frames)) > 10:
        faults.append("more than was to be said")
    return faults


def first_match(recording, pattern, start, least=0.8):
    """Where a waveform next sounds, or None."""
    wave, pattern = np.asarray(recording[start:], dtype=float), np.asarray(pattern, dtype=float)
    energy = np.cumsum(np.concatenate([[0], wave**2]))
    scale = np.sqrt(np.maximum(energy[len(pattern) :] - energy[: -len(pattern)], 1e6))
    (places,) = np.nonzero(
        correlate(wave, pattern, "valid") / scale > least * np.linalg.norm(pattern)
    )
    return start + int(places[0]) if len(places) else None
