// localStorage, with its exceptions turned into answers. Merely naming it can throw.

/**
 * @template T
 * @param {() => T} use
 * @returns {T | undefined} Undefined if storage is blocked.
 */
function unlessBlocked(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

export const storage = {
  /** @param {string} key */
  read: (key) => unlessBlocked(() => localStorage.getItem(key) ?? ""),
  /** @param {string} key */
  remove: (key) => unlessBlocked(() => localStorage.removeItem(key) ?? true),
  names: () => unlessBlocked(() => JSON.stringify(Object.keys(localStorage))),
  /**
   * @param {string} key
   * @param {string} value
   * @returns {"saved" | "full" | "blocked"}
   */
  write(key, value) {
    try {
      localStorage.setItem(key, value);
      return "saved";
    } catch (error) {
      return error instanceof DOMException && error.name === "QuotaExceededError" ? "full" : "blocked";
    }
  },
};
