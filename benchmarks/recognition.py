"""How much of the narration a speech recogniser gets right, from the game's own voice.

It needs the espeak-ng command, and an environment of its own for the heavy libraries:

    pip install -e ".[test]" faster-whisper torch transformers

Whisper gets no prompt, and doesn't know the game's words as a player does. So the figures compare
wordings and point to weak spots. They don't say what a listener would understand.
"""

import argparse
import re
import subprocess
import tempfile
import time
from collections import Counter, defaultdict
from itertools import chain, islice, zip_longest
from pathlib import Path
from random import Random
from string import ascii_lowercase
from typing import NamedTuple

import numpy as np

from labyrinthus_access.games.registry import GAMES
from labyrinthus_access.games.shifting.speech.treasures import _NAMES, name_of
from labyrinthus_access.narration.audience import VERBOSITIES, Audience
from labyrinthus_access.narration.language import LANGUAGES, current_language, use_language
from labyrinthus_access.narration.refusal import folded
from labyrinthus_access.output.mixer import RATE
from labyrinthus_access.output.own_voice import ESPEAK_DEFAULTS, EspeakVoice
from labyrinthus_access.output.voice import Preferences
from labyrinthus_access.storage.profiles import Profile
from tests.rig.player import Player

SEEDS = 6
TURNS = 60
QUESTIONS = ("w", "n", "i", "s", "m", "down")
LONGEST = 12
"""Words in a sentence that is picked for its square or its treasure."""

