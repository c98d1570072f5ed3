// Starts Pyodide as the page does, imports the named modules, and prints the files of Python's library that this took.
// Usage: node modules_used.mjs PYODIDE_FOLDER SITECUSTOMIZE MODULE...

import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";

const [folder, sitecustomize, ...names] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
const tracer = `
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
`;
try {
  const pyodide = await loadPyodide({
    fsInit(files, { sitePackages }) {
      files.writeFile(`${sitePackages}/sitecustomize.py`, readFileSync(sitecustomize));
      files.writeFile(`${sitePackages}/tracer.py`, tracer);
    },
  });
  console.log(pyodide.pyimport("tracer").files_used(names));
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
