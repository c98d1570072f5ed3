// Where the picture of the table is kept. The page writes it, and the service worker serves it.
// It is in the cache storage, so that it takes none of the room that saved games need.

export const PICTURE_CACHE = "spider-solitaire:picture";
export const PICTURE_PATH = "/spider-solitaire-picture";
