// The attributes of <html> that the player's settings decide, kept so that a return visit starts out looking right.

import { PICTURE_PATH } from "./picture-address.js";

const KEY = "spider-solitaire:look";
const VERSION = 1;
const ATTRIBUTES = ["data-table", "data-back", "data-contrast", "data-hand", "data-language", "data-large-print", "data-motion", "data-score-hidden"];

/**
 * @typedef {object} Look
 * @property {number} version
 * @property {Record<string, string | null>} attributes
 * @property {string} picture The shape of the window in the kept picture; empty while that is out of date.
 * @property {string} [table] Tells the pictured cards from any others.
 * @property {string} [size] The window's exact size in the picture.
 */

/** @returns {Look | undefined} */
export function keptLook() {
  try {
    const look = JSON.parse(localStorage.getItem(KEY) || "{}");
    if (look.version === VERSION && look.attributes) return look;
  } catch (_unreadable) {
    // The game sets the same attributes a moment later.
  }
  return undefined;
}

/** @param {Omit<Look, "version" | "attributes">} picture */
export function keepLook(picture) {
  /** @type {Look} */
  const look = { version: VERSION, attributes: {}, ...picture };
  ATTRIBUTES.forEach((name) => {
    look.attributes[name] = document.documentElement.getAttribute(name);
  });
  try {
    localStorage.setItem(KEY, JSON.stringify(look));
  } catch (_refused) {
    forgetLook();
  }
}

export function forgetLook() {
  try {
    localStorage.removeItem(KEY);
  } catch (_refused) {
    // Storage is off, so nothing was kept.
  }
}

export function restoreLook() {
  const look = keptLook();
  ATTRIBUTES.forEach((name) => {
    const value = look?.attributes[name];
    if (typeof value === "string") document.documentElement.setAttribute(name, value);
  });
  // A link may open some other table.
  if (look?.picture === windowShape() && !location.hash && navigator.serviceWorker?.controller) {
    document.documentElement.setAttribute("data-picture", "");
    document.head.append(Object.assign(new Image(), { id: "loading-picture", alt: "", draggable: false, src: PICTURE_PATH }));
  }
}

/** A picture fits only a window of about the shape it was taken in. */
export function windowShape() {
  return (innerWidth / innerHeight).toFixed(1);
}
