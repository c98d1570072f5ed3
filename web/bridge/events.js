// Forwards to Python just the events that the game uses. The browser keeps all the rest.

import { listenToTable } from "./table.js";

/** @typedef {(name: string, ...details: unknown[]) => unknown} Emit */

export const MOST_FILE_BYTES = 50_000_000;

/** @param {Emit} emit */
export function listen(emit) {
  listenToTable(emit);
  listenToControls(emit);
  listenToDrops(emit);
  listenToKeys(emit);
  listenToWindow(emit);
}

/** @param {Emit} emit */
function listenToControls(emit) {
  document.addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest("[data-action]");
    if (!(control instanceof HTMLElement)) return;
    emit("action", control.dataset.action, control.dataset.value ?? "");
  });
  document.addEventListener("held", ({ target }) => {
    if (target instanceof HTMLElement) emit("action", target.dataset.action, "held");
  });
  document.addEventListener("input", async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const action = input.dataset.input;
    if (!action) return;
    if (input.type === "file") {
      await sendFile(emit, input.files?.[0]);
      input.value = "";
    } else {
      const value = input.type === "checkbox" && !input.checked ? "off" : input.value;
      emit("action", action, input.name ? `${input.name}=${value}` : value);
      // A choice such as large print can push its own control out of view.
      input.scrollIntoView({ block: "nearest" });
    }
  });
  document.addEventListener("submit", (event) => {
    const form = /** @type {HTMLFormElement} */ (event.target);
    event.preventDefault();
    if (form.dataset.submit) emit("action", form.dataset.submit, JSON.stringify(Object.fromEntries(new FormData(form))));
  });
  // Python opens dialogs while it is answering, and must have finished before it is told.
  for (const name of ["opened", "close"]) document.addEventListener(name, () => queueMicrotask(() => emit("dialog")), true);
}

/**
 * Without this, the browser would leave the game to show the file.
 * @param {Emit} emit
 */
function listenToDrops(emit) {
  document.addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files")) event.preventDefault();
  });
  document.addEventListener("drop", async (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    await sendFile(emit, file);
  });
}

/**
 * @param {Emit} emit
 * @param {File | undefined} file
 */
async function sendFile(emit, file) {
  // One byte too many is enough for Python to refuse it.
  const bytes = await file?.slice(0, MOST_FILE_BYTES + 1).arrayBuffer().catch(() => new ArrayBuffer(0));
  if (bytes) emit("file", bytes);
}

/** @param {Emit} emit */
function listenToKeys(emit) {
  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    // The key that starts an input method's composition is told only by this code.
    const isComposing = event.isComposing || event.keyCode === 229 || event.key === "Process";
    if (event.altKey || isComposing || document.querySelector("dialog[open]")) return;
    const chord = event.ctrlKey || event.metaKey;
    if (emit("key", event.key ?? "", event.code ?? "", zoneOf(target), chord, event.shiftKey, event.repeat)) event.preventDefault();
  });
}

/**
 * Where the focus is: a column's number, "page" when it is nowhere, or else the element's ID.
 * @param {Element} focused
 */
function zoneOf(focused) {
  if (focused === document.body) return "page";
  return focused.closest("[data-column]")?.getAttribute("data-column") ?? focused.id;
}

/** @param {Emit} emit */
function listenToWindow(emit) {
  const canvas = /** @type {HTMLElement} */ (document.getElementById("canvas"));
  new ResizeObserver(() => emit("resize")).observe(canvas);
  // Moving to another screen changes the pixel ratio and nothing else.
  const watchRatio = () => {
    const changed = () => {
      emit("resize");
      watchRatio();
    };
    matchMedia(`(resolution: ${devicePixelRatio}dppx)`).addEventListener("change", changed, { once: true });
  };
  watchRatio();
  for (const query of ["(prefers-reduced-motion: reduce)", "(prefers-contrast: more)", "(forced-colors: active)"]) {
    matchMedia(query).addEventListener("change", () => emit("preferences"));
  }
  addEventListener("languagechange", () => emit("preferences"));
  canvas.addEventListener("contextrestored", () => emit("repaint"));
  document.addEventListener("visibilitychange", () => emit("visible", !document.hidden));
  addEventListener("pagehide", () => emit("visible", false));
  addEventListener("pageshow", (event) => {
    if (event.persisted) emit("visible", true);
  });
  addEventListener("blur", () => emit("blur"));
  addEventListener("online", () => emit("online"));
  addEventListener("hashchange", () => emit("link"));
  addEventListener("storage", (event) => emit("storage", event.key ?? ""));
}
