import {h, refill} from '../dom.js';
import {bakedAddress} from '../pictures.js';
import {listing} from './listing.js';

/** @import {Terrain} from '../../replies.js' */

/** @param {Terrain} terrain */
function card({key, file, on, tile}) {
  /** @param {string} view @param {string} alt */
  const picture = (view, alt) => h('img', {src: bakedAddress('terrain', {key, view}), alt, title: alt, className: view});
  const facts = [`${tile.w} × ${tile.h} px`, on && `on ${on}`, file].filter(Boolean).map((fact) => h('span', {}, fact));
  return h(
    'figure',
    'terrain card',
    h('figcaption', {}, h('h2', {}, key), h('div', 'facts quiet', facts)),
    h('div', 'samples', picture('repeat', `${key}, repeated`), picture('patch', `A patch of ${key} on a map`)),
  );
}

/** Each terrain that has a texture: its tile repeated, and a patch of map with every transition. */
export function terrainsView() {
  const view = listing('terrains', (element, /** @type {Terrain[]} */ terrains) =>
    refill(element, [terrains, bakedAddress('terrain', {})], () => terrains.length > 0 && h('div', 'cards', terrains.map(card))),
  );
  view.element.className = 'terrains';
  return view;
}
