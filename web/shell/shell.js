// What the page around the game offers to it.

import { build, element } from "./build.js";
import { unpack } from "./packs.js";
import { unzip } from "./parts.js";
import { forget, tableSettled } from "./picture.js";

/**
 * @typedef {object} Shell
 * @property {string} service The address of the results service; empty when there is none.
 * @property {string} publicUrl The address that shared links start with; empty when nobody else could open one.
 * @property {(name: string) => Promise<boolean>} loadPart Gives Python a part's files; false if they did not arrive.
 * @property {(message: string, link: string) => void} fail Shows the failure panel, with a link to the position.
 * @property {() => void} tableSettled The table has come to rest looking different.
 * @property {() => void} forget Drops what was kept for a return visit.
 */

/**
 * @param {Promise<import("pyodide").PyodideAPI>} python
 * @returns {Shell}
 */
export function createShell(python) {
  const here = location.href.replace(/[?#].*/, "").replace(/\/index\.html$/, "/");
  return {
    service: build.service,
    publicUrl: location.protocol.startsWith("http") ? here : build.address,
    loadPart: (name) =>
      Promise.all([python, unzip(name)])
        .then(([pyodide, pack]) => unpack(pyodide.FS, pack))
        .then(
          () => true,
          () => false,
        ),
    fail,
    tableSettled,
    forget,
  };
}

/**
 * @param {string} message
 * @param {string} link
 */
function fail(message, link) {
  const panel = /** @type {HTMLDialogElement} */ (element("failure"));
  element("failure-message").textContent = message;
  element("failure-link").setAttribute("href", link);
  element("failure-link").hidden = !link;
  element("failure-reload").onclick = () => location.reload();
  // Behind the panel there is only a table that no longer answers.
  panel.oncancel = (event) => event.preventDefault();
  if (!panel.open) panel.showModal();
}
