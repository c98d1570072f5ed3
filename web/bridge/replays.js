// IndexedDB, for the moves of old games: a list of text rows under each game's ID.
// Every request is answered by exactly one "replays" event, with null if the browser refused.

import { clear, createStore, delMany, getMany, promisifyRequest } from "idb-keyval";

// While a request is out, the game holds back the news that storage is full. So it must not wait for ever.
const ANSWER_MS = 60_000;

/** @param {import("./events.js").Emit} emit */
export function replays(emit) {
  const store = createStore("spider-solitaire", "replays"); // opened on first use

  /** @type {(ticket: number, request: () => Promise<unknown>) => Promise<void>} */
  async function answer(ticket, request) {
    const tooLate = new Promise((_, reject) => setTimeout(reject, ANSWER_MS));
    const result = await Promise.race([Promise.resolve().then(request), tooLate]).catch(() => null);
    emit("replays", ticket, JSON.stringify(result));
  }

  /**
   * Reads and writes in one transaction, so that two tabs cannot undo each other's rows.
   * @param {Record<string, string>} rows
   */
  async function add(rows) {
    await store("readwrite", (games) => {
      for (const [id, row] of Object.entries(rows)) {
        const held = games.get(id);
        held.onsuccess = () => games.put([...new Set(held.result).add(row)], id);
      }
      return promisifyRequest(games.transaction);
    });
    return true;
  }

  /** @param {string[]} ids */
  const read = async (ids) => (await getMany(ids, store)).flatMap((rows) => rows ?? []);

  return {
    /** @type {(ticket: number, rows: string) => void} */
    add: (ticket, rows) => void answer(ticket, () => add(JSON.parse(rows))),
    /** @type {(ticket: number, ids: string) => void} */
    read: (ticket, ids) => void answer(ticket, () => read(JSON.parse(ids))),
    /** @type {(ticket: number, ids: string) => void} */
    remove: (ticket, ids) => void answer(ticket, () => delMany(JSON.parse(ids), store).then(() => true)),
    /** @type {(ticket: number) => void} */
    clear: (ticket) => void answer(ticket, () => clear(store).then(() => true)),
  };
}
