// The page's script: loads Python and hands the table over to it.

import { startEarly } from "../bridge/early.js";
import { createBridge } from "../bridge/index.js";
import { build } from "./build.js";
import { offerInstall, offerOneFile } from "./install.js";
import { showLoadFailure } from "./loading.js";
import { showPicture } from "./picture.js";
import { startPython } from "./python.js";
import { createShell } from "./shell.js";
import { takeWaitingUpdate, watchForUpdates } from "./updates.js";

async function play() {
  const python = startPython(showPicture());
  const shell = createShell(python);
  const pyodide = await python;
  pyodide.registerJsModule("bridge", createBridge(pyodide, shell));
  pyodide.pyimport("main").start();
}

startEarly();
if (document.documentElement.hasAttribute("data-supported")) {
  const loaded = play().catch(showLoadFailure);
  if (!build.oneFile) {
    offerInstall();
    offerOneFile();
    takeWaitingUpdate();
    // After a failure too: the cure may be the next version.
    loaded.then(watchForUpdates);
  }
}
