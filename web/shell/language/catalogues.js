// Fetches catalogues. The page was written in English, so a player of English needs none.

import { fetchPart } from "../boot/later-parts.js";
import { chooseLanguage, LANGUAGE_PART, translate } from "./translate.js";

/** @type {Map<string, string>} As JSON, by tag. */
const catalogues = new Map();

/** @param {string} tag */
async function fetchCatalogue(tag) {
  if (!catalogues.has(tag)) catalogues.set(tag, new TextDecoder().decode(await fetchPart(LANGUAGE_PART + tag)));
}

/** @param {string} tag One that has been fetched. */
function show(tag) {
  translate(tag, JSON.parse(catalogues.get(tag) ?? "").page);
}

/** Translates the rest of the page into the language that before-paint.js chose. */
export async function fetchFirstLanguage() {
  const { lang } = document.documentElement;
  if (lang === "en") return;
  await fetchCatalogue(lang);
  show(lang);
}

/** @param {import("../../bridge/events.js").Emit} emit */
export function languages(emit) {
  return {
    choose: chooseLanguage,
    shown: () => document.documentElement.lang,
    /** @param {string} tag */
    catalogue: (tag) => catalogues.get(tag) ?? "",
    /** @param {string} tag */
    fetch(tag) {
      fetchCatalogue(tag).then(
        () => emit("language", true),
        () => emit("language", false),
      );
    },
    show,
  };
}
