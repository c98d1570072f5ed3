const FILE_HEADER = 0x04034b50;
const HEADER_LENGTH = 30;

/**
 * Puts a pack into Python's file system. A pack is a zip of uncompressed files, each named by its path there.
 *
 * @param {any} files Emscripten's `FS`
 * @param {ArrayBuffer} pack
 */
export function unpack(files, pack) {
  const view = new DataView(pack);
  const decoder = new TextDecoder();
  let folder = "";
  for (let at = 0; view.getUint32(at, true) === FILE_HEADER; ) {
    const size = view.getUint32(at + 18, true);
    const nameLength = view.getUint16(at + 26, true);
    const start = at + HEADER_LENGTH + nameLength + view.getUint16(at + 28, true);
    const path = `/${decoder.decode(new Uint8Array(pack, at + HEADER_LENGTH, nameLength))}`;
    const parent = path.slice(0, path.lastIndexOf("/"));
    if (parent !== folder) files.mkdirTree(parent);
    folder = parent;
    files.writeFile(path, new Uint8Array(pack, start, size), { canOwn: true });
    at = start + size;
  }
}
