// Runs in the page ahead of its own scripts, and notes what a test wants to know.

Object.assign(window, { announced: [], received: [], played: [] });

const realTimeout = window.setTimeout.bind(window);
const moment = () => new Promise((resolve) => realTimeout(resolve, 2));
let [sent, waitsFor, views] = [0, 0, 0];

// In a hurry, the time for speech is cut short. The seconds that the server asks for are not.
window.setTimeout = (task, delay) => {
  const isSpeech = window.hurried && new Error().stack.includes("#say");
  return realTimeout(task, isSpeech ? 0 : delay);
};

window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    window.socket = this;
    views = 0;
    this.addEventListener("message", ({ data }) => {
      const message = JSON.parse(data);
      window.received.push(message);
      if (message.type === "welcome") [sent, waitsFor] = [message.taken, 0];
      views += "panel" in message;
      for (const cue of message.cues ?? []) {
        if (cue.kind === "stop") waitsFor = 0;
        if (cue.kind === "wait" && !cue.seconds) waitsFor = cue.n;
      }
    });
  }

  send(text) {
    const message = JSON.parse(text);
    sent = message.n ?? sent;
    if (message.cue === waitsFor) waitsFor = 0;
    super.send(text);
  }

  // The server answers a ping only after all that came before it.
  async drained() {
    const answered = new Promise((resolve) => {
      this.addEventListener("message", ({ data }) => data.includes('"pong"') && resolve());
      this.addEventListener("close", resolve);
    });
    super.send('{"type": "ping"}');
    await answered;
  }
};

window.settled = async () => {
  const deadline = performance.now() + 60000;
  while (performance.now() < deadline) {
    await moment();
    if (!views || window.socket.readyState !== WebSocket.OPEN) continue;
    if (window.hurried && waitsFor) continue;
    const before = sent;
    await window.socket.drained();
    const busy = window.received.findLast((message) => message.type === "pong")?.busy;
    if (before === sent && !busy && !(window.hurried && waitsFor)) return;
    if (busy) await new Promise((resolve) => realTimeout(resolve, 20));
  }
  throw new Error("the page never came to rest");
};

window.focused = () => {
  const element = document.activeElement;
  const lost = element === document.body || !element.getClientRects().length;
  return lost ? "" : element.id || element.getAttribute("aria-label") || element.textContent;
};

new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (!target.matches?.("[aria-live]")) continue;
    window.announced.push(...Array.from(addedNodes, (node) => node.textContent.trim()));
  }
}).observe(document, { childList: true, subtree: true });

const start = AudioBufferSourceNode.prototype.start;
const connect = AudioNode.prototype.connect;
AudioBufferSourceNode.prototype.connect = function (panner) {
  this.panner = panner;
  return connect.call(this, panner);
};
AudioBufferSourceNode.prototype.start = function (at) {
  window.played.push({ pan: this.panner.pan.value, rate: this.playbackRate.value });
  start.call(this, at);
};
