// The loading screen: true progress, and plain words when loading stalls or fails.

import { element } from "../element.js";

const STALL_MS = 15_000;

const screen = element("loading");
const bar = /** @type {HTMLProgressElement} */ (element("loading-progress"));
let stall = 0;

/** A failure whose message is fit for a player. */
class LoadError extends Error {}

export class Missing extends LoadError {
  message = words("missing");
}

export class Damaged extends LoadError {
  message = words("damaged");
}

/** After a damaged download the browser's cache holds the damage, so the next load of this tab goes past it. */
export const fetchAfresh = history.state === "afresh";
if (fetchAfresh) history.replaceState(null, "");

element("loading-retry").addEventListener("click", () => location.reload());

/** @param {number} share How much of the download has arrived, from 0 to 1. */
export function showProgress(share) {
  if (screen.hasAttribute("data-failed")) return;
  bar.value = share;
  element("loading-trouble").hidden = true;
  screen.toggleAttribute("data-trouble", false);
  clearTimeout(stall);
  if (share < 1) {
    stall = window.setTimeout(showTrouble, STALL_MS, words("stalled"));
  }
}

/** @param {unknown} error */
export function showLoadFailure(error) {
  console.error(error);
  clearTimeout(stall);
  screen.toggleAttribute("data-failed", true);
  if (!(error instanceof Missing)) history.replaceState("afresh", "");
  const lastLine = String(error).trim().split("\n").pop() ?? "";
  showTrouble(error instanceof LoadError ? error.message : words("failed").replace("{cause}", () => lastLine));
}

/** @param {string} name One of the messages in loading.html. */
function words(name) {
  return element(`loading-if-${name}`).textContent ?? "";
}

/** @param {string} cause */
function showTrouble(cause) {
  element("loading-trouble").hidden = false;
  screen.toggleAttribute("data-trouble", true);
  element("loading-cause").textContent = cause;
}
