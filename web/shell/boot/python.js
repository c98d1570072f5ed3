// Starts Pyodide from parts that are already on their way, rather than letting it fetch them one after another.

import { canKeepSnapshot, dropSnapshot, keptSnapshot, setOnTrial } from "../return-visit/snapshot.js";
import { compile, runScript, skipParts, unzip } from "./download.js";
import { Damaged } from "./loading.js";
import { unpack } from "./packs.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

/**
 * Python with the game imported, and not yet started.
 *
 * @typedef {object} Python
 * @property {Pyodide} pyodide
 * @property {boolean} restored Whether it came out of the kept snapshot.
 * @property {Uint8Array<ArrayBuffer>} [snapshot] A new one, to keep once the game has proved to start from here.
 */

/** A snapshot holds all that is in these. */
const CODE_PARTS = ["library", "game"];

const globals = /** @type {any} */ (globalThis);
/** Pyodide wants its library as a zip. Ours is in an archive that imports more quickly, so it gets an empty one. */
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...new Array(18).fill(0)]);

/**
 * @param {Promise<unknown>} pictureShown The parts are fetched at once, but Python waits for this.
 * @returns {Promise<Python>}
 */
export function startPython(pictureShown) {
  // With stack switching, Pyodide leaks a little of its stack on every call from JavaScript.
  delete globals.WebAssembly.Suspending;
  delete globals.WebAssembly.promising;

  const wasm = compile("python");
  const script = runScript("runtime");
  const files = Promise.all([unzip("pygame"), unzip("data")]);

  /** @param {Uint8Array<ArrayBuffer>} snapshot */
  async function restore(snapshot) {
    skipParts(CODE_PARTS);
    await Promise.all([wasm, script, files, pictureShown]);
    // The trial begins as late as it can: a tab that is closed during it costs the snapshot.
    setOnTrial(true);
    try {
      const pyodide = await load(wasm, files, { _loadSnapshot: snapshot });
      performance.mark("python restored");
      return { pyodide, restored: true };
    } catch {
      await dropSnapshot();
      return startAfresh();
    }
  }

  async function startAfresh() {
    const packs = Promise.all([files, ...CODE_PARTS.map(unzip)]).then((each) => each.flat());
    const loaded = Promise.all([script, pictureShown]).then(() => load(wasm, packs, { _makeSnapshot: canKeepSnapshot }));
    const [pyodide] = await Promise.all([loaded, packs]);
    pyodide.pyimport("archives").prepare();
    return { pyodide, restored: false, snapshot: snapshotOf(pyodide) };
  }

  const started = keptSnapshot().then((snapshot) => (snapshot ? restore(snapshot) : startAfresh()));
  // Pyodide would log a failed download and then wait for ever, so the downloads are awaited beside it.
  return Promise.all([started, wasm, script, files]).then(([python]) => python);
}

/** @param {any} pyodide */
function snapshotOf(pyodide) {
  try {
    return canKeepSnapshot ? pyodide.makeMemorySnapshot() : undefined;
  } catch (error) {
    console.warn(error);
    return undefined;
  }
}

/**
 * @param {Promise<WebAssembly.Module>} wasm
 * @param {Promise<ArrayBuffer[]>} packs
 * @param {object} options
 * @returns {Promise<Pyodide>}
 */
function load(wasm, packs, options) {
  if (!globals.loadPyodide) return Promise.reject(new Damaged());
  const { fetch } = globals;
  const { instantiateStreaming, Module } = WebAssembly;
  return new Promise((resolve, reject) => {
    // Pyodide has no option for handing it the files, so for the moment these two stand in.
    globals.fetch = async (/** @type {URL} */ url, /** @type {object} */ init) =>
      /\/(python_stdlib\.zip|pyodide\.asm\.wasm)$/.test(String(url)) ? new Response(EMPTY_ZIP) : fetch(url, init);
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const module = await wasm;
      const instance = WebAssembly.instantiate(module, imports);
      instance.catch(reject);
      return { module, instance: await instance };
    };
    globals.WebAssembly.Module = reusingSmallModules(Module);
    globals
      .loadPyodide({
        ...options,
        indexURL: location.href.replace(/[^/]*([?#].*)?$/, ""),
        lockFileContents: globals.pyodideLock,
        env: { PYTHONPATH: "/game" },
        fsInit: async (/** @type {unknown} */ files) => {
          for (const pack of await packs) unpack(files, pack);
        },
      })
      .then(resolve, reject);
  }).finally(() => {
    globals.fetch = fetch;
    Object.assign(WebAssembly, { instantiateStreaming, Module });
  });
}

/**
 * Emscripten compiles a tiny module for each of hundreds of JavaScript functions, and most of them are alike.
 *
 * @param {typeof WebAssembly.Module} Module
 */
function reusingSmallModules(Module) {
  const compiled = new Map();
  return new Proxy(Module, {
    construct(_, [bytes]) {
      const key = bytes.length < 100 ? bytes.join() : bytes;
      if (!compiled.has(key)) compiled.set(key, new Module(bytes));
      return compiled.get(key);
    },
  });
}
