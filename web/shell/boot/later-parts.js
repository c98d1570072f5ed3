// The parts that the first move does not wait for: the solver, the court cards, the puzzles and the languages.

import { build } from "../build.js";
import { FIRST_PARTS, unzip } from "./download.js";
import { unpack } from "./packs.js";

/** @type {Map<string, Promise<ArrayBuffer>>} Those that have arrived or are on their way. */
const downloads = new Map();

/**
 * Starts a download, or joins the one under way. After a failure it starts afresh.
 *
 * @param {string} name
 */
export function fetchPart(name) {
  const download = downloads.get(name) ?? unzip(name);
  downloads.set(name, download);
  download.catch(() => downloads.delete(name));
  return download;
}

/** An update removes this version's files from the site and from the device, so a tab gets them all while it can. */
export function fetchLaterParts() {
  const names = Object.keys(build.parts).filter((name) => !FIRST_PARTS.includes(name));
  return Promise.allSettled(names.map(fetchPart));
}

/** @param {import("pyodide").PyodideAPI} pyodide */
export function laterParts(pyodide) {
  /** @type {Set<string>} */
  const unpacked = new Set();
  return {
    /** @param {string} name */
    hasPart: (name) => unpacked.has(name),
    /**
     * Gives Python a part's files, and resolves with whether they arrived.
     *
     * @param {string} name
     */
    async loadPart(name) {
      const pack = await fetchPart(name).catch(() => undefined);
      if (!pack) return false;
      if (!unpacked.has(name)) unpack(pyodide.FS, pack);
      unpacked.add(name);
      return true;
    },
  };
}
