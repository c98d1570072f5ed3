// Records the last tap, drag or button press on the picture, and hands it to the game once that is ready.

import { element } from "../element.js";
import { keptLook } from "./look.js";
import { tableChecksum, windowSize } from "./picture.js";

/** @typedef {import("../../bridge/events.js").Emit} Emit */

const root = document.documentElement;
const CLICK_FOLLOWS_MS = 500;

/** @returns {(emit: Emit) => void} To be called when the game is ready. */
export function recordPresses() {
  const look = keptLook();
  // In a window of another size the cards are not quite where the picture has them.
  if (!root.hasAttribute("data-picture") || look?.size !== windowSize()) return () => {};

  const ring = element("loading-press");
  const listening = new AbortController();
  /** @type {Emit | undefined} */
  let game;
  /** @type {((emit: Emit) => void) | undefined} */
  let recorded;
  /** @type {PointerEvent | undefined} */
  let down;

  /** @type {<K extends keyof WindowEventMap>(name: K, listener: (event: WindowEventMap[K]) => void) => void} */
  const on = (name, listener) => addEventListener(name, listener, { signal: listening.signal });

  /** @type {(x: number, y: number) => void} */
  function acknowledge(x, y) {
    Object.assign(ring.style, { left: `${x}px`, top: `${y}px` });
    ring.hidden = false;
  }

  function carryOut() {
    if (!game || down) return;
    listening.abort();
    ring.hidden = true;
    if (look?.size === windowSize() && look.table === tableChecksum() && !document.querySelector("dialog[open]")) recorded?.(game);
  }

  // Buttons that end a game stay disabled: a press made long before must never do that.
  for (const button of document.querySelectorAll(".tool[data-action]:not([data-live])")) button.removeAttribute("disabled");
  on("click", ({ target }) => {
    const button = target instanceof Element && target.closest(".tool[data-action]:not([data-live])");
    if (game || !(button instanceof HTMLElement)) return;
    const { x, y, width, height } = button.getBoundingClientRect();
    acknowledge(x + width / 2, y + height / 2);
    recorded = (emit) => emit("action", button.dataset.action, button.dataset.value ?? "");
  });
  on("pointerdown", (event) => {
    if (down || event.button !== 0 || event.target !== element("loading-picture")) return;
    down = event;
    recorded = undefined;
    // The picture may be gone before the finger is lifted.
    root.setPointerCapture(event.pointerId);
    acknowledge(event.clientX, event.clientY);
  });
  on("pointermove", (event) => event.pointerId === down?.pointerId && acknowledge(event.clientX, event.clientY));
  on("pointerup", (up) => {
    const from = down;
    if (up.pointerId !== from?.pointerId) return;
    down = undefined;
    recorded = (emit) => press(emit, from, up);
    dropClick();
    carryOut();
  });
  on("pointercancel", (event) => {
    if (event.pointerId !== down?.pointerId) return;
    down = undefined;
    ring.hidden = true;
    carryOut();
  });
  return (emit) => {
    game = emit;
    carryOut();
  };
}

/** @type {(emit: Emit, down: PointerEvent, up: PointerEvent) => void} */
function press(emit, down, up) {
  const deck = element("deck");
  if (isOn(deck, down)) {
    if (isOn(deck, up)) emit("action", deck.dataset.action, "");
    return;
  }
  const { left, top } = element("touch-table").getBoundingClientRect();
  for (const [phase, { clientX, clientY }] of Object.entries({ down, move: up, up })) {
    emit("pointer", phase, down.pointerId, down.pointerType, clientX - left, clientY - top, "first");
  }
}

/** @type {(target: Element, event: PointerEvent) => boolean} */
function isOn(target, { clientX, clientY }) {
  const { left, top, right, bottom } = target.getBoundingClientRect();
  return clientX >= left && clientX <= right && clientY >= top && clientY <= bottom;
}

/** A finger's click comes a moment after its release, and by then may land on the real table. */
function dropClick() {
  const next = new AbortController();
  const options = { capture: true, signal: next.signal };
  addEventListener("click", (event) => event.detail && event.stopImmediatePropagation(), options);
  addEventListener("pointerdown", () => next.abort(), options);
  setTimeout(() => next.abort(), CLICK_FOLLOWS_MS);
}
