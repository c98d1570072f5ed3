// Gets the parts of the game, from the site or out of the one-file page, and checks that each came whole.

import { build } from "../build.js";
import { element } from "../element.js";
import { isServedFromDevice } from "../offline/service-workers.js";
import { Damaged, fetchAfresh, Missing, showProgress } from "./loading.js";

/** @typedef {import("../build.js").PartName} PartName */

/** The parts that the game cannot start without. */
export const FIRST_PARTS = ["runtime", "python", "pygame", "library", "game", "data"];

/** The share of each that has arrived. */
const arrivedShares = new Map(FIRST_PARTS.map((name) => [name, 0]));

/** @param {PartName[]} names First parts that this start can do without, and that the progress bar need not wait for. */
export function skipParts(names) {
  for (const name of names) noteProgress(name, 1);
}

/**
 * Runs a script. It goes by its address, so that the browser can keep its compiled code.
 *
 * @param {PartName} name
 */
export async function runScript(name) {
  if (fetchAfresh && !build.oneFile) await countBytes(name, await request(name));
  const script = document.createElement("script");
  // The service worker can check, and so keep, only what is asked for with CORS.
  script.crossOrigin = "anonymous";
  script.src = build.oneFile ? URL.createObjectURL(await embedded(name, "text/javascript").blob()) : build.parts[name].url;
  await new Promise((resolve, reject) => {
    script.onload = resolve;
    script.onerror = () => reject(new Missing());
    document.head.append(script);
    noteProgress(name, 0);
  });
  noteProgress(name, 1);
}

/**
 * Compiles WebAssembly as it arrives.
 *
 * @param {PartName} name
 */
export async function compile(name) {
  const type = "application/wasm";
  const response = build.oneFile ? embedded(name, type) : await request(name);
  const whole = awaitWhole(name, response);
  // The browser keeps compiled code only for the response as it came, but streams only one of the right type.
  const typed = response.headers.get("Content-Type") === type ? response : withType(response.body, type);
  const compiled = WebAssembly.compileStreaming(typed);
  // A cut-off download is the better explanation of a failure to compile.
  compiled.catch(() => {});
  await whole;
  return compiled;
}

/**
 * The content of a part that is stored gzipped.
 *
 * @param {PartName} name
 */
export function unzip(name) {
  if (build.oneFile) return unzipResponse(name, embeddedGzip(name));
  /** @param {RequestCache} [cache] */
  const download = async (cache) => unzipResponse(name, await request(name, cache));
  // The browser's cache keeps a damaged file as readily as a whole one.
  return download().catch(() => download("reload"));
}

/**
 * @param {PartName} name
 * @param {Response} response
 */
async function unzipResponse(name, response) {
  const whole = awaitWhole(name, response);
  const content = new Response(gunzip(response)).arrayBuffer().catch(() => undefined);
  await whole;
  return (await content) ?? Promise.reject(new Damaged());
}

/**
 * @param {PartName} name
 * @param {RequestCache} cache
 */
async function request(name, cache = fetchAfresh ? "reload" : "default") {
  const response = await fetch(build.parts[name].url, { cache }).catch(() => undefined);
  if (!response?.ok) throw new Missing();
  return response;
}

/**
 * Resolves once the whole part has arrived. What the service worker keeps is whole already.
 *
 * @param {PartName} name
 * @param {Response} response
 */
async function awaitWhole(name, response) {
  if (isServedFromDevice()) noteProgress(name, 1);
  else await countBytes(name, response.clone());
}

/**
 * Moves the progress bar as the bytes arrive, and fails unless there are as many as the build wrote.
 *
 * @param {PartName} name
 * @param {Response} response
 */
async function countBytes(name, response) {
  const { size } = build.parts[name];
  const reader = response.body?.getReader();
  let received = 0;
  while (reader) {
    const { value } = await reader.read().catch(() => Promise.reject(new Missing()));
    if (!value) break;
    received += value.length;
    noteProgress(name, Math.min(1, received / size));
  }
  if (received !== size) throw new Damaged();
}

/**
 * @param {PartName} name
 * @param {number} share
 */
function noteProgress(name, share) {
  if (!arrivedShares.has(name)) return;
  arrivedShares.set(name, share);
  let done = 0;
  let total = 0;
  for (const [each, eachShare] of arrivedShares) {
    done += build.parts[each].weight * eachShare;
    total += build.parts[each].weight;
  }
  showProgress(done / total);
}

/** @param {PartName} name */
function embeddedGzip(name) {
  const text = atob(element(`part-${name}`).textContent ?? "");
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return new Response(bytes);
}

/**
 * @param {PartName} name
 * @param {string} type
 */
function embedded(name, type) {
  return withType(gunzip(embeddedGzip(name)), type);
}

/** @param {Response} response */
function gunzip(response) {
  return response.body?.pipeThrough(new DecompressionStream("gzip")) ?? null;
}

/**
 * @param {ReadableStream | null} body
 * @param {string} type
 */
function withType(body, type) {
  return new Response(body, { headers: { "Content-Type": type } });
}
