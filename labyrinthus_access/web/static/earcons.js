// Plays earcons, each with its place between left and right and its pitch.

/** @import { Earcon, Settings } from "./types.js" */

const FOLDER = new URL("sounds/", import.meta.url);
/** Each earcon starts as the one before it is dying away. */
const OVERLAP = 0.75;
const SIDES = { stereo: 1, mono: 0, swapped: -1 };

/** @type {AudioContext | null} */
let context = null;
/** @type {Map<string, AudioBuffer>} */
const sounds = new Map();
/** @type {Set<AudioBufferSourceNode>} */
const playing = new Set();

/** No earcon carries news alone, so the game does without one that can't be had. */
export async function loadSounds() {
  try {
    const decoder = new OfflineAudioContext(1, 1, 44100);
    for (const name of await (await fetch(`${FOLDER}list.json`)).json()) {
      if (sounds.has(name)) continue;
      const data = await (await fetch(`${FOLDER}${name}.wav`)).arrayBuffer();
      sounds.set(name, await decoder.decodeAudioData(data));
    }
  } catch {
    // The rest are fetched when the connection is back.
  }
}

/** A browser allows sound only from within a key or a touch. */
export function unlockSounds() {
  // Otherwise the mute switch of an iPhone would silence the earcons.
  if ("audioSession" in navigator)
    Object.assign(Object(navigator.audioSession), { type: "playback" });
  context ??= new AudioContext({ latencyHint: "interactive" });
  if (context.state !== "running") context.resume().catch(() => {});
}

export function stopEarcons() {
  for (const source of playing) source.stop();
  playing.clear();
}

/**
 * @param {Earcon[]} earcons
 * @param {Settings} settings
 * @returns {number} The seconds until the last one ends.
 */
export function playEarcons(earcons, settings) {
  if (!context) return 0;
  const side = SIDES[settings.channels];
  let [start, end] = [0, 0];
  for (const { name, pan, pitch, sweep } of earcons) {
    const buffer = sounds.get(name);
    if (!buffer) continue;
    const playbackRate = 2 ** (pitch / 12);
    const [length, at] = [buffer.duration / playbackRate, context.currentTime + start];
    const source = new AudioBufferSourceNode(context, { buffer, playbackRate });
    const panner = new StereoPannerNode(context, { pan: side * pan });
    panner.pan
      .setValueAtTime(side * pan, at)
      .linearRampToValueAtTime(side * (pan + sweep), at + length);
    const gain = new GainNode(context, { gain: settings.volume / 100 });
    source.connect(panner).connect(gain).connect(context.destination);
    source.onended = () => playing.delete(source);
    source.start(at);
    playing.add(source);
    end = Math.max(end, start + length);
    start += length * OVERLAP;
  }
  return end;
}
