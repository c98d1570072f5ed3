import { element } from "./element.js";

/**
 * What the builder wrote into the page.
 *
 * @typedef {string} PartName
 *
 * @typedef {object} Part
 * @property {string} url
 * @property {number} size Its length in bytes.
 * @property {number} weight The bytes that cross the network, which are fewer where the host compresses it.
 *
 * @typedef {object} Build
 * @property {string} version Differs whenever a part or the page's script does.
 * @property {boolean} oneFile
 * @property {string} service
 * @property {string} address Where the site is published, if the build was told.
 * @property {Record<PartName, Part>} parts
 */

/** @type {Build} */
export const build = JSON.parse(element("build").textContent ?? "");
