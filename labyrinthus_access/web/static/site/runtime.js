// Fetches Pyodide and the game's Python, and tells how far that has got.

/** @import { PyodideAPI } from "pyodide" */

/** Pyodide waits for ever if a download stalls, or its WebAssembly doesn't suit the browser. */
const SECONDS_OF_SILENCE = 120;
const UNPACK = `
import io, lzma, site, zipfile

def unpack(packed):
    archive = zipfile.ZipFile(io.BytesIO(lzma.decompress(packed.to_bytes())))
    archive.extractall(site.getsitepackages()[0])

unpack`;

export class Unreachable extends Error {}

/**
 * @param {string} runtime The address of Pyodide's folder.
 * @param {(bytes: number) => void} progress
 * @returns {Promise<PyodideAPI>}
 */
export function loadRuntime(runtime, progress) {
  return new Promise((resolve, reject) => {
    let [bytes, watchdog, downloads] = [0, 0, 0];
    const plainFetch = fetch;

    function watch() {
      clearTimeout(watchdog);
      watchdog = setTimeout(
        () => reject(downloads ? new Unreachable() : new Error("Python never started")),
        1000 * SECONDS_OF_SILENCE,
      );
    }

    /** @param {Response} response */
    async function count(response) {
      const reader = /** @type {ReadableStream<Uint8Array>} */ (response.body).getReader();
      for (let part = await reader.read(); !part.done; part = await reader.read()) {
        progress((bytes += part.value.length));
        watch();
      }
      downloads -= 1;
    }

    /** @returns {Promise<never>} Whatever waited for the file goes no further. */
    function giveUp() {
      reject(new Unreachable());
      return new Promise(() => {});
    }

    // Pyodide reports neither its progress nor a failure, so its requests are watched.
    self.fetch = async (address) => {
      downloads += 1;
      watch();
      const response = await plainFetch(address).catch(giveUp);
      if (!response.ok) return giveUp();
      count(response.clone()).catch(giveUp);
      return withRightType(response);
    };

    async function load() {
      const library = fetch(new URL("../game.bin", import.meta.url)).then((one) =>
        one.arrayBuffer(),
      );
      const [{ loadPyodide }, { default: createPyodideModule }] = await Promise.all([
        import(`${runtime}pyodide.js`),
        import(`${runtime}pyodide.asm.js`),
      ]).catch(giveUp);
      /** @type {PyodideAPI} */
      const pyodide = await loadPyodide({ indexURL: runtime, createPyodideModule });
      pyodide.runPython(UNPACK)(new Uint8Array(await library.catch(giveUp)));
      clearTimeout(watchdog);
      self.fetch = plainFetch;
      return pyodide;
    }

    load().then(resolve, reject);
  });
}

/**
 * Browsers compile WebAssembly only if it comes with its own type, which some hosts don't know.
 * @param {Response} response
 */
function withRightType(response) {
  const type = "application/wasm";
  if (!response.url.endsWith(".wasm") || response.headers.get("content-type") === type)
    return response;
  return new Response(response.body, { headers: { "content-type": type } });
}
