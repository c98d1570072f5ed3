// Starts Pyodide, imports the named modules, and prints the files of Python's library that this took.
// Usage: node modules_used.mjs PYODIDE_FOLDER MODULE...

import { pathToFileURL } from "node:url";

const [folder, ...names] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const pyodide = await loadPyodide();
const filesUsed = pyodide.runPython(`
import sys

def files_used(names):
    for name in names:
        try:
            __import__(name)
        except ModuleNotFoundError:
            if name.rpartition(".")[0] not in sys.modules:
                raise
    files = (getattr(module, "__file__", None) or "" for module in list(sys.modules.values()))
    return "\\n".join(file.partition(".zip/")[2] for file in files if ".zip/" in file)

files_used
`);
try {
  console.log(filesUsed(names));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
