// Passes on the keys of the play area, and leaves the browser its own.

/** @import { Send } from "./types.js" */

import { byId } from "./dom.js";

// The play area is one application inside another. Orca 43 hands over the keys at the load only to
// the outer one, and afterwards only to the inner one, which is therefore where the focus returns.
const [area, inner] = ["keys", "caption"].map(byId);

/** @type {Record<string, string>} */
const NAMES = {
  " ": "space",
  Enter: "enter",
  Escape: "escape",
  Backspace: "backspace",
  Delete: "delete",
  ArrowUp: "up",
  ArrowDown: "down",
  ArrowLeft: "left",
  ArrowRight: "right",
  Home: "home",
  End: "end",
  PageUp: "pageup",
  PageDown: "pagedown",
};

/** One of these that is held down would play a whole game. */
const NEVER_REPEATED = ["space", "enter", "escape"];

/**
 * Nothing for Tab, an F key, or a key with Control, Alt or Command.
 * @param {KeyboardEvent} event
 */
function gameKey(event) {
  // Many layouts need AltGr for signs, and Windows reports it as Control with Alt.
  const modified = (event.ctrlKey || event.altKey) && !event.getModifierState("AltGraph");
  if (modified || event.metaKey || event.isComposing) return null;
  return NAMES[event.key] ?? (/^[\p{L}\p{M}\p{N}\p{P}\p{S}]$/u.test(event.key) ? event.key : null);
}

/** @param {Send} send */
export function takeKeys(send) {
  area.addEventListener("focusout", () => {
    // The window as a whole may have lost the focus, and Tab must then still leave at once.
    if (document.activeElement !== area) inner.tabIndex = 0;
  });
  area.addEventListener("keydown", (event) => {
    const key = gameKey(event);
    if (event.key === "Control" && !event.repeat) send({ type: "hush" });
    if (!key) return;
    event.preventDefault();
    if (!(event.repeat && NEVER_REPEATED.includes(key)))
      send({ type: "key", key, shift: event.shiftKey });
  });
}

/** @param {Element | null} element */
export function isPlayArea(element) {
  return area.contains(element);
}

export function focusPlayArea() {
  if (!isPlayArea(document.activeElement)) inner.focus({ preventScroll: true });
}
