// Keeps the second half of a double press from landing on whatever the first half uncovered, and from repeating a
// button that should act once. It also repeats a button that is held. It sees every press before anything else does.

import { isImitatedPress, isPointerlessClick } from "./screen-readers.js";

// Two taps of a finger or a pen are a double press if they are this close. The system counts a mouse's clicks itself.
const DOUBLE_MS = 300;
const DOUBLE_PIXELS = 24;
const HOLD_MS = 450;
const REPEAT_MS = 120;

/**
 * A press is the `first` of a series, or follows it quickly: `again` on the same thing, or `stray` on something else.
 * @typedef {"first" | "again" | "stray"} Press
 */

/** @type {Press} */
let press = "first";
/** @type {unknown} What the first press of the series was on. */
let firstTarget;
let pressesInSeries = 0;
let lastRelease = { x: 0, y: 0, time: -DOUBLE_MS };
let isByMouse = false;
let holdTimer = 0;
let wasHeld = false;

export const latestPress = () => press;

export function watchPresses() {
  /** @type {<K extends keyof WindowEventMap>(name: K, listener: (event: WindowEventMap[K]) => void) => void} */
  const before = (name, listener) => addEventListener(name, listener, { capture: true });
  before("pointerdown", (event) => {
    isByMouse = event.pointerType === "mouse";
    if (!isByMouse) notePress(event, followsLastTap(event) ? pressesInSeries + 1 : 1);
    repeatWhileHeld(event);
  });
  before("mousedown", (event) => {
    // Only a mouse event knows how many clicks in a row this is.
    if (isByMouse) notePress(event, Math.max(1, event.detail));
  });
  before("pointerup", (event) => {
    lastRelease = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    stopRepeating();
  });
  before("pointercancel", stopRepeating);
  before("pointerout", (event) => {
    if (controlAt(event.target) !== controlAt(event.relatedTarget)) stopRepeating();
  });
  addEventListener("blur", stopRepeating);
  before("contextmenu", (event) => {
    if (controlAt(event.target)?.matches("[data-repeats]")) event.preventDefault();
  });
  before("click", (event) => {
    if (isUnwanted(event)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    press = "first";
    wasHeld = false;
  });
}

/** @param {EventTarget | null} target */
function controlAt(target) {
  const element = target instanceof Element ? target : document.body;
  return element.closest("label") ?? element.closest("button, a, summary, select, input, textarea, #touch-table");
}

/**
 * @param {Event} event
 * @param {number} count Which press of its series this is, from 1.
 */
function notePress(event, count) {
  const control = controlAt(event.target);
  // A notice's buttons are made afresh, and two that do the same are the same to the player.
  const { action, value } = control instanceof HTMLElement ? control.dataset : {};
  const target = action ? `${action} ${value}` : (control ?? event.target);
  pressesInSeries = count;
  if (count === 1) {
    firstTarget = target;
    press = "first";
  } else {
    press = target === firstTarget ? "again" : "stray";
  }
}

/** @param {PointerEvent} event */
function followsLastTap(event) {
  if (isImitatedPress(event)) return false;
  const distance = Math.hypot(event.clientX - lastRelease.x, event.clientY - lastRelease.y);
  return event.timeStamp - lastRelease.time < DOUBLE_MS && distance < DOUBLE_PIXELS;
}

/** @param {MouseEvent} click */
function isUnwanted(click) {
  if (isPointerlessClick(click)) return false;
  if (wasHeld || press === "stray") return true;
  const actsOnce = controlAt(click.target)?.matches("button:not([data-repeats])");
  // Of many quick presses, each pair counts as one.
  return press === "again" && actsOnce && pressesInSeries % 2 === 0;
}

/** @param {PointerEvent} event */
function repeatWhileHeld(event) {
  stopRepeating();
  wasHeld = false;
  const control = controlAt(event.target);
  if (event.button !== 0 || !control?.matches('[data-repeats="held"]')) return;
  const repeat = () => {
    wasHeld = true;
    control.dispatchEvent(new Event("held", { bubbles: true }));
    holdTimer = window.setTimeout(repeat, REPEAT_MS);
  };
  holdTimer = window.setTimeout(repeat, HOLD_MS);
}

function stopRepeating() {
  clearTimeout(holdTimer);
}
