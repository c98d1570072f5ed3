// What the page around the game offers to it.

import { laterParts } from "./boot/later-parts.js";
import { build } from "./build.js";
import { fail } from "./failure/failure.js";
import { forgetPicture, tableSettled } from "./return-visit/picture.js";

/** @typedef {ReturnType<typeof createShell>} Shell */

/** @param {import("pyodide").PyodideAPI} pyodide */
export function createShell(pyodide) {
  const here = location.href.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return {
    ...laterParts(pyodide),
    /** The address of the results service; empty when there is none. */
    service: build.service,
    /** The address that shared links start with; empty when nobody else could open one. */
    publicUrl: location.protocol.startsWith("http") ? here : build.address,
    fail,
    tableSettled,
    forget: forgetPicture,
  };
}
