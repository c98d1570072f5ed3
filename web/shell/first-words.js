// Runs as soon as the page's words have been read, and translates those that need no download.

import { element } from "./build.js";
import { translate } from "./translate.js";

const { lang } = document.documentElement;
if (lang !== "en") translate(lang, JSON.parse(element("first-words").textContent || "")[lang]);
