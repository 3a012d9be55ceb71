// Runs the game's Python beside the page, so that no thinking holds up speech or keys.

/** @import { State } from "./storage.js" */

import { Unreachable, loadRuntime } from "./runtime.js";
import { HOME, Storage } from "./storage.js";

/**
 * The class in web/site/runner.py.
 * @typedef {object} Runner
 * @property {(text: string) => void} receive
 * @property {() => boolean} step
 * @property {(state: State) => void} storage_is
 */

/** @type {Runner} */
let runner;
/** @type {Storage | undefined} */
let storage;
/** @type {State} */
let state = "working";
let download = "";
// A step is a task of its own, so that a key can come before it. A timer would add a delay.
const steps = new MessageChannel();

/** @param {{site: string, runtime: string, hello: string}} order */
async function start({ site, runtime, hello }) {
  const pyodide = await loadRuntime(runtime, (fetched) => postMessage({ fetched }));
  storage = new Storage(pyodide.FS);
  await storage.load();
  const browser = {
    /** @param {string} text */
    send: (text) => postMessage(text),
    publish,
    /** @type {(paths: string[], done: (files?: ArrayBuffer[]) => void) => void} */
    fetch: (paths, done) =>
      void Promise.all(paths.map((path) => fetchFile(site + path)))
        .then(done, () => done())
        .then(goOn),
  };
  runner = pyodide.pyimport("labyrinthus_access.web.site.pyodide_browser").start(browser, HOME);
  runner.receive(hello);
  goOn();
}

/** @param {Uint8Array<ArrayBuffer>} content */
function publish(content) {
  // The page links only to the last one.
  URL.revokeObjectURL(download);
  return (download = URL.createObjectURL(
    new Blob([content], { type: "application/octet-stream" }),
  ));
}

/** @param {string} address */
async function fetchFile(address) {
  const response = await fetch(address);
  if (!response.ok) throw new Unreachable();
  return response.arrayBuffer();
}

/** After all that Python does. */
async function goOn() {
  steps.port2.postMessage(null);
  const now = await storage?.save();
  if (now && now !== state) {
    runner.storage_is((state = now));
    steps.port2.postMessage(null);
  }
}

/** @param {string | Parameters<typeof start>[0] | null} data An input, the start or the end. */
async function take(data) {
  if (typeof data === "string") {
    runner.receive(data);
    await goOn();
  } else if (data) {
    await start(data);
  } else {
    steps.port1.close();
    await storage?.save();
    close();
  }
}

/** @param {unknown} error */
function fail(error) {
  console.error(error);
  postMessage({ failed: error instanceof Unreachable ? "unreachable" : "broken" });
}

steps.port1.onmessage = () => runner.step() && goOn();
onmessage = ({ data }) => take(data).catch(fail);
