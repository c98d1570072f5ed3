// Everything that Python asks of the browser. It knows no rule of the game.

import { languages } from "../shell/language/catalogues.js";
import { createCanvas } from "./canvas.js";
import { device } from "./device.js";
import { listen } from "./events.js";
import { intl } from "./intl.js";
import { network } from "./network.js";
import { page } from "./page.js";
import { replays } from "./replays.js";
import { createSchedule } from "./schedule.js";
import { sound } from "./sound.js";
import { storage } from "./storage.js";

/**
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {import("../shell/shell.js").Shell} shell
 */
export function createBridge(pyodide, shell) {
  /** @type {import("./events.js").Emit} */
  let python = () => false;
  /** @type {import("./events.js").Emit} */
  const emit = (...event) => python(...event);
  const bridge = {
    /** @param {import("./events.js").Emit} receiver Gets every event, by name. */
    connect(receiver) {
      python = receiver;
      listen(emit);
    },
    /** @param {string} name */
    loadPart: (name) => void shell.loadPart(name).then((arrived) => emit("part", name, arrived)),
    canvas: createCanvas(pyodide),
    schedule: createSchedule(emit),
    device: device(emit),
    network: network(emit, shell.service),
    languages: languages(emit),
    replays: replays(emit),
    intl,
    page,
    shell,
    sound,
    storage,
  };
  return { bridge, emit };
}
