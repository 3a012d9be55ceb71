// The buttons and the field, and where the focus goes when they change.

/** @import { Panel, Send } from "./types.js" */

import { byId, fill, isShown, newButton, setAttribute, setText } from "./dom.js";
import { focusPlayArea, isPlayArea } from "./keys.js";

const [main, items, field] = ["main", "items", "field"].map(byId);
const line = /** @type {HTMLInputElement} */ (byId("line"));
const file = /** @type {HTMLInputElement} */ (byId("file"));

export class Controls {
  /** @type {Record<string, string>} */
  words = {};
  uploadLimit = 0;
  /** @type {Panel | null} */
  #panel = null;
  /** @type {Element | null} What had the focus before the field took it. */
  #beforeField = null;
  #wasInGame = false;
  #send;

  /** @param {Send} send */
  constructor(send) {
    this.#send = send;
    for (const name of ["previous", "next", "back", "repeat", "help", "zoom"]) {
      byId(name).addEventListener("click", () => this.#press(name));
    }
    const enter = () => send({ type: "line", text: line.value.slice(0, 1000) });
    main.addEventListener("click", () =>
      this.#panel?.field?.kind === "text" ? enter() : this.#press("main"),
    );
    field.addEventListener("submit", (event) => {
      event.preventDefault();
      enter();
    });
    field.addEventListener(
      "keydown",
      ({ key }) => key === "Escape" && send({ type: "key", key: "escape", shift: false }),
    );
    file.addEventListener("change", () => this.#upload());
  }

  /** @param {string} name */
  #press(name, index = 0) {
    this.#send({ type: "button", name, index, screen: this.#panel?.screen ?? 0 });
  }

  async #upload() {
    const chosen = file.files?.[0];
    if (!chosen) return;
    try {
      // The size alone is enough for the server to refuse one that is too large.
      const bytes = new Uint8Array(
        chosen.size > this.uploadLimit ? [] : await chosen.arrayBuffer(),
      );
      const data = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
      this.#send({ type: "upload", size: chosen.size, data });
    } catch {
      this.#send({ type: "failed", what: "file" });
    }
    file.value = "";
  }

  /**
   * @param {Panel} panel
   * @returns {boolean} Whether its items have come to mean something else.
   */
  show(panel) {
    const isNew = panel.screen !== this.#panel?.screen;
    this.#panel = panel;
    setText(byId("title"), panel.title);
    // A button that doesn't apply stays, so that nothing moves and the focus isn't lost.
    for (const [name, label] of /** @type {const} */ ([
      ["main", panel.main],
      ["back", panel.back],
    ])) {
      setText(byId(name), label ?? this.words[name]);
      setAttribute(byId(name), "aria-disabled", label === null);
    }
    for (const name of ["previous", "next"])
      setAttribute(byId(name), "aria-disabled", !panel.browses);
    this.#showItems(panel);
    fill(byId("tools"), panel.tools, (index) => newButton("", () => this.#press("tool", index)));
    byId("tools").hidden = !panel.tools.length;
    this.#showField(panel, isNew);
    return isNew;
  }

  /** @param {Panel} panel */
  #showItems(panel) {
    /** @param {number} index */
    const make = (index) => {
      const row = document.createElement("li");
      row.append(newButton("item", () => this.#press("item", index)));
      for (const [name, sign] of [
        ["less", "‹"],
        ["more", "›"],
      ]) {
        row.append(
          Object.assign(
            newButton("step", () => this.#press(name, index)),
            { name, textContent: sign },
          ),
        );
      }
      return row;
    };
    fill(items, panel.items, make, (row, { label, steps }, index) => {
      const [item, ...arrows] = row.querySelectorAll("button");
      setText(item, label);
      setAttribute(item, "aria-current", index === panel.selected);
      for (const arrow of arrows) {
        arrow.hidden = !steps;
        if (steps)
          setAttribute(arrow, "aria-label", `${this.words[arrow.name]}, ${label.split(":")[0]}`);
      }
    });
  }

  /**
   * @param {Panel} panel
   * @param {boolean} isNew
   */
  #showField({ field: wanted }, isNew) {
    if (wanted && field.hidden) this.#beforeField = document.activeElement;
    field.hidden = !wanted;
    if (!wanted) return;
    const [input, other] = wanted.kind === "text" ? [line, file] : [file, line];
    input.hidden = false;
    other.hidden = true;
    setAttribute(byId("field-label"), "for", input.id);
    setText(byId("field-label"), wanted.label);
    fill(byId("completions"), wanted.completions, () => document.createElement("option"));
    if (isNew) {
      input.value = "";
      input.focus();
    }
  }

  /**
   * The focus stays where it is, since moving it cuts speech, unless its button has gone.
   * @param {Element | null} focused What had it before the change.
   * @param {boolean} isNew
   */
  keepFocus(focused, isNew) {
    if (this.#panel?.field && field.contains(document.activeElement)) return;
    const selected = items.children[this.#panel?.selected ?? 0]?.querySelector("button");
    const inGame = byId("game").classList.contains("playing");
    const fromKeys = field.contains(focused) && isPlayArea(this.#beforeField);
    if (fromKeys || (isNew && this.#panel?.wants_keys)) {
      focusPlayArea();
    } else if (!isShown(focused) || (isNew && items.contains(focused))) {
      ((!inGame && selected) || main).focus({ preventScroll: true });
    }
    // A new screen starts at its top, however far down the one before it had got.
    if (inGame ? !this.#wasInGame : isNew) scrollTo(0, 0);
    this.#wasInGame = inGame;
    if (!selected) return;
    if (inGame) items.scrollTop = selected.offsetTop - items.offsetTop - selected.offsetHeight;
    else if (!isPlayArea(focused) || this.#panel?.selected)
      selected.scrollIntoView({ block: "nearest" });
  }
}
