// Android's Back is a request to close what is on top, as Escape is. A dialog hears it by itself; this is for panels.

/** @type {{ destroy(): void, onclose: unknown } | undefined} */
let watcher;

/** @param {boolean} wanted Whether a panel is open. While none is, Back leaves the game. */
export function catchBack(wanted) {
  watcher?.destroy();
  // A browser without it has no such button, or lets it leave the page.
  const { CloseWatcher } = /** @type {{ CloseWatcher?: new () => NonNullable<typeof watcher> }} */ (globalThis);
  watcher = wanted && CloseWatcher ? new CloseWatcher() : undefined;
  if (!watcher) return;
  watcher.onclose = () => {
    catchBack(true); // a watcher fires once, and another panel may lie beneath this one
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: "Escape", bubbles: true }));
  };
}
