// Python's memory as it stands after the game's imports, kept on the device so that a return visit can skip them.
// It is taken before Python can reach the browser, so it holds nothing of the player's.

import { build } from "../build.js";

const CACHE = "spider-solitaire:snapshot";
/** Set while a snapshot is being tried, so that one which hangs or crashes the tab is not tried again. */
const ON_TRIAL = "spider-solitaire:snapshot-on-trial";
const BLOCK = 16 * 1024;
/** Other copies of the game may share the origin. */
const address = new URL("snapshot", location.href).href;
/** Python fits itself to the browser's WebAssembly as it starts, so another browser needs another snapshot. */
const maker = encodeURIComponent(`${build.version} ${navigator.userAgent}`);

export const canKeepSnapshot = !build.oneFile && isSecureContext;

/** The kept snapshot, if this build made it in this browser and it is whole. */
export async function keptSnapshot() {
  try {
    if (canKeepSnapshot && localStorage.getItem(ON_TRIAL)) await dropSnapshot();
    const kept = canKeepSnapshot && (await caches.match(address, { cacheName: CACHE }));
    if (!kept || kept.headers.get("Maker") !== maker) return undefined;
    const packed = await kept.arrayBuffer();
    return (await digest(packed)) === kept.headers.get("Digest") ? withZeros(packed) : undefined;
  } catch {
    return undefined;
  }
}

/** @param {boolean} onTrial */
export function setOnTrial(onTrial) {
  try {
    if (onTrial) localStorage.setItem(ON_TRIAL, "yes");
    else localStorage.removeItem(ON_TRIAL);
  } catch {
    // The store is full, and the checksum has to do.
  }
}

/** @param {Uint8Array<ArrayBuffer>} snapshot */
export async function keepSnapshot(snapshot) {
  try {
    const packed = await withoutZeros(snapshot).arrayBuffer();
    const headers = { Maker: maker, Digest: await digest(packed) };
    await (await caches.open(CACHE)).put(address, new Response(packed, { headers }));
  } catch {
    // With storage off or full, every start is a first start.
  }
}

/** Resolves with whether it is gone. */
export async function dropSnapshot() {
  try {
    return await (await caches.open(CACHE)).delete(address);
  } catch {
    return false;
  }
}

/** @param {ArrayBuffer} bytes */
async function digest(bytes) {
  return new Uint32Array(await crypto.subtle.digest("SHA-256", bytes)).join();
}

/**
 * Most of the memory is unused. This gives its length, the number of blocks in use, their offsets, and those blocks.
 *
 * @param {Uint8Array<ArrayBuffer>} snapshot
 */
function withoutZeros(snapshot) {
  const words = new Int32Array(snapshot.buffer);
  const offsets = [];
  for (let at = 0; at < words.length; at++) {
    if (words[at] === 0) continue;
    const block = Math.floor((at * 4) / BLOCK);
    offsets.push(block * BLOCK);
    at = ((block + 1) * BLOCK) / 4 - 1;
  }
  const blocks = offsets.map((offset) => snapshot.subarray(offset, offset + BLOCK));
  return new Blob([new Uint32Array([snapshot.length, offsets.length, ...offsets]), ...blocks]);
}

/** @param {ArrayBuffer} packed */
function withZeros(packed) {
  const [length, count] = new Uint32Array(packed, 0, 2);
  const blocks = new Uint8Array(packed, 8 + 4 * count);
  const snapshot = new Uint8Array(length);
  new Uint32Array(packed, 8, count).forEach((offset, at) => {
    snapshot.set(blocks.subarray(at * BLOCK, (at + 1) * BLOCK), offset);
  });
  return snapshot;
}
