// Copies rectangles of pygame's screen to the canvas. SDL's own flip would copy all of it, every frame.

/** @param {import("pyodide").PyodideAPI} pyodide */
export function createCanvas(pyodide) {
  const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("canvas"));
  const context = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d", { alpha: false }));
  return {
    measure() {
      const { width, height } = canvas.getBoundingClientRect();
      return `${width} ${height} ${devicePixelRatio}`;
    },
    /**
     * @param {number} address Of the screen's pixels in wasm memory.
     * @param {number} width
     * @param {number} height
     * @param {string} rectangles JSON: a list of [x, y, width, height].
     */
    present(address, width, height, rectangles) {
      if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
      // A view of the memory dies when it grows, so none is kept.
      const memory = /** @type {any} */ (pyodide)._module.HEAPU8.buffer;
      const screen = new ImageData(new Uint8ClampedArray(memory, address, width * height * 4), width, height);
      for (const [x, y, w, h] of JSON.parse(rectangles)) context.putImageData(screen, 0, 0, x, y, w, h);
    },
  };
}
