// The share sheet, the clipboard, downloads, vibration and the wake lock.

import { keepAwake } from "./wake-lock.js";

/** @param {import("./events.js").Emit} emit */
export function device(emit) {
  /** @param {string} text */
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      emit("shared", "copied");
    } catch {
      emit("shared", "refused");
    }
  }
  return {
    /** @param {string} text */
    copy: (text) => void copy(text),
    /** @param {string} text */
    share(text) {
      if (!navigator.share) return void copy(text);
      navigator.share({ text }).then(
        () => emit("shared", "shared"),
        (error) => (error.name === "AbortError" ? emit("shared", "cancelled") : copy(text)),
      );
    },
    /** @type {(name: string, text: string) => void} */
    download(name, text) {
      const href = URL.createObjectURL(new Blob([text], { type: "text/plain" }));
      Object.assign(document.createElement("a"), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    },
    /** @param {number} milliseconds */
    vibrate(milliseconds) {
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(milliseconds);
    },
    keepAwake,
    keepStorage: () => void navigator.storage?.persist?.().catch(() => false),
  };
}
