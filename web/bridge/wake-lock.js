// Keeps the screen from going to sleep.

/** @type {Promise<WakeLockSentinel | undefined>} Each change waits for the one before it. */
let lock = Promise.resolve(undefined);

/**
 * A browser may refuse, as when the battery is low, and it lets go by itself when the tab is hidden. So the game asks
 * again at every move.
 *
 * @param {boolean} on
 */
export function keepAwake(on) {
  lock = lock
    .then(async (held) => {
      if (on) return held && !held.released ? held : navigator.wakeLock?.request("screen");
      await held?.release();
      return undefined;
    })
    .catch(() => undefined);
}
