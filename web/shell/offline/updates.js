// Offline play and updates. The service worker fetches a new version whole; this offers it to the player.

import { fetchLaterParts } from "../boot/later-parts.js";
import { element } from "../element.js";
import { serviceWorkers } from "./service-workers.js";

const CHECK_EVERY_MS = 60 * 60 * 1000;

/** A version that was put off last time is taken now, unless the table is already in the player's hands. */
export async function takeWaitingUpdate() {
  const registration = await serviceWorkers()
    ?.getRegistration()
    .catch(() => undefined);
  if (registration?.waiting && registration.active) {
    // If the game starts first, this page carries on after its files are gone.
    await fetchLaterParts();
    takeUpdate(registration, () => !document.documentElement.hasAttribute("data-ready"));
  }
}

/** Call this once loading is over, so that the worker's downloads do not slow it. */
export async function watchForUpdates() {
  const container = serviceWorkers();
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

  element("update-now").onclick = () => takeUpdate(registration, () => true);
  element("update-later").onclick = () => {
    element("update").hidden = true;
  };

  // An installed game can stay open for weeks.
  let checkedAt = Date.now();
  document.addEventListener("visibilitychange", () => {
    if (document.hidden || Math.abs(Date.now() - checkedAt) < CHECK_EVERY_MS) return;
    checkedAt = Date.now();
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
function takeUpdate(registration, mayReload) {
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
