// The HTML around the table, reached by selector.

import { catchBack } from "./back.js";
import { showOnly } from "./early.js";

const root = document.documentElement;

/** @param {string} selector */
function find(selector) {
  const element = document.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLInputElement} */ (element);
}

/**
 * @param {HTMLElement} element
 * @param {string} box Left, top, width and height in CSS pixels.
 */
function place(element, box) {
  const [left, top, width, height] = box.split(" ").map((length) => `${length}px`);
  Object.assign(element.style, { left, top, width, height });
}

export const page = {
  showOnly,
  catchBack,
  currentDialog: () => document.querySelector("dialog[open]")?.id ?? "",
  isHidden: () => document.hidden,
  /** @type {(selector: string, text: string) => void} */
  setText(selector, text) {
    find(selector).textContent = text;
  },
  /** @type {(selector: string, markup: string) => void} */
  setHtml(selector, markup) {
    const element = find(selector);
    element.innerHTML = markup;
    // The content security policy allows no style attribute.
    for (const child of element.querySelectorAll("[data-box]")) {
      place(/** @type {HTMLElement} */ (child), child.getAttribute("data-box") ?? "");
    }
  },
  /** @type {(selector: string, name: string, value?: string) => void} On all that match. No value removes it. */
  setAttribute(selector, name, value) {
    for (const element of document.querySelectorAll(selector)) {
      if (value === undefined) element.removeAttribute(name);
      else element.setAttribute(name, value);
    }
  },
  /** @type {(selector: string, box: string) => void} */
  place: (selector, box) => place(find(selector), box),
  /** @type {(selector: string) => void} */
  focus: (selector) => find(selector).focus(),
  /** @type {(selector: string) => boolean} */
  hasFocus: (selector) => Boolean(document.activeElement?.closest(selector)),
  /** @type {(selector: string, value: string) => void} */
  setValue(selector, value) {
    for (const input of /** @type {NodeListOf<HTMLInputElement>} */ (document.querySelectorAll(selector))) {
      if (input.type === "checkbox" || input.type === "radio") input.checked = input.value === value;
      else input.value = value;
    }
  },
  /** @type {(name: string) => string} */
  variable: (name) => getComputedStyle(root).getPropertyValue(name).trim(),
  /** @type {(name: string, value: string) => void} */
  setVariable: (name, value) => root.style.setProperty(name, value),
  /** @type {(query: string) => boolean} */
  prefers: (query) => matchMedia(query).matches,
  /** Takes the link out of the address, so that a reload returns to the game and not to the link. */
  takeHash() {
    const { hash } = location;
    if (hash) history.replaceState(null, "", location.href.slice(0, -hash.length));
    return hash;
  },
};
