// Frames and timers. Python has no loop of its own: it is called, and asks to be called again.

/** @param {import("./events.js").Emit} emit */
export function createSchedule(emit) {
  /** @type {Map<string, number>} */
  const timers = new Map();
  // A message comes back at once, where nested timers wait 4 ms each.
  const { port1, port2 } = new MessageChannel();
  port1.onmessage = () => emit("slice");
  return {
    now: () => Date.now(),
    ticks: () => performance.now(),
    frame: () => void requestAnimationFrame(() => emit("frame")),
    slice: () => port2.postMessage(0),
    /**
     * @param {string} name A timer replaces the last one of its name.
     * @param {number} milliseconds Negative to cancel.
     */
    timer(name, milliseconds) {
      clearTimeout(timers.get(name));
      timers.delete(name);
      if (milliseconds < 0) return;
      const ring = () => timers.delete(name) && emit("timer", name);
      timers.set(name, window.setTimeout(ring, milliseconds));
    },
  };
}
