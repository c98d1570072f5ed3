// Starts Pyodide from parts that are already on their way, rather than letting it fetch them one after another.

import { Damaged } from "./loading.js";
import { unpack } from "./packs.js";
import { compile, runScript, unzip } from "./parts.js";

/** @typedef {import("pyodide").PyodideAPI} Pyodide */

const page = /** @type {any} */ (globalThis);
/** Pyodide wants its library as a zip. Ours is unpacked, which makes imports quicker, so it gets an empty one. */
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...new Array(18).fill(0)]);

/**
 * @param {Promise<unknown>} turn The parts are fetched at once, but Python waits for this.
 * @returns {Promise<Pyodide>}
 */
export function startPython(turn) {
  // With stack switching, Pyodide leaks a little of its stack on every call from JavaScript.
  delete page.WebAssembly.Suspending;
  delete page.WebAssembly.promising;

  const python = compile("python");
  const script = runScript("runtime");
  const packs = Promise.all([unzip("library"), unzip("pygame"), unzip("game")]);
  return new Promise((resolve, reject) => {
    // Pyodide would log any of these failures and then wait for ever.
    for (const part of [python, packs]) part.catch(reject);
    Promise.all([script, turn])
      .then(() => load(python, packs, reject))
      .then(resolve, reject);
  });
}

/**
 * @param {Promise<WebAssembly.Module>} python
 * @param {Promise<ArrayBuffer[]>} packs
 * @param {(error: unknown) => void} fail
 * @returns {Promise<Pyodide>}
 */
async function load(python, packs, fail) {
  if (!page.loadPyodide) throw new Damaged();
  const { fetch } = page;
  const { instantiateStreaming } = WebAssembly;
  // Pyodide has no option for handing it the files, so for the moment these two stand in.
  page.fetch = async () => new Response(EMPTY_ZIP);
  WebAssembly.instantiateStreaming = async (_response, imports) => {
    const module = await python;
    const instance = WebAssembly.instantiate(module, imports);
    instance.catch(fail);
    return { module, instance: await instance };
  };
  try {
    return await page.loadPyodide({
      indexURL: location.href.replace(/[^/]*([?#].*)?$/, ""),
      lockFileContents: page.pyodideLock,
      env: { PYTHONPATH: "/game" },
      fsInit: async (/** @type {unknown} */ files) => {
        for (const pack of await packs) unpack(files, pack);
      },
    });
  } finally {
    page.fetch = fetch;
    WebAssembly.instantiateStreaming = instantiateStreaming;
  }
}
