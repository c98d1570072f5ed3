// Installing: a button where the browser offers one, and the steps on iOS, where it does not.

import { element } from "../element.js";

export function offerInstall() {
  const button = element("install");
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    button.hidden = false;
    button.onclick = () => {
      // An offer can be used once. The browser makes another if the player declines.
      button.hidden = true;
      /** @type {Event & { prompt(): void }} */ (event).prompt();
    };
  });
  addEventListener("appinstalled", () => {
    button.hidden = true;
  });
  // An iPad calls itself a Mac, but no Mac has a touch screen.
  const ios = /iPhone|iPad|Macintosh/.test(navigator.userAgent) && navigator.maxTouchPoints > 0;
  const installed = ("standalone" in navigator && navigator.standalone) || matchMedia("(display-mode: standalone)").matches;
  element("install-ios").hidden = !ios || Boolean(installed);
}

/** The one file is too large to keep for offline play, so its link says why when it cannot be had. */
export function offerOneFile() {
  const link = /** @type {HTMLAnchorElement} */ (element("one-file"));
  link.onclick = async (event) => {
    event.preventDefault();
    const response = await fetch(link.href, { method: "HEAD", cache: "no-store" }).catch(() => undefined);
    element("one-file-trouble").hidden = Boolean(response?.ok);
    if (response?.ok) Object.assign(document.createElement("a"), { href: link.href, download: "" }).click();
    else element("one-file-trouble").scrollIntoView({ block: "nearest" });
  };
}
