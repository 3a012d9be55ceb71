// Where this tab is in the game. That outlasts a reload, and goes into the page's first message.

/** @import { Message } from "./types.js" */

const VERSION = 1;

/**
 * @param {string} key
 * @param {string} [value] Without it, the value is read.
 */
export function kept(key, value) {
  try {
    if (value !== undefined) sessionStorage.setItem(key, value);
    return sessionStorage.getItem(key);
  } catch {
    return null; // The browser forbids storage. All but a reload still works.
  }
}

function randomName() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
}

const page = kept("page") ?? randomName();
kept("page", page);

/** @type {Record<string, string>} */
export let bookmark = JSON.parse(kept("bookmark") ?? "{}");

/** @param {number} heard The number of the last cue, or -1. */
export function hello(heard) {
  return {
    type: "hello",
    version: VERSION,
    page,
    heard,
    link: Object.fromEntries(new URLSearchParams(location.search.toLowerCase().slice(0, 2000))),
    bookmark,
    languages: navigator.languages,
    offset: -Math.round(new Date().getTimezoneOffset()),
    buttons: matchMedia("(pointer: coarse)").matches,
    clipboard: Boolean(navigator.clipboard),
  };
}

/** @param {Message} message */
export function keepPlace(message) {
  // A link starts its game once. A reload must go on with it.
  if (message.type === "welcome") history.replaceState(null, "", location.pathname);
  if (message.type === "view" && message.bookmark) {
    bookmark = message.bookmark;
    kept("bookmark", JSON.stringify(bookmark));
  }
}
