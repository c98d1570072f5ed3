// Forwards to Python just the events that the game uses. The browser keeps all the rest.

import { latestPress } from "./presses.js";

/** @typedef {(name: string, ...details: unknown[]) => unknown} Emit */

export const MOST_FILE_BYTES = 20_000_000;

/** @param {Emit} emit */
export function listen(emit) {
  listenToTable(emit);
  listenToControls(emit);
  listenToKeys(emit);
  listenToWindow(emit);
}

/** @param {Emit} emit */
function listenToTable(emit) {
  const table = /** @type {HTMLElement} */ (document.getElementById("touch-table"));
  let corner = table.getBoundingClientRect();
  let pressed = false;
  /** @type {(phase: string, event: PointerEvent) => unknown} */
  const send = (phase, { pointerId, pointerType, clientX, clientY }) =>
    emit("pointer", phase, pointerId, pointerType, clientX - corner.left, clientY - corner.top, latestPress());

  table.addEventListener("pointerdown", (event) => {
    // A screen reader's press has the ID -1, and arrives as the click below. On iOS a finger can have any other.
    pressed = event.pointerId !== -1 && event.isTrusted;
    if (!pressed || event.button !== 0 || /** @type {Element} */ (event.target).id === "deck") return;
    corner = table.getBoundingClientRect();
    table.setPointerCapture(event.pointerId);
    send("down", event);
  });
  table.addEventListener("pointermove", (event) => {
    if (table.hasPointerCapture(event.pointerId)) send("move", event);
  });
  table.addEventListener("pointerup", (event) => send("up", event));
  table.addEventListener("pointercancel", (event) => send("cancel", event));
  table.addEventListener("lostpointercapture", (event) => event.target === table && send("cancel", event));
  table.addEventListener("contextmenu", (event) => event.preventDefault());
  table.addEventListener("click", (event) => {
    const target = /** @type {Element} */ (event.target);
    const column = target.closest("[data-column]")?.getAttribute("data-column");
    if (column && !(pressed && event.detail)) emit("activate", Number(column), Number(target.getAttribute("data-size")));
    pressed = false;
  });
}

/** @param {Emit} emit */
function listenToControls(emit) {
  document.addEventListener("click", (event) => {
    const control = /** @type {Element} */ (event.target).closest("[data-action]");
    if (!(control instanceof HTMLElement)) return;
    emit("action", control.dataset.action, control.dataset.value ?? "");
  });
  document.addEventListener("held", ({ target }) => target instanceof HTMLElement && emit("action", target.dataset.action, "held"));
  document.addEventListener("input", async (event) => {
    const input = /** @type {HTMLInputElement} */ (event.target);
    const action = input.dataset.input;
    if (!action) return;
    if (input.type === "file") {
      const file = input.files?.[0];
      // One byte too many is enough for Python to refuse it.
      const bytes = await file?.slice(0, MOST_FILE_BYTES + 1).arrayBuffer().catch(() => new ArrayBuffer(0));
      input.value = "";
      if (bytes) emit("file", bytes);
    } else {
      const value = input.type === "checkbox" && !input.checked ? "off" : input.value;
      emit("action", action, input.name ? `${input.name}=${value}` : value);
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

/** @param {Emit} emit */
function listenToKeys(emit) {
  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    // The key that starts an input method's composition is told only by this code.
    const isComposing = event.isComposing || event.keyCode === 229 || event.key === "Process";
    if (event.altKey || isComposing || document.querySelector("dialog[open]")) return;
    const zone = target.closest("[data-column]")?.getAttribute("data-column") ?? (target === document.body ? "page" : target.id);
    const chord = event.ctrlKey || event.metaKey;
    if (emit("key", event.key ?? "", event.code ?? "", zone, chord, event.shiftKey, event.repeat)) event.preventDefault();
  });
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
  addEventListener("pageshow", (event) => event.persisted && emit("visible", true));
  addEventListener("blur", () => emit("blur"));
  addEventListener("online", () => emit("online"));
  addEventListener("hashchange", () => emit("link"));
  addEventListener("storage", (event) => emit("storage", event.key ?? ""));
}
