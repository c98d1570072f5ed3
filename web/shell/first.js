// Runs in <head>, before anything is painted. It is built for very old browsers, to which it must explain itself.

import { build } from "./build.js";
import { restoreLook } from "./look.js";

const root = document.documentElement;

if (location.protocol === "file:" && !build.oneFile) {
  // From disk a page may not fetch the files beside it, but the one-file edition needs none.
  location.replace(`spider.html${location.hash}`);
} else if (typeof WebAssembly !== "object") {
  root.setAttribute("data-unsupported", "no-wasm");
} else if (!("Tag" in WebAssembly && "DecompressionStream" in window && "HTMLDialogElement" in window)) {
  root.setAttribute("data-unsupported", "too-old");
} else {
  root.setAttribute("data-supported", "");
  restoreLook();
}
