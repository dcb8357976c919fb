import {SpritekilnError} from '../error.js';

/** @typedef {{sprites: string[], sounds: string[], maps: string[]}} Stage */

/** @param {string} name */
const patternOf = (name) => new RegExp(`^${name.replace(/[$()+.?[\\\]^{|}]/g, '\\$&').replaceAll('*', '.*')}$`, 's');

/**
 * The keys of one stage, or with `first`, of the first scene and of the rest. A map brings the sprites of its tiles.
 * @type {(plan: import('../wasm/calls.js').Plan, first: readonly string[] | undefined) => Stage[]}
 */
export function stagesOf(plan, first) {
  const sprites = plan.sprites.map(({key}) => key);
  const [sounds, maps] = [[...plan.sounds].sort(), plan.maps.map(({key}) => key).sort()];
  if (!first) return [{sprites, sounds, maps}];
  const all = [...sprites, ...sounds, ...maps];
  const named = new Set(
    first.flatMap((name) => {
      const pattern = patternOf(name);
      const keys = all.filter((key) => pattern.test(key));
      if (keys.length > 0) return keys;
      const cause = `no sprite, sound or map has the key ${JSON.stringify(name)}`;
      throw new SpritekilnError({field: 'first', cause, mend: 'check its spelling'});
    }),
  );
  const tiles = new Set(maps.some((key) => named.has(key)) ? plan.terrainSprites : []);
  return [true, false].map((isFirst) => ({
    sprites: sprites.filter((key) => (named.has(key) || tiles.has(key)) === isFirst),
    sounds: sounds.filter((key) => named.has(key) === isFirst),
    maps: maps.filter((key) => named.has(key) === isFirst),
  }));
}
