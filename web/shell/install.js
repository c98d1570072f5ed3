// Installing: a button where the browser offers one, and the steps on iOS, where it does not.

import { element } from "./build.js";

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
  element("install-ios").hidden = !ios || matchMedia("(display-mode: standalone)").matches;
}
