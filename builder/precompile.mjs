// Imports the game as the page does, and writes the code that Python compiled meanwhile: see browser/precompiled.py.
// Usage: node precompile.mjs PYODIDE_FOLDER ZIP_OF_THE_FILES OUTPUT

import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { unpack } from "../web/shell/boot/packs.js";

const [folder, zip, output] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(`${folder}/pyodide.mjs`).href);
try {
  const pyodide = await loadPyodide({ fsInit: (files) => unpack(files, new Uint8Array(readFileSync(zip)).buffer) });
  pyodide.pyimport("archives").prepare();
  writeFileSync(output, pyodide.pyimport("precompiled").all_compiled().toJs());
} catch (error) {
  console.error(String(error));
  process.exitCode = 1;
}
