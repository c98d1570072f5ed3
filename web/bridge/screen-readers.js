// A screen reader presses an element by imitating a mouse or a finger, and each browser does that in its own way.

/**
 * VoiceOver on iOS sends a touch of a third of a pixel, with no pressure.
 * @param {PointerEvent} press
 */
export function isVoiceOverTouch({ pointerType, width, height, pressure }) {
  return pointerType === "touch" && width < 1 && height < 1 && pressure === 0;
}

/**
 * Whether a `pointerdown` shows that no real pointer made it. Chromium's imitation does not show it: see table.js.
 * @param {PointerEvent} press
 */
export function isImitatedPress(press) {
  // The standard reserves the ID -1 for this. On iOS a real finger can have any other negative ID.
  return !press.isTrusted || press.pointerId === -1 || press.pointerType === "" || isVoiceOverTouch(press);
}

/**
 * Whether a click comes from no pointer at all. A key's or a script's has no count. Firefox sends a screen reader's
 * with a count, but with no pointer type and no `pointerdown` before it.
 * @param {MouseEvent} click
 */
export function isPointerlessClick(click) {
  return click.detail === 0 || /** @type {PointerEvent} */ (click).pointerType === "";
}
