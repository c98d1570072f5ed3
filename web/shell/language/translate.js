// Chooses a language, and puts words in the places that builder/languages/markup.py has numbered.
// Very old browsers run this too, so that they are turned away in the player's language.

import { build } from "../build.js";

export const LANGUAGE_PART = "language-";

const TAGS = Object.keys(build.parts)
  .filter((name) => name.startsWith(LANGUAGE_PART))
  .map((name) => name.slice(LANGUAGE_PART.length));

/** @param {string | null} setting Unless it names a language of the game, the browser's preferences choose. */
export function chooseLanguage(setting) {
  const base = (/** @type {string} */ tag) => tag.toLowerCase().split("-")[0];
  const wanted = [setting || ""].concat(navigator.languages || [], navigator.language || "");
  const offered = wanted.map((each) => TAGS.find((tag) => tag === each) || TAGS.find((tag) => base(tag) === base(each)));
  return offered.find(Boolean) || "en";
}

/**
 * @param {string} tag
 * @param {string[]} words By number. Places past its end stay as they are.
 */
export function translate(tag, words) {
  const comments = document.createNodeIterator(document.body, NodeFilter.SHOW_COMMENT);
  for (let start = comments.nextNode(); start; start = comments.nextNode()) {
    const text = words[Number(start.nodeValue)];
    if (text !== undefined) replaceAfter(/** @type {Comment} */ (start), text);
  }
  for (const element of Array.from(document.querySelectorAll("[data-words]"))) {
    for (const place of (element.getAttribute("data-words") || "").split(" ")) {
      const [name, number] = place.split(":");
      const text = words[Number(number)];
      if (text === undefined) continue;
      if (name === "text") element.textContent = text;
      else element.setAttribute(name, text);
    }
  }
  const manifest = document.querySelector("link[rel=manifest]");
  if (manifest) manifest.setAttribute("href", tag === "en" ? "manifest.webmanifest" : `manifest-${tag}.webmanifest`);
  document.documentElement.lang = tag;
  document.documentElement.removeAttribute("data-untranslated");
}

/**
 * Up to the comment that ends the message. Its emphasis is the only markup that a message can hold.
 *
 * @param {Comment} start
 * @param {string} text
 */
function replaceAfter(start, text) {
  while (start.nextSibling && start.nextSibling.nodeType !== Node.COMMENT_NODE) start.nextSibling.remove();
  const pieces = text.split(/<(b|i|em|strong|kbd|code)>(.*?)<\/\1>/);
  const nodes = pieces.map((piece, at) => {
    if (at % 3 === 1) return Object.assign(document.createElement(piece), { textContent: pieces[at + 1] });
    return at % 3 ? "" : piece;
  });
  start.after(...nodes.filter(Boolean));
}
