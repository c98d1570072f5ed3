// A second press never lands on something new: not on what the first one uncovered, nor twice on what acts once.

const DOUBLE_MS = 300; // from a finger's or a pen's release to its next touch; the system times a mouse's clicks
const DOUBLE_REACH = 24;
const HOLD_MS = 450;
const REPEAT_MS = 120;

/** @typedef {"first" | "again" | "stray"} Press `again` is on what the press before it was on, and `stray` is not. */

/** @type {Press} */
let press = "first";
/** @type {unknown} What the first of the presses in a row was on. */
let first;
let inRow = 0;
let released = { x: 0, y: 0, time: -DOUBLE_MS };
let byMouse = false;
let holding = 0;
let wasHeld = false;

export const latestPress = () => press;

/** @param {EventTarget | null} target */
function controlAt(target) {
  const element = target instanceof Element ? target : document.body;
  return element.closest("label") ?? element.closest("button, a, summary, select, input, textarea, #touch-table");
}

/**
 * @param {Event} event
 * @param {number} count Which of the presses in a row this is.
 */
function begin(event, count) {
  const control = controlAt(event.target);
  // A notice's buttons are made afresh, and two that do the same are the same to the player.
  const { action, value } = control instanceof HTMLElement ? control.dataset : {};
  const on = action ? `${action} ${value}` : (control ?? event.target);
  inRow = count;
  if (count === 1) first = on;
  press = count === 1 ? "first" : on === first ? "again" : "stray";
}

/** @param {PointerEvent} event */
function isNearLast({ clientX, clientY, timeStamp }) {
  return timeStamp - released.time < DOUBLE_MS && Math.hypot(clientX - released.x, clientY - released.y) < DOUBLE_REACH;
}

/** @param {MouseEvent} event */
function dropEcho(event) {
  const control = controlAt(event.target);
  const actsOnce = control?.matches("button:not([data-repeats])");
  // A key's click has no count, and a screen reader's comes with no press before it.
  if (event.detail && (wasHeld || press === "stray" || (press === "again" && actsOnce && inRow % 2 === 0))) {
    event.preventDefault();
    event.stopImmediatePropagation();
  }
  press = "first";
  wasHeld = false;
}

/** @param {PointerEvent} event */
function repeatWhileHeld(event) {
  const control = controlAt(event.target);
  const repeat = () => {
    wasHeld = true;
    control?.dispatchEvent(new Event("held", { bubbles: true }));
    holding = window.setTimeout(repeat, REPEAT_MS);
  };
  clearTimeout(holding);
  wasHeld = false;
  if (event.button === 0 && control?.matches('[data-repeats="held"]')) holding = window.setTimeout(repeat, HOLD_MS);
}

export function watchPresses() {
  /** @type {<K extends keyof WindowEventMap>(name: K, listener: (event: WindowEventMap[K]) => void) => void} */
  const before = (name, listener) => addEventListener(name, listener, true);
  before("pointerdown", (event) => {
    byMouse = event.pointerType === "mouse";
    if (!byMouse) begin(event, isNearLast(event) ? inRow + 1 : 1);
    repeatWhileHeld(event);
  });
  // Only a mouse event knows how many clicks in a row this is.
  before("mousedown", (event) => byMouse && begin(event, Math.max(1, event.detail)));
  before("pointerup", (event) => {
    released = { x: event.clientX, y: event.clientY, time: event.timeStamp };
    clearTimeout(holding);
  });
  before("pointercancel", () => clearTimeout(holding));
  before("pointerout", (event) => controlAt(event.target) !== controlAt(event.relatedTarget) && clearTimeout(holding));
  addEventListener("blur", () => clearTimeout(holding));
  before("contextmenu", (event) => controlAt(event.target)?.matches("[data-repeats]") && event.preventDefault());
  before("click", dropEcho);
}
