// The panel that stands in for the game after an exception.

import { element } from "../element.js";
import { dropSnapshot } from "../return-visit/snapshot.js";

/**
 * Shows the failure panel, with a link to the position.
 *
 * @param {string} message
 * @param {string} link
 */
export function fail(message, link) {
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
