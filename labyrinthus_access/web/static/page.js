// Puts the page together. It holds no rule and no sentence: those come from Python.

/** @import { Cue, Input, Line, LineMaker, Message, View } from "./types.js" */

import { forgetShapes, showBoard, standing } from "./board.js";
import { byId, isShown, setText } from "./dom.js";
import { loadSounds, unlockSounds } from "./earcons.js";
import { focusPlayArea, takeKeys } from "./keys.js";
import { Controls } from "./panel.js";
import { forgetAnnouncements } from "./reader.js";
import { Speaker } from "./speaker.js";
import { showTexts } from "./texts.js";
import { takeTouches } from "./touch.js";
import { unlockVoice, voicesFor, watchVoices } from "./voice.js";

const [game, notice, question, reconnect] = ["game", "notice", "question", "reconnect"].map(byId);
const byTouch = matchMedia("(pointer: coarse)");

/** @type {Line} */
let connection;
const speaker = new Speaker((input) => connection.send(input));
const controls = new Controls(act);

/** @param {LineMaker} Maker */
export function startPage(Maker) {
  connection = new Maker(receive, () => warn(notice.dataset.offline ?? ""));
  connection.connect();
}

/**
 * Something that the player has done.
 * @param {Input} input
 */
function act(input) {
  if (!connection.open && !notice.hidden) {
    // It isn't kept, since it would be played long after it was meant.
    speaker.interject(byId("notice-text").textContent);
    return;
  }
  // The voice stops at once, however far away the server is. A switch's press may not count.
  if (speaker.settings?.switch !== "on") speaker.hush();
  connection.send(input);
}

/** @param {string} text */
function warn(text) {
  if (notice.hidden || byId("notice-text").textContent !== text) speaker.interject(text);
  setText(byId("notice-text"), text);
  notice.hidden = false;
  reconnect.hidden = !connection.ended;
}

/** @param {Message} message */
function receive(message) {
  if (message.type === "welcome") {
    const focused = document.activeElement;
    notice.hidden = true;
    if (notice.contains(focused)) goHome();
    controls.uploadLimit = message.upload_limit;
    if (!message.continued) speaker.stop();
    forgetShapes();
  } else if (message.type === "cues") {
    message.cues.forEach(play);
  } else if (message.type === "view") {
    show(message);
  } else if (message.type === "refusal") {
    speaker.stop();
    warn(message.text);
  } else if (message.type === "loading") {
    showTexts({ caption: { lines: [message.text], status: message.text } });
    speaker.interject(message.text);
  }
}

/** @param {Cue} cue */
function play(cue) {
  if (cue.kind === "say" || cue.kind === "wait") speaker.add(cue);
  else if (cue.kind === "stop") speaker.stop();
  else if (cue.kind === "wipe") forgetAnnouncements();
  else if (cue.kind === "download")
    Object.assign(document.createElement("a"), { href: cue.url, download: cue.name }).click();
  else if (cue.kind === "open") location.assign(cue.url);
  else if (cue.kind === "copy")
    navigator.clipboard
      .writeText(cue.text)
      .catch(() => connection.send({ type: "failed", what: "clipboard" }));
}

/** @param {View} view */
function show(view) {
  const focused = document.activeElement;
  controls.words = view.words ?? controls.words;
  speaker.settings = view.settings ?? speaker.settings;
  showTexts(view);
  showBoard(view);
  if (view.words) tellVoices();
  if (question.contains(focused) && question.hidden) goHome();
  if (view.panel && game.classList.contains("loading")) {
    game.classList.remove("loading");
    byId("steady").hidden = false;
    controls.show(view.panel);
    goHome();
  } else if (view.panel) {
    const isNew = controls.show(view.panel);
    // The focus may be in the browser's own bar, and must not be taken from there.
    if (focused !== document.body) controls.keepFocus(focused, isNew);
  }
  if (view.history?.anew) loadSounds();
}

function goHome() {
  const field = [...byId("field").querySelectorAll("input")].find(isShown);
  if (field || byTouch.matches) (field ?? byId("main")).focus({ preventScroll: true });
  else focusPlayArea();
}

function tellVoices() {
  if (!speaker.settings || !connection.open) return;
  const names = voicesFor(speaker.settings.language).map((voice) => voice.name.slice(0, 100));
  connection.send({ type: "voices", names: names.slice(0, 50) });
}

takeKeys(act);
takeTouches(byId("spots"), act, standing);
watchVoices(tellVoices);
reconnect.addEventListener("click", () => connection.connect());
question.addEventListener("click", ({ target }) => {
  if (target instanceof HTMLButtonElement) act({ type: "speech", value: target.value });
});

for (const type of ["keydown", "pointerup", "click"])
  addEventListener(type, unlockSounds, { capture: true });
addEventListener("click", () => byTouch.matches && unlockVoice(), {
  once: true,
  capture: true,
});

// After a click with a mouse, the keys work again. A screen reader's clicks must leave the focus alone.
game.addEventListener("click", (event) => {
  const onButton = event.target instanceof HTMLButtonElement && event.pointerType === "mouse";
  if (onButton && speaker.settings?.speech !== "reader") focusPlayArea();
});

// Without a screen reader, nothing else would tell where Tab has led.
addEventListener("keyup", ({ key, target }) => {
  if (key !== "Tab" || speaker.settings?.speech !== "voice" || !(target instanceof HTMLElement))
    return;
  const label = target.getAttribute("aria-label");
  speaker.interject(
    label ?? (target instanceof HTMLInputElement ? byId("field-label") : target).textContent,
  );
});
