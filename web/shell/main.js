// The page's script: loads Python and hands the table over to it. Start reading here.
//
// The browser runs four scripts, in this order: before-paint.js, first-words.js, this one and service-worker.js.
//   boot/          the loading screen, the downloads, and starting Python
//   return-visit/  the picture of the table and the snapshot of Python, which make a later start quick
//   offline/       installing the game, and updates
//   language/      choosing a language, and translating the page
//   failure/       the panel that follows an exception

import { startEarly } from "../bridge/early.js";
import { createBridge } from "../bridge/index.js";
import { fetchLaterParts, fetchPart } from "./boot/later-parts.js";
import { showLoadFailure } from "./boot/loading.js";
import { startPython } from "./boot/python.js";
import { build } from "./build.js";
import { fetchFirstLanguage } from "./language/catalogues.js";
import { offerInstall, offerOneFile } from "./offline/install.js";
import { isServedFromDevice } from "./offline/service-workers.js";
import { takeWaitingUpdate, watchForUpdates } from "./offline/updates.js";
import { showPicture } from "./return-visit/picture.js";
import { recordPresses } from "./return-visit/picture-presses.js";
import { dropSnapshot, keepSnapshot, setOnTrial } from "./return-visit/snapshot.js";
import { createShell } from "./shell.js";

const KEEP_SNAPSHOT_AFTER_MS = 1500;

async function play() {
  const carryOutPress = recordPresses();
  const language = fetchFirstLanguage();
  const python = startPython(showPicture());
  // Where the court cards cost no download, the first frame has them.
  const courtsAreLocal = build.oneFile || isServedFromDevice();
  if (courtsAreLocal) fetchPart("courts");
  const [{ pyodide, restored, snapshot }] = await Promise.all([python, language]);
  const shell = createShell(pyodide);
  if (courtsAreLocal) await shell.loadPart("courts");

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
  if (snapshot) setTimeout(keepSnapshot, KEEP_SNAPSHOT_AFTER_MS, snapshot);
}

startEarly();
if (document.documentElement.hasAttribute("data-supported")) {
  const loaded = play().catch(showLoadFailure);
  if (!build.oneFile) {
    offerInstall();
    offerOneFile();
    takeWaitingUpdate();
    // The worker comes last, and finds the parts in the browser's cache. After a failure it may bring the cure.
    loaded.then(fetchLaterParts).then(watchForUpdates);
    addEventListener("online", fetchLaterParts);
  }
}
