// Prints, as JSON, what a call of solver_probes.py returns in Pyodide, and the size of the Wasm heap after it.
// Usage: node solver_pyodide.mjs PYODIDE_FOLDER CHECKOUT CORE_WASM CALL

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, checkout, core, call] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const pyodide = await loadPyodide();
pyodide.mountNodeFS("/checkout", checkout);
pyodide.FS.mkdir("/core");
pyodide.FS.writeFile("/core/_core.so", readFileSync(core));
// CPU time, so that a busy machine does not count. Node's clock for a single thread is too coarse.
pyodide.globals.set("clock", () => {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
});
const found = pyodide.runPython(`
import json, sys
sys.dont_write_bytecode = True
sys.path += ["/checkout/game", "/checkout/tests/bench"]
import spider.solver
spider.solver.__path__.append("/core")
from solver_probes import *
json.dumps(${call})
`);
console.log(JSON.stringify({ ...JSON.parse(found), heap: pyodide._module.HEAP8.length }));
