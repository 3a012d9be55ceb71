// Speech through the player's screen reader.
//
// It uses live regions even where the browser has ariaNotify, because a page can't tell whether that
// is heard: ChromeOS has it and stays silent, and on macOS any other event can displace it.

import { byId } from "./dom.js";

/** A screen reader that is still busy needs the text to stay. Later, it would only be found again. */
const LINGER = 10000;

// They are in the page from the start, since one that arrives with its text is silent.
const regions = [...byId("regions").children];
let turn = 0;
let last = "";

/**
 * Each announcement is a new node in another region, or one that repeats would go unspoken.
 * @param {string} text
 */
export function announce(text) {
  // Orca drops a text that equals the one before, wherever it appears. A no-break space is silent.
  last = text === last ? `${text}\u00a0` : text;
  const line = Object.assign(document.createElement("p"), { textContent: last });
  regions[turn++ % regions.length].replaceChildren(line);
  setTimeout(() => line.remove(), LINGER);
}

/** Takes away what may hold a secret. */
export function forgetAnnouncements() {
  for (const region of regions) region.replaceChildren();
}

/**
 * A screen reader never tells when it is done, so this guesses how many seconds it needs.
 * @param {string} text
 * @param {number} rate In words a minute.
 */
export function speakingTime(text, rate) {
  const words = text.match(/\S+/g)?.length ?? 0;
  const pauses = text.match(/[.,:!?]/g)?.length ?? 0;
  return ((words + pauses / 2) * 60) / rate;
}