WHISPER_RATE = 16000
WINDOW = 29 * RATE
GAP = np.zeros(RATE // 2)
WORD = re.compile(r"[^\W\d_]+|\d+")
SQUARE = re.compile(r"\b([a-z])(\d+)\b", re.IGNORECASE)
NUMBER = re.compile(r"\b\d+\b")
PARTS = ("phonemes", "messages", "letters", "words", "treasures")


class Word(NamedTuple):
    start: int
    said: str
    heard: str
    right: bool


class Transcript(NamedTuple):
    text: str
    words: list[Word]
    errors: int


def narration(game, first_seed, squares="letters"):
    """Every message of some seeded games, in which the player also asks questions."""
    messages = []
    for seed in range(first_seed, first_seed + SEEDS):
        with tempfile.TemporaryDirectory() as home:
            player, rng = Player(Profile(Path(home))), Random(seed)
            player.shell.language = current_language()
            player.outlet.say = messages.append
            player.set(squares=squares, verbosity=VERBOSITIES[seed % len(VERBOSITIES)])
            player.start(game, seed=seed)
            for _turn in range(TURNS):
                if player.over:
                    break
                player.hear_out(rng.choice(QUESTIONS))
                player.hear_out("enter")
    return [message.text for message in messages if message.text]


def sentences(messages):
    return [part for text in messages for part in re.split(r"(?<=[.!?]) ", text)]


def evenly(groups, count, rng):
    """A sample that takes from each group in turn, so that like items lie far apart."""
    shuffled = [rng.sample(group, len(group)) for group in map(sorted, groups)]
    rng.shuffle(shuffled)
    return list(islice(filter(None, chain.from_iterable(zip_longest(*shuffled))), count))


def message_sample(seed, count):
    return evenly((set(narration(game, seed)) for game in GAMES), count, Random(seed))


def square_sample(seed, count):
    """The same sentences with letters and with words, spread evenly over the columns."""
    by_column = defaultdict(set)
    for game in GAMES:
        both = (sentences(narration(game, seed, squares)) for squares in ("letters", "words"))
        for lettered, worded in zip(*both, strict=True):
            found = SQUARE.search(lettered)
            if found and lettered != worded and len(lettered.split()) <= LONGEST:
                by_column[found[1].lower()].add((lettered, worded))
    pairs = evenly(by_column.values(), count, Random(seed))
    return [pair[0] for pair in pairs], [pair[1] for pair in pairs]


def any_of(words):
    return rf"\b({'|'.join(map(re.escape, words))})\b"


def treasure_pattern():
    return re.compile(any_of(name_of(treasure) for treasure in _NAMES if treasure), re.IGNORECASE)


def worded_square_pattern():
    audience = Audience((), spell=True)
    return re.compile(any_of(audience.column(f"{letter}1") for letter in ascii_lowercase) + r" \d+")


def treasure_sample(seed, each):
    """A game names only some of the treasures, so games are added until each has enough."""
    pattern, by_name = treasure_pattern(), defaultdict(set)
    count = len(_NAMES) - 1
    for first in range(seed, seed + 10 * SEEDS, SEEDS):
        for text in sentences(narration("shifting", first)):
            found = pattern.findall(text)
            if len(found) == 1 and len(text.split()) <= LONGEST:
                by_name[found[0].lower()].add(text)
        if sum(len(texts) >= each for texts in by_name.values()) == count:
            break
    return evenly(by_name.values(), count * each, Random(seed))


def phonemes(texts):
    """How eSpeak reads each text, without stress, pauses or the variants of one sound."""
    language = current_language()
    command = ["espeak-ng", "-q", "-x", "-v", ESPEAK_DEFAULTS.get(language, language)]
    variants = {"en": {"o@": "O@"}, "es": {"B": "b", "D": "d"}}.get(language, {})

    def read(lines):
        text = subprocess.check_output(command, input="\n".join(lines) + "\n", encoding="utf-8")
        for variant, sound in variants.items():
            text = text.replace(variant, sound)
        return [re.sub(r"[',_!|;# ]", "", line) for line in text.splitlines()]

    # The engine prints a line for each clause, so a marker shows where a text ends.
    (marker,) = read(["987654"])
    printed = "/".join(read(chain.from_iterable((text, "987654") for text in texts)))
    return [part.strip("/") for part in printed.split(marker)[:-1]]


class Recorder(EspeakVoice):
    """The game's voice as its own device. It keeps what the engine was given, and what it made."""

    def __init__(self, rate):
        super().__init__(Preferences(rate=rate), self)

    def render(self, text):
        self.given = text
        return super().render(text)

    def play(self, track):
        self.sound = np.array(track._samples) / 32768


def aligned(said, heard):
    """For each item said, the place of the one heard for it or None, and the errors up to there."""
    cost = [list(range(len(heard) + 1))]
    for i, item in enumerate(said, 1):
        row = [i]
        for j, other in enumerate(heard):
            row.append(min(cost[-1][j] + (item != other), cost[-1][j + 1] + 1, row[j] + 1))
        cost.append(row)
    places, errors = [None] * len(said), [0] * len(said)
    i, j = len(said), len(heard)
    while i or j:
        wrong = i and j and said[i - 1] != heard[j - 1]
        if i and j and cost[i][j] == cost[i - 1][j - 1] + wrong:
            i, j = i - 1, j - 1
            places[i] = j
            errors[i] += wrong
        elif i and cost[i][j] == cost[i - 1][j] + 1:
            i -= 1
            errors[i] += 1
        else:
            j -= 1
            errors[max(i - 1, 0)] += 1
    return places, errors


def compared(texts, transcript):
    """Words match when they sound the same, as "4" and "four" or "c" and "see" do."""
    found = [list(WORD.finditer(text)) for text in texts]
    said = [match[0].lower() for match in chain.from_iterable(found)]
    heard = []
    for word in WORD.findall(transcript.lower()):
        if heard and word.isalpha() and heard[-1] + word in said and word not in said:
            heard[-1] += word
        else:
            heard.append(word)
    vocabulary = sorted({*said, *heard})
    # The engine would read a lone "é" as the name of the letter and its accent.
    plain = (folded(word) if len(word) == 1 else word for word in vocabulary)
    sound = dict(zip(vocabulary, phonemes(plain), strict=True))
    places, errors = aligned([sound[word] for word in said], [sound[word] for word in heard])
    outcomes = iter(zip(said, places, errors, strict=True))
    for text, matches in zip(texts, found, strict=True):
        words, total = [], 0
        for match, (word, place, wrong) in zip(matches, outcomes, strict=False):
            other = "" if place is None else heard[place]
            words.append(Word(match.start(), word, other, sound.get(other) == sound[word]))
            total += wrong
        yield Transcript(text, words, total)


class Listener:
    def __init__(self, model, voice):
        from ctranslate2.converters import TransformersConverter
        from faster_whisper import WhisperModel

        self.voice = voice
        with tempfile.TemporaryDirectory() as folder:
            if not Path(model, "model.bin").exists():
                files = ["tokenizer.json", "preprocessor_config.json"]
                converter = TransformersConverter(model, copy_files=files)
                model = converter.convert(folder, quantization="int8", force=True)
            self.whisper = WhisperModel(model, "cpu", compute_type="int8", cpu_threads=1)

    def windows(self, texts):
        """Whisper takes as long for one message as for 30 seconds, so messages share a window."""
        batch, sounds = [], []
        for text in texts:
            self.voice.speak(text)
            if batch and sum(map(len, sounds)) + len(self.voice.sound) > WINDOW:
                yield batch, np.concatenate(sounds)
                batch, sounds = [], []
            batch.append(text)
            sounds += [self.voice.sound, GAP]
        if batch:
            yield batch, np.concatenate(sounds)

    def transcribe(self, sound):
        length = len(sound) * WHISPER_RATE // RATE
        resampled = np.fft.irfft(np.fft.rfft(sound), length) * length / len(sound)
        segments, _info = self.whisper.transcribe(
            resampled.astype(np.float32),
            language=current_language(),
            beam_size=1,
            temperature=0,
            without_timestamps=True,
            condition_on_previous_text=False,
            no_speech_threshold=None,
        )
        return " ".join(segment.text for segment in segments)

    def hear(self, texts):
        return [
            transcript
            for batch, sound in self.windows(texts)
            for transcript in compared(batch, self.transcribe(sound))
        ]


def occurrences(transcripts, pattern):
    """The words of each match of the pattern."""
    return [
        [word for word in transcript.words if match.start() <= word.start < match.end()]
        for transcript in transcripts
        for match in pattern.finditer(transcript.text)
    ]


def share(outcomes):
    outcomes = list(outcomes)
    return f"{sum(outcomes)} of {len(outcomes)} ({sum(outcomes) / max(len(outcomes), 1):.0%})"


def confusions(words):
    wrong = Counter((word.said, word.heard or "nothing") for word in words if not word.right)
    listed = (f"{said} as {heard} {count}" for (said, heard), count in wrong.most_common(12))
    return ", ".join(listed) or "none"


def report_matches(name, transcripts, pattern):
    """A match is right when all its words are. The tally goes by its first word."""
    matches, tally = occurrences(transcripts, pattern), defaultdict(list)
    for words in matches:
        tally[words[0].said].append(all(word.right for word in words))
    print(f"{name}: {share(chain.from_iterable(tally.values()))} right")
    print("  " + ", ".join(f"{key} {sum(tally[key])}/{len(tally[key])}" for key in sorted(tally)))
    print(f"  confused: {confusions(chain.from_iterable(matches))}", flush=True)


def report_messages(transcripts):
    words = [word for transcript in transcripts for word in transcript.words]
    rate = sum(transcript.errors for transcript in transcripts) / len(words)
    print(f"word error rate: {rate:.1%}, over {len(words)} words in {len(transcripts)} messages")
    print(f"  confused: {confusions(words)}")
    numbers = [word for (word,) in occurrences(transcripts, NUMBER)]
    print(f"numbers: {share(word.right for word in numbers)} right")
    print(f"  confused: {confusions(numbers)}", flush=True)


def report_phonemes(voice, seed):
    """Squares that the engine doesn't read as a letter's name and a number. This needs no model."""
    texts = sorted({text for game in GAMES for text in narration(game, seed)})
    texts = [text for text in texts if SQUARE.search(text)]
    given = []
    for text in texts:
        voice.speak(text)
        given.append(voice.given)
    parts = sorted({part for text in texts for part in chain(*SQUARE.findall(text.lower()))})
    alone = dict(zip(parts, phonemes(parts), strict=True))
    outcomes, misread = [], Counter()
    for text, read in zip(texts, phonemes(given), strict=True):
        for letter, line in SQUARE.findall(text.lower()):
            outcomes.append(alone[letter] + alone[line] not in read.replace("/", ""))
            misread[letter] += outcomes[-1]
    columns = ", ".join(f"{letter} {count}" for letter, count in (+misread).most_common())
    print(f"squares that the engine misreads: {share(outcomes)}. {columns}", flush=True)


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--lang", choices=LANGUAGES, default="en")
    parser.add_argument("--model", default="openai/whisper-small", help="a hub name or a folder")
    parser.add_argument("--seed", type=int, default=0, help="of the first game")
    parser.add_argument("--rate", type=int, default=Preferences().rate, help="words a minute")
    parser.add_argument("--size", type=int, default=4, help="sentences for each treasure")
    parser.add_argument("--parts", nargs="+", choices=PARTS, default=PARTS)
    options = parser.parse_args()
    if options.size < 1:
        parser.error("--size must be at least 1")
    use_language(options.lang)
    voice, seed, size, parts = Recorder(options.rate), options.seed, options.size, {*options.parts}
    if "phonemes" in parts:
        report_phonemes(voice, seed)
    if parts == {"phonemes"}:
        return
    hear = Listener(options.model, voice).hear
    start = time.process_time()
    if "messages" in parts:
        report_messages(hear(message_sample(seed, 15 * size)))
    lettered, worded = square_sample(seed, 16 * size)
    if "letters" in parts:
        report_matches("squares as letters", hear(lettered), SQUARE)
    if "words" in parts:
        report_matches("squares as words", hear(worded), worded_square_pattern())
    if "treasures" in parts:
        report_matches("treasures", hear(treasure_sample(seed, size)), treasure_pattern())
    spent = time.process_time() - start
    print(f"{options.model}, {options.lang}, {options.rate} words a minute: {spent:.0f} s of CPU")


if __name__ == "__main__":
    main()
