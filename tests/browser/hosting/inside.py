"""Lets a test reach the page's Python, as `pyodide`. The game itself keeps it private."""

KEEP_PYODIDE = """let load;
Object.defineProperty(globalThis, "loadPyodide", {
    set: (value) => { load = value; },
    get: () => typeof load === "function" ? async (options) => (globalThis.pyodide = await load(options)) : load,
});"""
