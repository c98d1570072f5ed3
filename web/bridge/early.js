// What works before Python is up: opening and closing dialogs, so that the help can be read while the game loads.

import { watchPresses } from "./presses.js";

/** @param {string} id An empty one closes them all. */
export function showOnly(id) {
  for (const dialog of document.querySelectorAll("dialog")) {
    if (dialog.classList.contains("sheet") && dialog.id !== id) dialog.close();
  }
  const wanted = document.getElementById(id);
  if (wanted instanceof HTMLDialogElement && !wanted.open) {
    wanted.showModal();
    wanted.querySelector(".sheet-body")?.scrollTo(0, 0);
    wanted.dispatchEvent(new Event("opened"));
  }
}

export function startEarly() {
  watchPresses();
  /** @type {EventTarget | null} */
  let pressed = null;
  document.addEventListener("pointerdown", (event) => {
    pressed = event.target;
  });
  document.addEventListener("click", ({ target }) => {
    if (!(target instanceof Element)) return;
    const opener = target.closest("[data-open]");
    if (opener) showOnly(opener.getAttribute("data-open") ?? "");
    // A sheet's content covers it, so a press on the sheet itself is a press on its backdrop.
    else if (target.closest("[data-close]") || (target === pressed && target.matches(".sheet:not([closedby=none])"))) showOnly("");
  });
}
