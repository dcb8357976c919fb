// The portrait recipe in plain JavaScript: the tests' oracle and the benchmarks' baseline. Change it only to follow
// docs/portraits.md, never to follow the C++.
import {recolor} from './color.js';
import {drawScars} from './scars.js';

/** @import {Image, Recipe} from './recipe.js' */

export {hash, makeRecipe, stream} from './recipe.js';
export {drawScars, recolor};

/**
 * @param {Image} base
 * @param {Recipe} recipe
 * @param {{protect?: number[], decals?: Image}} species Its `protect` has colours as 0xrrggbb.
 */
export function portrait(base, recipe, {protect, decals} = {}) {
  const image = recolor(base, recipe, protect);
  drawScars(image, recipe.scars, decals);
  return image;
}
