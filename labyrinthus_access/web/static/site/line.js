// The line to the worker that runs Python in this browser. It carries the same messages as a server's.

/** @import { Input, Message } from "../types.js" */

import { hello, keepPlace } from "../place.js";
import { Loading, rememberSettings } from "./loading.js";
import { release } from "./release.js";

/**
 * What the worker says for itself. The messages of the protocol come as text.
 * @typedef {{fetched: number} | {failed: "unreachable" | "broken"}} Report
 */

export class WorkerLine {
  open = false;
  ended = false;
  /** @type {Worker | null} */
  #worker = null;
  #tabs = new BroadcastChannel("labyrinthus-access");
  #sent = 0;
  #loading;
  #receive;

  /** @param {(message: Message) => void} receive */
  constructor(receive) {
    this.#receive = receive;
    this.#loading = new Loading(receive);
  }

  connect() {
    // There may be a newer release by now, and this one's files may have gone.
    if (this.ended) return location.reload();
    // Each tab works on a copy of the saved games, so only the newest may play.
    this.#tabs.onmessage = () => this.#end("taken");
    this.#tabs.postMessage("playing");
    this.#loading.start();
    const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
    worker.onmessage = ({ data }) =>
      typeof data === "string" ? this.#take(JSON.parse(data)) : this.#report(data);
    // A script that didn't arrive gives a bare event, with no error in it.
    worker.onerror = (event) => this.#end(event.message ? "broken" : "unreachable");
    const [site, runtime] = [".", release.runtime].map((path) => new URL(path, location.href).href);
    worker.postMessage({ site, runtime, hello: JSON.stringify(hello(-1)) });
    this.#worker = worker;
  }

  /** @param {Input} input */
  send(input) {
    if (this.open) this.#worker?.postMessage(JSON.stringify({ ...input, n: ++this.#sent }));
    // A key isn't kept, since it would be played before the player had heard the question.
    else if (input.type === "key" && this.#worker) this.#loading.tellProgress();
  }

  /** @param {Message} message */
  #take(message) {
    keepPlace(message);
    if (message.type === "welcome") {
      this.open = true;
      this.#loading.stop();
      keepForOffline();
    } else if (message.type === "view" && message.settings) {
      this.#loading.language = message.settings.language;
      rememberSettings(message.settings);
    }
    this.#receive(message);
  }

  /** @param {Report} report */
  #report(report) {
    if ("failed" in report) this.#end(report.failed);
    else this.#loading.fetched = report.fetched / release.bytes;
  }

  /** @param {"taken" | "unreachable" | "broken"} code */
  #end(code) {
    if (!this.#worker) return;
    // It ends by itself once all is saved.
    this.#worker.postMessage(null);
    this.#worker.onmessage = this.#worker.onerror = null;
    [this.#worker, this.open, this.ended] = [null, false, true];
    this.#loading.stop();
    this.#receive({ type: "refusal", code, text: release.words[this.#loading.language][code] });
  }
}

/** Only once the game runs, so that nothing is fetched twice. */
async function keepForOffline() {
  try {
    await navigator.serviceWorker.register("service-worker.js");
    // Some browsers ask the player about this, which is fair only in an app that they have installed.
    if (matchMedia("(display-mode: standalone)").matches) await navigator.storage.persist();
  } catch {
    // That takes HTTPS and some storage. Without them, the game needs its site at every start.
  }
}
