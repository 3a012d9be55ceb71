// What the build has written into the page about this release.

import { byId } from "../dom.js";

/**
 * @typedef {object} Release
 * @property {string} runtime The folder with Pyodide.
 * @property {number} bytes What the worker has to fetch, once it is unpacked.
 * @property {Record<string, Record<string, string>>} words By language.
 */

/** @type {Release} */
export const release = JSON.parse(byId("release").textContent);
