// Goes into a page ahead of its own scripts, and times what enters Python. The game has no hooks of its own for this.

const probe = { marks: {}, events: [] };
globalThis.probe = probe;

new MutationObserver((_, observer) => {
  document.getElementById("loading-picture")?.setAttribute("elementtiming", "picture");
  if (!document.documentElement?.hasAttribute("data-ready")) return;
  probe.marks.ready = performance.now();
  observer.disconnect();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-ready"] });

let see;
/** Resolves when there is a table to see: its picture, or the real one. */
probe.seen = new Promise((resolve) => {
  see = resolve;
});

for (const type of ["element", "paint"]) {
  new PerformanceObserver((list) => {
    for (const entry of list.getEntries()) probe.marks[entry.identifier ?? entry.name] = entry.startTime;
    if (probe.marks.picture) see();
  }).observe({ type, buffered: true });
}

// The return value of `loadPyodide` leads to the bridge, and that to the one function that takes every event.
let load;
Object.defineProperty(globalThis, "loadPyodide", {
  set: (value) => {
    load = value;
  },
  get: () => (typeof load === "function" ? async (options) => listenIn(await load(options)) : load),
});

function listenIn(pyodide) {
  probe.marks.python = performance.now();
  probe.pyodide = pyodide;
  const { registerJsModule } = pyodide;
  pyodide.registerJsModule = (name, bridge) => {
    probe.marks.imported = performance.now();
    const { connect } = bridge;
    const { present } = bridge.canvas;
    bridge.canvas.present = (...details) => {
      present(...details);
      see();
      probe.marks.drawn ??= performance.now();
      probe.marks[`drawn after ${document.getElementById("moves").textContent} moves`] ??= performance.now();
    };
    bridge.connect = (receiver) => {
      probe.emit = receiver;
      connect(timed);
    };
    registerJsModule(name, bridge);
  };
  return pyodide;
}

function timed(name, ...details) {
  const start = performance.now();
  const answer = probe.emit(name, ...details);
  probe.events.push({ name: typeof details[0] === "string" ? `${name} ${details[0]}` : name, start, end: performance.now() });
  return answer;
}

probe.heap = () => probe.pyodide._module.HEAPU8.length;
probe.stack = () => probe.pyodide._module.stackSave();

/** Resolves once the table has asked for no frame, and run no job, for this long. */
probe.quiet = async (milliseconds) => {
  const began = performance.now();
  const busy = ({ name }) => name === "frame" || name === "slice";
  while (performance.now() - Math.max(began, probe.events.findLast(busy)?.end ?? 0) < milliseconds) {
    await new Promise((resolve) => setTimeout(resolve, 20));
  }
};

/**
 * The milliseconds that a fixed loop takes in the page's Python. Script times are given as ratios to it, since a slow or
 * busy machine slows both alike. The loop uses nothing of the game's.
 */
probe.yardstick = () => {
  const { dict, exec } = probe.pyodide.pyimport("builtins");
  const names = dict();
  const start = performance.now();
  exec("for n in range(2000): pairs = {n: str(n), -n: [n * 0.5]}", names);
  const took = performance.now() - start;
  for (const proxy of [names, dict, exec]) proxy.destroy();
  return took;
};
