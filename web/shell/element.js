/** @param {string} id That of an element which the page always has. */
export function element(id) {
  return /** @type {HTMLElement} */ (document.getElementById(id));
}
