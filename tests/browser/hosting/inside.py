"""Scripts that look inside the page."""

# Lets a test reach the page's Python, as `pyodide`. The game itself keeps it private.
KEEP_PYODIDE = """let load;
Object.defineProperty(globalThis, "loadPyodide", {
    set: (value) => { load = value; },
    get: () => typeof load === "function" ? async (options) => (globalThis.pyodide = await load(options)) : load,
});"""
# How much of the canvas is as light as a card.
PAPER = """((canvas) => canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data
    .filter((level, at) => at % 4 === 0 && level > 230).length / canvas.width / canvas.height
)(document.getElementById("canvas"))"""
RESTORED = "performance.getEntriesByName('python restored').length > 0"
HAS_SNAPSHOT = "caches.match('snapshot').then(Boolean)"
HAS_PICTURE = "JSON.parse(localStorage['spider-solitaire:look'] ?? '{}').picture"
# Resolves with what became of the new worker: "installed" or "redundant".
INSTALL = """async () => {
    const known = await navigator.serviceWorker.getRegistration();
    const { installing } = await (known?.update() ?? navigator.serviceWorker.register("service-worker.js"));
    return new Promise((resolve) => installing.addEventListener("statechange", () => resolve(installing.state)));
}"""
FILL_STORAGE = """() => {
    localStorage.removeItem("spider-solitaire:look"); // the page would give it up to make room
    let filler = "";
    for (let size = 1 << 22; size; size >>= 1) {
        try {
            localStorage.setItem("filler", filler + "x".repeat(size));
            filler += "x".repeat(size);
        } catch {}
    }
}"""
