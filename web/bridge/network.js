// Requests to the service. Each is answered by exactly one "reply" event, with status 0 if nothing came.

const REPLY_MS = 20_000;
const BODY_MS = 120_000;
const MOST_KEPT_ALIVE = 60_000; // browsers refuse more

/**
 * @param {import("./events.js").Emit} emit
 * @param {string} service
 */
export function network(emit, service) {
  /** @type {(method: string, path: string, headers: string, body: string) => Promise<[number, string]>} */
  async function ask(method, path, headers, body) {
    const patience = new AbortController();
    let timer = setTimeout(() => patience.abort(), REPLY_MS);
    try {
      const response = await fetch(service + path, {
        method,
        headers: JSON.parse(headers),
        body: body || null,
        credentials: "omit",
        redirect: "error",
        referrerPolicy: "no-referrer",
        // What is sent as the page is hidden should arrive even if it is then closed.
        keepalive: document.hidden && body.length < MOST_KEPT_ALIVE,
        signal: patience.signal,
      });
      clearTimeout(timer);
      timer = setTimeout(() => patience.abort(), BODY_MS);
      return [response.status, await response.text()];
    } catch {
      return [0, ""];
    } finally {
      clearTimeout(timer);
    }
  }
  return {
    /** @type {(ticket: number, method: string, path: string, headers: string, body: string) => void} */
    send: (ticket, ...request) => void ask(...request).then((reply) => emit("reply", ticket, ...reply)),
  };
}
