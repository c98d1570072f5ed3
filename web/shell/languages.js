export { languages } from "./language/catalogues.js";
