// The parts that the first move does not wait for.

import { build } from "./build.js";
import { unpack } from "./packs.js";
import { unzip } from "./parts.js";

/** @type {Map<string, Promise<ArrayBuffer>>} */
const coming = new Map();
/** @type {Set<string>} */
const added = new Set();

/**
 * Starts a download, or joins the one under way. After a failure it starts afresh.
 *
 * @param {string} name
 */
export function fetchPart(name) {
  const pack = coming.get(name) ?? unzip(name);
  coming.set(name, pack);
  pack.catch(() => coming.delete(name));
  return pack;
}

/** @param {import("pyodide").PyodideAPI} pyodide */
export function laterParts(pyodide) {
  /** @type {(name: string, pack: ArrayBuffer) => void} */
  function add(name, pack) {
    if (!added.has(name)) unpack(pyodide.FS, pack);
    added.add(name);
  }
  return {
    /** @type {(name: string) => boolean} */
    hasPart: (name) => added.has(name),
    /** @type {(name: string) => Promise<boolean>} Gives Python a part's files; false if they did not arrive. */
    loadPart: (name) =>
      fetchPart(name)
        .then((pack) => add(name, pack))
        .then(
          () => true,
          () => added.has(name),
        ),
    /** @type {(name: string, pack: Uint8Array<ArrayBuffer>) => void} */
    addPart: (name, pack) => add(name, pack.buffer),
    downloadNow,
  };
}

/**
 * Stops the page until the part is here, still gzipped: see builder/browser/archives.py.
 *
 * @param {string} name
 */
function downloadNow(name) {
  const request = new XMLHttpRequest();
  request.open("GET", build.parts[name].url, false);
  // A request that waits can only give text, and in this encoding each character is a byte.
  request.overrideMimeType("text/plain; charset=x-user-defined");
  request.send();
  if (request.status !== 200) throw new Error("Part of the game could not be downloaded.");
  return Uint8Array.from(request.responseText, (character) => character.charCodeAt(0));
}
