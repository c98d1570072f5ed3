// Forwards presses on the table. A real pointer's go by where they are, and a screen reader's by what they are on.

import { latestPress } from "./presses.js";
import { isImitatedPress, isPointerlessClick, isVoiceOverTouch } from "./screen-readers.js";

/** How far from an element's centre a press that is aimed at it may land, after rounding. */
const CENTRE_PIXELS = 1.5;

/** @param {import("./events.js").Emit} emit */
export function listenToTable(emit) {
  const table = /** @type {HTMLElement} */ (document.getElementById("touch-table"));
  let corner = table.getBoundingClientRect();
  /** @type {Element | null} What a screen reader has pressed, until its click comes. */
  let readersTarget = null;

  /** @type {(phase: string, event: PointerEvent) => unknown} */
  const send = (phase, { pointerId, pointerType, clientX, clientY }) =>
    emit("pointer", phase, pointerId, pointerType, clientX - corner.left, clientY - corner.top, latestPress());

  table.addEventListener("pointerdown", (event) => {
    readersTarget = null;
    if (event.button !== 0 || isOnDeck(event)) return;
    if (captureRealPointer(table, event)) {
      corner = table.getBoundingClientRect();
      send("down", event);
    } else {
      readersTarget = aimedAt(event);
    }
  });
  table.addEventListener("pointermove", (event) => {
    if (table.hasPointerCapture(event.pointerId)) send("move", event);
  });
  table.addEventListener("pointerup", (event) => send("up", event));
  table.addEventListener("pointercancel", (event) => send("cancel", event));
  table.addEventListener("lostpointercapture", (event) => {
    if (event.target === table) send("cancel", event);
  });
  table.addEventListener("click", (event) => {
    const target = isPointerlessClick(event) ? /** @type {Element} */ (event.target) : readersTarget;
    readersTarget = null;
    const column = target?.closest("[data-column]")?.getAttribute("data-column");
    if (target && column) emit("activate", Number(column), Number(target.getAttribute("data-size") ?? 0));
  });
  table.addEventListener("contextmenu", (event) => event.preventDefault());
  table.addEventListener("touchmove", preventFling, { passive: false });
}

/**
 * False for a screen reader's press. Chromium's looks just like a mouse's, but no button is really down, so the
 * capture does not take.
 * @param {Element} table
 * @param {PointerEvent} press
 */
function captureRealPointer(table, press) {
  if (isImitatedPress(press)) return false;
  table.setPointerCapture(press.pointerId);
  return table.hasPointerCapture(press.pointerId);
}

/**
 * The element that a screen reader means. VoiceOver touches the screen at its centre, and a card may lie over the
 * centre of a column.
 * @param {PointerEvent} press
 */
function aimedAt(press) {
  const target = /** @type {Element} */ (press.target);
  const column = target.closest("[data-column]");
  if (!column || !isVoiceOverTouch(press)) return target;
  const { x, y, width, height } = column.getBoundingClientRect();
  const offCentre = Math.hypot(x + width / 2 - press.clientX, y + height / 2 - press.clientY);
  return offCentre < CENTRE_PIXELS ? column : target;
}

/**
 * Chromium takes a quick drag for a fling, although nothing scrolls, and then spends the next tap on stopping it.
 * Two fingers still zoom, and a shaky tap on the deck still makes its click.
 * @param {TouchEvent} event
 */
function preventFling(event) {
  if (event.cancelable && event.touches.length === 1 && !isOnDeck(event)) event.preventDefault();
}

/**
 * The deck is an ordinary button.
 * @param {Event} event
 */
function isOnDeck(event) {
  return /** @type {Element} */ (event.target).id === "deck";
}
