// Offline play and updates. The service worker fetches a new version whole; this offers it to the player.

import { element } from "./build.js";

const LOOK_EVERY_MS = 60 * 60 * 1000;

/** Where storage is switched off, merely reading `navigator.serviceWorker` can throw. */
export function workers() {
  try {
    return navigator.serviceWorker;
  } catch {
    return undefined;
  }
}

/**
 * A version that was put off last time is taken now, unless the table is already in the player's hands.
 *
 * @param {() => Promise<unknown>} fetchLaterParts For that case, in which this page carries on without its files.
 */
export async function takeWaitingUpdate(fetchLaterParts) {
  const registration = await workers()
    ?.getRegistration()
    .catch(() => undefined);
  if (registration?.waiting && registration.active) {
    await fetchLaterParts();
    apply(registration, () => !document.documentElement.hasAttribute("data-ready"));
  }
}

/** Call this once loading is over, so that the worker's downloads do not slow it. */
export async function watchForUpdates() {
  const container = workers();
  const registration = await container?.register("service-worker.js").catch(() => undefined);
  if (!container || !registration) return;

  const offer = () => {
    element("update").hidden = false;
  };
  const watchInstall = () => {
    const worker = registration.installing;
    const replacesOne = registration.active !== null;
    worker?.addEventListener("statechange", () => {
      if (worker.state === "installed" && replacesOne) offer();
    });
  };
  if (registration.waiting && registration.active) offer();
  watchInstall();
  registration.addEventListener("updatefound", watchInstall);

  element("update-now").onclick = () => apply(registration, () => true);
  element("update-later").onclick = () => {
    element("update").hidden = true;
  };

  // An installed game can stay open for weeks.
  let lookedAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Math.abs(Date.now() - lookedAt) < LOOK_EVERY_MS) return;
    lookedAt = Date.now();
    registration.update().catch(() => {});
  });

  container.onmessage = ({ data }) => {
    if (data === "whole") element("install-offline").hidden = false;
  };
  (await container.ready).active?.postMessage("repair");
}

/**
 * @param {ServiceWorkerRegistration} registration
 * @param {() => boolean} mayReload
 */
function apply(registration, mayReload) {
  const worker = registration.waiting;
  const reload = () => {
    if (mayReload() && !document.documentElement.hasAttribute("data-dragging")) location.reload();
    else element("update").hidden = false;
  };
  // With none waiting, another tab has taken the update already.
  if (!worker) return reload();
  worker.addEventListener("statechange", () => {
    if (worker.state === "activated") reload();
  });
  worker.postMessage("take over");
}
