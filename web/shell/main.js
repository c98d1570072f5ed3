// The page's script: loads Python and hands the table over to it.

import { startEarly } from "../bridge/early.js";
import { createBridge } from "../bridge/index.js";
import { build } from "./build.js";
import { offerInstall, offerOneFile } from "./install.js";
import { fetchFirstLanguage } from "./languages.js";
import { fetchLaterParts, fetchPart } from "./later-parts.js";
import { showLoadFailure } from "./loading.js";
import { showPicture } from "./picture.js";
import { recordPresses } from "./picture-presses.js";
import { startPython } from "./python.js";
import { createShell } from "./shell.js";
import { dropSnapshot, keepSnapshot, setOnTrial } from "./snapshot.js";
import { takeWaitingUpdate, watchForUpdates, workers } from "./updates.js";

const KEEP_AFTER_MS = 1500;

async function play() {
  const carryOutPress = recordPresses();
  const language = fetchFirstLanguage();
  const python = startPython(showPicture());
  // Where the court cards cost no download, the first frame has them.
  const courts = (build.oneFile || workers()?.controller) && fetchPart("courts");
  const [{ pyodide, restored, snapshot }] = await Promise.all([python, language]);
  const shell = createShell(pyodide);
  if (courts) await shell.loadPart("courts");

  const { bridge, emit } = createBridge(pyodide, shell);
  try {
    pyodide.registerJsModule("bridge", bridge);
    pyodide.pyimport("archives").start();
  } catch (error) {
    if (restored && (await dropSnapshot())) return location.reload();
    throw error;
  }
  setOnTrial(false);
  carryOutPress(emit);
  if (snapshot) setTimeout(keepSnapshot, KEEP_AFTER_MS, snapshot);
}

startEarly();
if (document.documentElement.hasAttribute("data-supported")) {
  const loaded = play().catch(showLoadFailure);
  if (!build.oneFile) {
    offerInstall();
    offerOneFile();
    takeWaitingUpdate(fetchLaterParts);
    // The worker comes last, and finds the parts in the browser's cache. After a failure it may bring the cure.
    loaded.then(fetchLaterParts).then(watchForUpdates);
    addEventListener("online", fetchLaterParts);
  }
}
