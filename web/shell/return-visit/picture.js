// A picture of the player's table, shown on a return visit while Python wakes.

import { element } from "../element.js";
import { forgetLook, keepLook, windowShape } from "./look.js";
import { PICTURE_CACHE, PICTURE_PATH } from "./picture-address.js";

const QUIET_MS = 700;
const LONGEST_WAIT_MS = 1000;
const MOST_PIXELS = 1_400_000;

let timer = 0;
/** Counts changes to the table, so that a picture which was overtaken while it was being stored is not used. */
let changes = 0;

export function tableSettled() {
  changes += 1;
  keepLook({ picture: "" });
  clearTimeout(timer);
  timer = window.setTimeout(() => keepPicture().catch(withoutPicture), QUIET_MS);
}

export function windowSize() {
  return `${innerWidth} ${innerHeight}`;
}

/** A checksum of what the table tells a screen reader, and of where the cards lie. */
export function tableChecksum() {
  let sum = 0;
  for (const part of element("touch-table").querySelectorAll("[data-card], [data-stock]")) {
    const text = `${part.getAttribute("aria-label")} ${part.getAttribute("style")} ${part.closest("[data-column]")?.getAttribute("data-column")}`;
    for (let at = 0; at < text.length; at++) sum = (Math.imul(sum, 31) + text.charCodeAt(at)) | 0;
  }
  return String(sum);
}

export function forgetPicture() {
  changes += 1;
  clearTimeout(timer);
  forgetLook();
  globalThis.caches?.delete(PICTURE_CACHE).catch(withoutPicture);
}

/** Resolves once the picture is on screen, if before-paint.js has asked for one: nothing is painted while Python starts. */
export async function showPicture() {
  const image = document.getElementById("loading-picture");
  if (!(image instanceof HTMLImageElement)) return;
  element("loading").prepend(image);
  const painted = new Promise((resolve) => {
    const arrived = () => {
      document.documentElement.toggleAttribute("data-picture", image.naturalWidth > 0);
      requestAnimationFrame(() => setTimeout(resolve));
    };
    if (image.complete) arrived();
    else image.onload = image.onerror = arrived;
  });
  // A tab in the background paints nothing.
  if (!document.hidden) await Promise.race([painted, new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}

async function keepPicture() {
  // Putting the cards down settles the table again.
  if (document.documentElement.hasAttribute("data-dragging") || !canvasReadsTrue()) return;
  const changesBefore = changes;
  const pictured = { picture: windowShape(), size: windowSize(), table: tableChecksum() };
  const cache = await caches.open(PICTURE_CACHE);
  const picture = await photograph(/** @type {HTMLCanvasElement} */ (element("canvas")));
  if (changes !== changesBefore) return;
  await cache.put(PICTURE_PATH, new Response(picture, { headers: { "Cache-Control": "no-store" } }));
  if (changes === changesBefore) keepLook(pictured);
}

/** @param {HTMLCanvasElement} canvas */
function photograph(canvas) {
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (canvas.width * canvas.height)));
  const copy = new OffscreenCanvas(Math.round(canvas.width * scale), Math.round(canvas.height * scale));
  copy.getContext("2d")?.drawImage(canvas, 0, 0, copy.width, copy.height);
  return copy.convertToBlob({ type: "image/jpeg", quality: 0.8 });
}

/** A browser that resists fingerprinting answers with noise. A slight blur, as others add, does no harm. */
function canvasReadsTrue() {
  const context = /** @type {OffscreenCanvasRenderingContext2D} */ (new OffscreenCanvas(4, 4).getContext("2d"));
  context.fillStyle = "#808080";
  context.fillRect(0, 0, 4, 4);
  return context.getImageData(0, 0, 4, 4).data.every((level, at) => at % 4 === 3 || Math.abs(level - 0x80) < 8);
}

/** Without cache storage, or room in it, the loading screen stands in. */
function withoutPicture() {}
