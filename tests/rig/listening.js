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

// A server's socket and the static site's worker carry the same messages, as text.
function watch(line, post) {
  window.socket = line;
  views = 0;
  line.addEventListener("message", ({ data }) => {
    if (typeof data !== "string") return;
    const message = JSON.parse(data);
    window.received.push(message);
    if (message.type === "welcome") [sent, waitsFor] = [message.taken, 0];
    views += "panel" in message;
    for (const cue of message.cues ?? []) {
      if (cue.kind === "stop") waitsFor = 0;
      if (cue.kind === "wait" && !cue.seconds) waitsFor = cue.n;
    }
  });
  // A ping is answered only after all that came before it.
  line.drained = () =>
    new Promise((resolve) => {
      line.addEventListener("message", ({ data }) => `${data}`.includes('"pong"') && resolve());
      line.addEventListener("close", resolve);
      post('{"type": "ping"}');
    });
}

function noteSent(text) {
  const message = typeof text === "string" ? JSON.parse(text) : {};
  sent = message.n ?? sent;
  if (message.cue === waitsFor) waitsFor = 0;
}

window.WebSocket = class extends WebSocket {
  constructor(address) {
    super(address);
    watch(this, (text) => super.send(text));
  }

  send(text) {
    noteSent(text);
    super.send(text);
  }
};

window.Worker = class extends Worker {
  readyState = WebSocket.OPEN;

  constructor(address, options) {
    super(address, options);
    watch(this, (text) => super.postMessage(text));
  }

  postMessage(text) {
    noteSent(text);
    super.postMessage(text);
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
