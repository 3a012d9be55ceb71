// Keeps the game's folder, which Python has in memory, in the browser's database.
//
// Emscripten's own IDBFS would compare every file after every move, would not tell of a full disk
// when it saves by itself, and has a layout that isn't ours to keep. docs/files.md has this one.

/** @import { PyodideAPI } from "pyodide" */

/**
 * @typedef {{content: Uint8Array | null, changed: number}} Entry A folder has no content.
 * @typedef {"working" | "refused" | "full"} State
 */

export const HOME = "/home/labyrinthus";
const DATABASE = "labyrinthus-access";
const FORMAT = 1;
const FILES = "files";
const WRITING = 0b11;
/** Some browsers never answer when storage is off. */
const SECONDS_TO_OPEN = 10;

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function answer(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE, FORMAT);
    request.onupgradeneeded = () => request.result.createObjectStore(FILES);
    answer(request).then(resolve, reject);
    setTimeout(reject, 1000 * SECONDS_TO_OPEN);
  });
}

export class Storage {
  /** @type {IDBDatabase | null} */
  #database = null;
  /** Nothing is written unless all was read, or an empty folder could replace a full one. */
  #loaded = false;
  /** @type {Set<string>} Paths within the folder. */
  #changed = new Set();
  /** @type {Promise<State>} */
  #saving = Promise.resolve("refused");
  #files;

  /** @param {PyodideAPI["FS"]} files */
  constructor(files) {
    this.#files = files;
  }

  /** Fills the folder, and then notes what changes in it. */
  async load() {
    const files = this.#files;
    files.mkdirTree(HOME);
    try {
      this.#database = await openDatabase();
      const store = this.#database.transaction(FILES).objectStore(FILES);
      const [names, entries] = await Promise.all([
        answer(store.getAllKeys()),
        answer(store.getAll()),
      ]);
      names.forEach((name, at) => this.#restore(`${HOME}/${name}`, entries[at]));
      [this.#loaded, this.#saving] = [true, Promise.resolve("working")];
    } catch {
      return;
    }
    /** @param {string} path */
    const note = (path) =>
      path.startsWith(`${HOME}/`) && this.#changed.add(path.slice(HOME.length + 1));
    Object.assign(Object(files).trackingDelegate, {
      /** @type {(path: string, flags: number) => unknown} */
      onOpenFile: (path, flags) => flags & WRITING && note(path),
      /** @type {(from: string, to: string) => unknown} */
      onMovePath: (from, to) => [from, to].forEach(note),
      onMakeDirectory: note,
      onDeletePath: note,
    });
  }

  /** Writes what has changed, all of it or nothing. What fails is tried again the next time. */
  save() {
    if (this.#loaded)
      this.#saving = this.#saving.then((state) => (this.#changed.size ? this.#write() : state));
    return this.#saving;
  }

  /** @returns {Promise<State>} */
  async #write() {
    const names = [...this.#changed];
    this.#changed.clear();
    /** @type {IDBTransaction | undefined} */
    let unfinished;
    try {
      this.#database ??= await openDatabase();
      const transaction = (unfinished = this.#database.transaction(FILES, "readwrite"));
      const ended = new Promise(
        (resolve) => (transaction.oncomplete = transaction.onabort = resolve),
      );
      const store = transaction.objectStore(FILES);
      for (const name of names) {
        store.delete(name);
        store.delete(IDBKeyRange.bound(`${name}/`, `${name}0`, false, true));
        this.#put(store, name);
      }
      unfinished = undefined;
      transaction.commit();
      if ((await ended).type === "abort") throw transaction.error;
      return "working";
    } catch (error) {
      unfinished?.abort();
      for (const name of names) this.#changed.add(name);
      // A phone may close the database of a page that is out of sight.
      this.#database?.close();
      this.#database = null;
      return Object(error).name === "QuotaExceededError" ? "full" : "refused";
    }
  }

  /**
   * @param {IDBObjectStore} store
   * @param {string} name
   */
  #put(store, name) {
    const [files, path] = [this.#files, `${HOME}/${name}`];
    if (!files.analyzePath(path).exists) return;
    const { mode, mtime } = files.stat(path);
    const content = files.isDir(mode) ? null : files.readFile(path);
    store.put({ content, changed: mtime.getTime() }, name);
    for (const inner of content ? [] : files.readdir(path))
      if (inner !== "." && inner !== "..") this.#put(store, `${name}/${inner}`);
  }

  /**
   * @param {string} path
   * @param {Entry} entry
   */
  #restore(path, { content, changed }) {
    this.#files.mkdirTree(content ? path.slice(0, path.lastIndexOf("/")) : path);
    if (content) this.#files.writeFile(path, content);
    this.#files.utime(path, changed, changed);
  }
}
