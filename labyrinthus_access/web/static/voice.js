// Speech with the browser's own voice.

/** @import { Settings } from "./types.js" */

import { speakingTime } from "./reader.js";

/** The words a minute of most voices at their usual rate. */
const USUAL_RATE = 180;
const SECONDS_TO_BEGIN = 3;
const LONGEST = 160;
const REGIONS = { pt: "pt-BR" };

const synthesis = "speechSynthesis" in window ? speechSynthesis : null;

/** @param {string} language */
export function voicesFor(language) {
  return (synthesis?.getVoices() ?? []).filter((voice) =>
    voice.lang.toLowerCase().startsWith(language),
  );
}

/** @param {() => void} changed Some browsers find their voices only after a while. */
export function watchVoices(changed) {
  synthesis?.addEventListener("voiceschanged", changed);
}

export function silenceVoice() {
  synthesis?.cancel();
}

/** On iOS, a page may speak only once it has done so in answer to a touch. */
export function unlockVoice() {
  if (synthesis && !synthesis.speaking) synthesis.speak(new SpeechSynthesisUtterance(""));
}

/**
 * Some voices stall on a long text, so it goes in pieces that end where its sentences do.
 * @param {string} text
 */
function pieces(text) {
  const found = [""];
  for (const part of text.split(/(?<=[.!?:;,]) /)) {
    const last = found.length - 1;
    if (found[last] && found[last].length + part.length > LONGEST) found.push(part);
    else found[last] = `${found[last]} ${part}`.trim();
  }
  return found;
}

/**
 * @param {string} text
 * @param {Settings} settings
 * @param {AbortSignal} cut
 * @returns {Promise<"spoken" | "locked" | "broken">} It is locked until the first key or touch.
 */
export async function speak(text, settings, cut) {
  for (const piece of pieces(text)) {
    const outcome = cut.aborted ? "spoken" : await utter(piece, settings, cut);
    if (outcome !== "spoken") return outcome;
  }
  return "spoken";
}

/**
 * @param {string} text
 * @param {Settings} settings
 * @param {AbortSignal} cut
 * @returns {Promise<"spoken" | "locked" | "broken">}
 */
function utter(text, settings, cut) {
  if (!synthesis) return Promise.resolve("broken");
  const utterance = Object.assign(new SpeechSynthesisUtterance(text), {
    lang: /** @type {Record<string, string>} */ (REGIONS)[settings.language] ?? settings.language,
    voice: voicesFor(settings.language).find((voice) => voice.name === settings.voice) ?? null,
    rate: settings.rate / USUAL_RATE,
    pitch: 0.5 + settings.pitch / 100,
    volume: settings.speech_volume / 100,
  });
  return new Promise((resolve) => {
    let begun = false;
    // Some voices never tell that they have ended.
    const seconds = SECONDS_TO_BEGIN + 2 * speakingTime(text, settings.rate);
    const watchdog = setTimeout(() => {
      end(begun ? "spoken" : "broken");
      synthesis.cancel();
    }, 1000 * seconds);
    /** @param {"spoken" | "locked" | "broken"} outcome */
    const end = (outcome) => {
      clearTimeout(watchdog);
      resolve(outcome);
    };
    utterance.onstart = () => (begun = true);
    utterance.onend = () => end("spoken");
    utterance.onerror = ({ error }) => {
      if (error === "interrupted" || error === "canceled") end("spoken");
      else end(error === "not-allowed" ? "locked" : "broken");
    };
    cut.addEventListener("abort", () => end("spoken"), { once: true });
    synthesis.speak(utterance);
  });
}
