// What the page around the game offers to it.

import { build, element } from "./build.js";
import { laterParts } from "./later-parts.js";
import { forget, tableSettled } from "./picture.js";
import { dropSnapshot } from "./snapshot.js";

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
    forget,
  };
}

/**
 * Shows the failure panel, with a link to the position.
 *
 * @param {string} message
 * @param {string} link
 */
function fail(message, link) {
  // Whatever went wrong, the next start owes nothing to this one.
  dropSnapshot();
  const panel = /** @type {HTMLDialogElement} */ (element("failure"));
  element("failure-message").textContent = message;
  element("failure-link").setAttribute("href", link);
  element("failure-link").hidden = !link;
  element("failure-reload").onclick = () => location.reload();
  // Behind the panel there is only a table that no longer answers.
  panel.oncancel = (event) => event.preventDefault();
  // A browser lets a page refuse only the first Escape, or Android's Back, after each press.
  panel.onclose = () => panel.showModal();
  if (!panel.open) panel.showModal();
}
