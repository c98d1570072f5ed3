// Runs as soon as the page's words have been read, and translates those that need no download.

import { element } from "./element.js";
import { translate } from "./language/translate.js";

const { lang } = document.documentElement;
if (lang !== "en") translate(lang, JSON.parse(element("first-words").textContent || "")[lang]);
