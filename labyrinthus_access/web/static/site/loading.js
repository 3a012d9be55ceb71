// Speaks until Python can, in the language and with the voice of the last visit.

/** @import { Message, Settings } from "../types.js" */

import { bookmark } from "../place.js";
import { release } from "./release.js";

const KEY = "labyrinthus-settings";
const SECONDS_BETWEEN_NEWS = 5;

/** @returns {Settings | null} */
function lastSettings() {
  try {
    return JSON.parse(localStorage.getItem(KEY) ?? "null");
  } catch {
    return null;
  }
}

/** @param {Settings} settings */
export function rememberSettings(settings) {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...settings, unasked: false }));
  } catch {
    // The worker finds that out too, and tells the player.
  }
}

export class Loading {
  /** From 0 to 1. */
  fetched = 0;
  #settings = lastSettings();
  #timer = 0;
  #receive;

  /** @param {(message: Message) => void} receive */
  constructor(receive) {
    this.#receive = receive;
    const linked = new URLSearchParams(location.search.toLowerCase()).get("lang") ?? bookmark.lang;
    const tags = [linked, this.#settings?.language, ...navigator.languages];
    const codes = tags.map((tag) => tag?.slice(0, 2).toLowerCase() ?? "");
    this.language = codes.find((code) => Object.hasOwn(release.words, code)) ?? "en";
  }

  start() {
    const { language } = this;
    const words = release.words[language];
    document.documentElement.lang = language;
    const settings = this.#settings ? { ...this.#settings, language } : undefined;
    this.#receive({ type: "view", words, settings });
    this.#receive({ type: "loading", text: settings ? words.loading : words.first_load });
    this.#schedule();
  }

  tellProgress() {
    const words = release.words[this.language];
    const percent = String(Math.floor(100 * this.fetched));
    const news = this.fetched < 1 ? words.progress.replace("{percent}", percent) : words.starting;
    this.#receive({ type: "loading", text: `${words.loading} ${news}` });
    this.#schedule();
  }

  stop() {
    clearTimeout(this.#timer);
  }

  #schedule() {
    this.stop();
    this.#timer = setTimeout(() => this.tellProgress(), 1000 * SECONDS_BETWEEN_NEWS);
  }
}
