// Starts Pyodide as the page does, imports these modules, and prints the files of Python's library that are in use.
// Usage: node modules_used.mjs PYODIDE_FOLDER SITECUSTOMIZE MODULE,MODULE...

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, sitecustomize, names] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const tracer = `
import sys

def files_used(names):
    for name in names.split(","):
        try:
            __import__(name)
        except ModuleNotFoundError:
            if name.rpartition(".")[0] not in sys.modules:
                raise
    specs = (getattr(module, "__spec__", None) for module in list(sys.modules.values()))
    # A module that is frozen into the interpreter names a file too, but has no such origin.
    origins = (getattr(spec, "origin", None) or "" for spec in specs)
    return " ".join(origin.partition(".zip/")[2] for origin in origins if ".zip/" in origin)
`;
try {
  const pyodide = await loadPyodide({
    fsInit(files, { sitePackages }) {
      files.writeFile(`${sitePackages}/sitecustomize.py`, readFileSync(sitecustomize));
      files.writeFile(`${sitePackages}/archives.py`, "");
      files.writeFile(`${sitePackages}/tracer.py`, tracer);
    },
  });
  console.log(pyodide.pyimport("tracer").files_used(names));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
