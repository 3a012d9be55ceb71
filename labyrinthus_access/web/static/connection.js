// The line to the server. It comes back by itself, and nothing on it is lost or played twice.

/** @import { Input, Message } from "./types.js" */

import { bookmark, hello, keepPlace, kept } from "./place.js";

const HEARTBEAT = 15000;
const PATIENCE = 4000;
const RETRIES = [100, 500, 1000, 2000];
/** After these, trying again would only be refused again, or would fight another tab. */
const FINAL = ["taken", "version", "malformed", "too-large", "failure", "full"];

export class Connection {
  /** @type {WebSocket | null} */
  #socket = null;
  #heard = -1;
  #sent = 0;
  /** @type {(Input & {n: number})[]} Those that the server may not have had. */
  #unanswered = [];
  #open = false;
  #tries = 0;
  #final = false;
  #timer = 0;
  #deadline = 0;
  #receive;
  #lost;

  /**
   * @param {(message: Message) => void} receive
   * @param {() => void} lost
   */
  constructor(receive, lost) {
    this.#receive = receive;
    this.#lost = lost;
    // A locked phone leaves a socket that looks open and is dead.
    document.addEventListener("visibilitychange", () => document.hidden || this.#check());
    addEventListener("online", () => this.#check());
    setInterval(() => this.#check(), HEARTBEAT);
  }

  get open() {
    return this.#open;
  }

  get ended() {
    return this.#final;
  }

  connect() {
    this.#drop();
    this.#final = false;
    const address = new URL("ws", location.href);
    address.protocol = address.protocol.replace("http", "ws");
    // A proxy routes by the table's code, and a full server keeps room for those who come back.
    const linked = new URLSearchParams(location.search.toLowerCase()).get("table");
    const table = linked?.trim() ?? bookmark.table ?? kept("table");
    if (table) address.searchParams.set("table", kept("table", table) ?? table);
    if (bookmark.table) address.searchParams.set("back", "1");
    const socket = (this.#socket = new WebSocket(address));
    socket.onopen = () => socket.send(JSON.stringify(hello(this.#heard)));
    socket.onmessage = (event) => this.#take(JSON.parse(event.data));
    socket.onclose = () => this.#retry();
    this.#expectAnswer(3 * PATIENCE);
  }

  /**
   * Without a connection, it waits for one.
   * @param {Input} input
   */
  send(input) {
    const numbered = { ...input, n: ++this.#sent };
    this.#unanswered.push(numbered);
    if (!this.#open) return;
    this.#socket?.send(JSON.stringify(numbered));
    this.#timer ||= setTimeout(() => this.#check(), PATIENCE / 2);
  }

  /** @param {Message} message */
  #take(message) {
    this.#stopTimers();
    keepPlace(message);
    if (message.type === "welcome") {
      // A new shell can't tell what the old one had played, so nothing is sent again to it.
      const again = message.continued
        ? this.#unanswered.filter((input) => input.n > message.taken)
        : [];
      if (!message.continued) [this.#sent, this.#heard] = [message.taken, -1];
      [this.#unanswered, this.#open, this.#tries] = [again, true, 0];
      for (const input of again) this.#socket?.send(JSON.stringify(input));
    } else if (message.type === "cues") {
      this.#heard = message.cues.at(-1)?.n ?? this.#heard;
      this.#unanswered = this.#unanswered.filter((input) => input.n > message.taken);
    } else if (message.type === "refusal") {
      // What was refused must not be sent again.
      [this.#unanswered, this.#heard] = [[], -1];
      this.#final = FINAL.includes(message.code);
      this.#tries = RETRIES.length;
      this.#drop();
      if (!this.#final) this.#retryLater();
    }
    this.#receive(message);
  }

  #check() {
    if (this.#final) return;
    if (this.#open) {
      this.#socket?.send(JSON.stringify({ type: "ping" }));
      this.#expectAnswer(PATIENCE);
    } else if (!this.#socket) {
      this.connect();
    }
  }

  /** @param {number} delay */
  #expectAnswer(delay) {
    this.#deadline ||= setTimeout(() => this.#retry(), delay);
  }

  #retry() {
    this.#drop();
    // One that is back at the first try isn't worth a word.
    if (this.#tries) this.#lost();
    this.#retryLater();
  }

  #retryLater() {
    const delay = RETRIES[Math.min(this.#tries++, RETRIES.length - 1)];
    this.#timer = setTimeout(() => this.connect(), delay);
  }

  #stopTimers() {
    clearTimeout(this.#timer);
    clearTimeout(this.#deadline);
    this.#timer = this.#deadline = 0;
  }

  #drop() {
    this.#stopTimers();
    if (this.#socket) {
      this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null;
      this.#socket.close();
    }
    this.#socket = null;
    this.#open = false;
  }
}
