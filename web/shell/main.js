// The page's script: loads Python and hands the table over to it.

import { startEarly } from "../bridge/early.js";
import { createBridge } from "../bridge/index.js";
import { build } from "./build.js";
import { offerInstall, offerOneFile } from "./install.js";
import { fetchFirstLanguage } from "./languages.js";
import { fetchPart } from "./later-parts.js";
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
  const { downloaded, python } = startPython(showPicture());
  // Parts that cost no download are there from the start. On a first visit the rest comes while Python wakes.
  const atHand = build.oneFile || workers()?.controller ? ["rest", "courts"] : [];
  atHand.forEach(fetchPart);
  downloaded.then(() => fetchPart("rest")).catch(() => {});
  const [{ pyodide, restored, snapshot }] = await Promise.all([python, language]);
  const shell = createShell(pyodide);
  const rest = shell.loadPart("rest");
  // A link may lead anywhere in the game.
  await Promise.all([...atHand.map(shell.loadPart), location.hash && rest]);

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
    takeWaitingUpdate();
    // After a failure too: the cure may be the next version.
    loaded.then(watchForUpdates);
  }
}
