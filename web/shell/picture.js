// A picture of the player's table, shown on a return visit while Python wakes.
// It lives in the cache storage, so that it takes none of the room that saved games need.

import { element } from "./build.js";
import { forgetLook, keepLook, keptLook } from "./look.js";

const CACHE = "spider-solitaire:picture";
const ENTRY = "/spider-solitaire-picture";
const QUIET_MS = 700;
const LONGEST_WAIT_MS = 400;
const MOST_PIXELS = 1_400_000;

let timer = 0;
/** Counts changes to the table, so that a picture which was overtaken while it was being stored is not used. */
let changes = 0;

export function tableSettled() {
  changes += 1;
  keepLook("");
  clearTimeout(timer);
  timer = window.setTimeout(() => keepPicture().catch(withoutPicture), QUIET_MS);
}

export function forget() {
  changes += 1;
  clearTimeout(timer);
  forgetLook();
  globalThis.caches?.delete(CACHE).catch(withoutPicture);
}

/** Resolves once the picture is on screen, if there is one: nothing is painted while Python starts. */
export function showPicture() {
  return Promise.race([paintPicture(), new Promise((resolve) => setTimeout(resolve, LONGEST_WAIT_MS))]);
}

async function paintPicture() {
  // A link may open some other table.
  if (location.hash || keptLook()?.picture !== windowShape()) return;
  try {
    const response = await caches.match(ENTRY, { cacheName: CACHE });
    if (!response) return;
    const image = /** @type {HTMLImageElement} */ (element("loading-picture"));
    image.src = URL.createObjectURL(await response.blob());
    await image.decode();
    URL.revokeObjectURL(image.src);
    image.hidden = false;
    element("loading").toggleAttribute("data-picture", true);
    await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  } catch {
    withoutPicture();
  }
}

async function keepPicture() {
  // Putting the cards down settles the table again.
  if (document.documentElement.hasAttribute("data-dragging")) return;
  const changesBefore = changes;
  const shape = windowShape();
  const cache = await caches.open(CACHE);
  const picture = await photograph(/** @type {HTMLCanvasElement} */ (element("canvas")));
  if (changes !== changesBefore) return;
  await cache.put(ENTRY, new Response(picture));
  if (changes === changesBefore) keepLook(shape);
}

/** @param {HTMLCanvasElement} canvas */
function photograph(canvas) {
  const scale = Math.min(1, Math.sqrt(MOST_PIXELS / (canvas.width * canvas.height)));
  const copy = new OffscreenCanvas(Math.round(canvas.width * scale), Math.round(canvas.height * scale));
  copy.getContext("2d")?.drawImage(canvas, 0, 0, copy.width, copy.height);
  return copy.convertToBlob({ type: "image/jpeg", quality: 0.8 });
}

/** A picture fits only a window of about the shape it was taken in. */
function windowShape() {
  return (innerWidth / innerHeight).toFixed(1);
}

/** Without cache storage, or room in it, the loading screen stands in. */
function withoutPicture() {}
