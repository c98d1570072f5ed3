// Runs in <head>, before anything is painted. It is built for very old browsers, to which it must explain itself.

import { build } from "./build.js";
import { chooseLanguage } from "./language/translate.js";
import { keptLook, restoreLook } from "./return-visit/look.js";

const root = document.documentElement;
/** A module whose one type takes a vector. pygame is compiled with them, and some old processors have none. */
const USES_VECTORS = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 0x60, 1, 0x7b, 0];

root.lang = chooseLanguage(keptLook()?.attributes["data-language"] ?? "");
// Nothing is painted until first-words.js has run.
if (root.lang !== "en") root.setAttribute("data-untranslated", "");

if (location.protocol === "file:" && !build.oneFile) {
  // From disk a page may not fetch the files beside it, but the one-file edition needs none.
  location.replace(`spider.html${location.hash}`);
} else if (typeof WebAssembly !== "object") {
  root.setAttribute("data-unsupported", "no-wasm");
} else if (!isNewEnough()) {
  root.setAttribute("data-unsupported", "too-old");
} else if (!WebAssembly.validate(new Uint8Array(USES_VECTORS))) {
  root.setAttribute("data-unsupported", "no-vectors");
} else {
  root.setAttribute("data-supported", "");
  restoreLook();
}

/** Tries what came last to each of the oldest browsers in web/browserslist. */
function isNewEnough() {
  // Chrome 115 compiles more than 4 KB at once, as Python needs it to. This module is one long comment.
  const large = new Uint8Array(11 + 4224);
  large.set([0, 97, 115, 109, 1, 0, 0, 0, 0, 0x80, 0x21]);
  try {
    new WebAssembly.Module(large);
  } catch (_refused) {
    return false;
  }
  // Safari 16.4 brought DecompressionStream, and Firefox 121 :has().
  return "Tag" in WebAssembly && "DecompressionStream" in window && CSS.supports("selector(:has(*))");
}
