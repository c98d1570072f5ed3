// Plays without waiting for the screen: frames run back to back, and the game's clock moves 1/60 s with each.

{
  const realNow = performance.now.bind(performance);
  let skipped = 0;
  let waiting = [];
  performance.now = () => realNow() + skipped;
  globalThis.requestAnimationFrame = (callback) => waiting.push(callback);
  probe.frames = 0;

  const frame = () => {
    const due = waiting;
    waiting = [];
    skipped += 1000 / 60;
    probe.frames += due.length;
    for (const callback of due) callback();
  };
  probe.finishMotion = () => {
    while (waiting.length) frame();
    probe.events.length = 0;
  };

  const grip = (element) => {
    const corner = document.getElementById("touch-table").getBoundingClientRect();
    const { x, y, width, height } = element.getBoundingClientRect();
    return [x + width / 2 - corner.x, y + height / 2 - corner.y];
  };
  const drag = ([source, target, size], steps) => {
    const columns = document.querySelectorAll("[data-column]");
    const [x, y] = grip([...columns[source].querySelectorAll("[data-card]")].at(-size));
    const [toX] = grip(columns[target]);
    probe.emit("pointer", "down", 1, "mouse", x, y);
    for (let step = 1; step <= steps; step++) {
      probe.emit("pointer", "move", 1, "mouse", x + ((toX - x) * step) / steps, y + 10 * Math.sin(step));
      frame();
    }
    probe.emit("pointer", "up", 1, "mouse", toX, y);
  };

  probe.play = async (actions, framesInADrag) => {
    for (const action of actions) {
      if (Array.isArray(action)) drag(action, framesInADrag);
      else document.querySelector(action === "D" ? "#deck" : "#undo").click();
      probe.finishMotion();
      // Lets timers and background jobs have their turn.
      await new Promise((resolve) => setTimeout(resolve));
    }
  };
}
