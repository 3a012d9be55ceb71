// Plays cues in their order, and tells the server when all has been said.

/** @import { Say, Send, Settings, Wait } from "./types.js" */

import { playEarcons, stopEarcons } from "./earcons.js";
import { announce, speakingTime } from "./reader.js";
import { silenceVoice, speak } from "./voice.js";

/** The voice starts just after an earcon's attack, so that neither masks the other. */
const EARCON_LEAD = 0.09;
const GAP = 0.15;

/**
 * @param {number} seconds
 * @param {AbortSignal} cut
 * @returns {Promise<void>}
 */
function sleep(seconds, cut) {
  return new Promise((resolve) => {
    if (cut.aborted || seconds <= 0) return resolve();
    setTimeout(resolve, 1000 * seconds);
    cut.addEventListener("abort", () => resolve(), { once: true });
  });
}

/** @returns {Promise<unknown>} */
function shown() {
  return new Promise((resolve) =>
    document.addEventListener("visibilitychange", resolve, { once: true }),
  );
}

export class Speaker {
  /** @type {Settings | null} */
  settings = null;
  /** @type {(Say | Wait)[]} The first is the one that is being played. */
  #queue = [];
  #cut = new AbortController();
  #busy = false;
  #voiceBroken = false;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
  }

  /** @param {Say | Wait} cue */
  add(cue) {
    this.#queue.push(cue);
    // The rest of its answer is added first, so that they can be joined.
    queueMicrotask(() => this.#run());
  }

  /**
   * Words of the page's own, which go ahead of all else.
   * @param {string} text
   */
  interject(text) {
    this.hush();
    if (!this.settings) return announce(text);
    this.#queue.unshift({ n: 0, kind: "say", text, earcons: [], pause: 0 });
    queueMicrotask(() => this.#run());
  }

  stop() {
    this.#queue = [];
    this.hush();
  }

  /** Drops what is to be said, and keeps what the server waits for. */
  hush() {
    this.#queue = this.#queue.filter((cue) => cue.kind === "wait");
    this.#cut.abort();
    this.#cut = new AbortController();
    this.#busy = false;
    if (this.settings?.speech === "voice") silenceVoice();
    stopEarcons();
    queueMicrotask(() => this.#run());
  }

  async #run() {
    if (this.#busy) return;
    const cut = this.#cut.signal;
    this.#busy = true;
    while (!cut.aborted && this.#queue.length && this.settings) {
      const [cue] = this.#queue;
      if (cue.kind === "wait") await this.#wait(cue, cut);
      else await this.#say(this.#nextAnswer(this.settings), this.settings, cut);
    }
    if (!cut.aborted) this.#busy = false;
  }

  /**
   * @param {Wait} cue
   * @param {AbortSignal} cut
   */
  async #wait(cue, cut) {
    await sleep(cue.seconds, cut);
    // Nobody hears a locked phone, so the game waits for its player.
    if (document.hidden) await shown();
    if (cut.aborted) return;
    this.#queue.shift();
    this.#send({ type: "quiet", cue: cue.n });
  }

  /**
   * Screen readers drop or reorder messages that come quickly, so those of one answer are joined.
   * @param {Settings} settings
   */
  #nextAnswer(settings) {
    const cues = [/** @type {Say} */ (this.#queue.shift())];
    while (settings.speech !== "voice" && !cues.at(-1)?.pause) {
      const [next] = this.#queue;
      if (next?.kind !== "say" || (next.pause && !next.text)) break;
      cues.push(next);
      this.#queue.shift();
    }
    return cues;
  }

  /**
   * @param {Say[]} cues
   * @param {Settings} settings
   * @param {AbortSignal} cut
   */
  async #say(cues, settings, cut) {
    const text = cues
      .map((cue) => cue.text)
      .filter(Boolean)
      .join(" ");
    const read = () => {
      if (text && settings.speech !== "text") announce(text);
      return sleep(speakingTime(text, settings.rate), cut);
    };
    const reading = settings.speech === "voice" ? null : read();
    const length = playEarcons(
      cues.flatMap((cue) => cue.earcons),
      settings,
    );
    const sounding = sleep(length, cut);
    if (!reading && text) {
      await sleep(Math.min(length, EARCON_LEAD), cut);
      const outcome = await speak(cues[0].spoken ?? text, settings, cut);
      if (outcome === "broken" && !this.#voiceBroken) this.#send({ type: "failed", what: "voice" });
      if (!cut.aborted && outcome !== "locked") this.#voiceBroken = outcome === "broken";
      if (outcome !== "spoken") await read();
    }
    await Promise.all([reading, sounding]);
    await sleep((text ? GAP : 0) + (cues.at(-1)?.pause ?? 0), cut);
  }
}
