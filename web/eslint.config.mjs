// Fails on JavaScript that one of the browsers in ./browserslist lacks. Biome does all other linting.

import compat from "eslint-plugin-compat";

export default [compat.configs["flat/recommended"], { settings: { lintAllEsApis: true } }];
