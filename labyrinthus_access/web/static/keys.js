// Passes on the keys of the play area, and leaves the browser its own.

/** @import { Send } from "./types.js" */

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

/**
 * @param {HTMLElement} area
 * @param {Send} send
 */
export function takeKeys(area, send) {
  area.addEventListener("keydown", (event) => {
    const key = gameKey(event);
    if (event.key === "Control" && !event.repeat) send({ type: "hush" });
    if (!key) return;
    event.preventDefault();
    if (!(event.repeat && NEVER_REPEATED.includes(key)))
      send({ type: "key", key, shift: event.shiftKey });
  });
}
