import {SpritekilnError} from '../error.js';
import {cellOf} from './lookup.js';

/** @import {Animation, Atlas, Baked, Cell, Diagnostic, Pixels, Sprite} from '../types.js' */

/**
 * Some sprites on pages of their own.
 * @typedef {object} Batch
 * @property {string} atlas As in `atlas.json`, but with no cells or pages.
 * @property {string} order The JSON of each key and its first animation, as an object would put a name like "2" first.
 * @property {Int32Array} cells The page, rectangle and offset of each, for the sprites in that order.
 * @property {Pixels[]} pages
 * @property {Diagnostic[]} warnings
 */

const numbersInCell = 7;

/** Assigning would not do for the key `__proto__`. @type {(object: object, key: string, value: unknown) => unknown} */
const put = (object, key, value) =>
  Object.defineProperty(object, key, {value, enumerable: true, configurable: true, writable: true});

/** A member that is made when it is first read. @type {(object: object, key: string, make: () => unknown) => void} */
function putLazily(object, key, make) {
  /** @type {unknown} */
  let made;
  const set = (/** @type {unknown} */ value) => (made = value);
  Object.defineProperty(object, key, {get: () => (made ??= make()), set, enumerable: true, configurable: true});
}

/** @type {(sprite: Sprite, numbers: Int32Array, firstPage: number) => Cell[]} */
function cellsOf({teams, headings, frames}, numbers, firstPage) {
  const cells = [];
  let at = 0;
  for (const team of teams.length > 0 ? teams : [null]) {
    for (let heading = 0; heading < headings; ++heading) {
      for (let frame = 0; frame < frames; ++frame, at += numbersInCell) {
        const page = firstPage + numbers[at];
        const x = numbers[at + 1];
        const y = numbers[at + 2];
        const w = numbers[at + 3];
        const h = numbers[at + 4];
        cells.push({team, heading, frame, page, x, y, w, h, ox: numbers[at + 5], oy: numbers[at + 6]});
      }
    }
  }
  return cells;
}

/** What a bake gives a game, to which more may be added. */
export class Result {
  /** @type {Map<string, {sprite: Sprite, first: Animation}>} */
  #sprites = new Map();
  /** @type {Set<string>} The keys that are still to come. */
  awaited = new Set();

  #hashOf;

  /**
   * @param {Batch} batch
   * @param {(page: Pixels, index: number) => string} hashOf Few games read a page's hash, so it waits until one does.
   */
  constructor(batch, hashOf) {
    this.#hashOf = hashOf;
    /** @type {Baked} */
    this.baked = {
      atlas: {...JSON.parse(batch.atlas), pages: [], sprites: {}},
      pages: [],
      sounds: {},
      maps: {},
      warnings: [],
      cached: false,
      rest: Promise.resolve(),
      cell: (key, pose) => this.#cell(key, pose),
      point: (key, name, pose) => this.#place('points', key, name, pose),
      hitbox: (key, name, pose) => this.#place('hitboxes', key, name, pose),
    };
    // So that a worker can post what it has spread from this.
    for (const name of ['rest', 'point', 'hitbox']) Object.defineProperty(this.baked, name, {enumerable: false});
    this.add(batch);
  }

  /** @type {Baked['cell']} */
  #cell(key, pose) {
    const found = this.#sprites.get(key);
    if (!found) throw this.#lackOf(key);
    return cellOf(found.sprite, found.first, pose);
  }

  /** @type {(kind: 'points' | 'hitboxes', key: string, name: string, pose?: import('../types.js').Pose) => any} */
  #place(kind, key, name, pose) {
    const {heading, frame} = this.#cell(key, pose);
    const {frames, [kind]: named} = this.baked.atlas.sprites[key];
    return named && Object.hasOwn(named, name) ? named[name][heading * frames + frame] : null;
  }

  /** @param {string} key */
  #lackOf(key) {
    const name = JSON.stringify(key);
    return new SpritekilnError(
      this.awaited.has(key)
        ? {cause: `the sprite ${name} is not baked yet`, mend: 'name it in `first`, or await `rest`'}
        : {cause: `there is no sprite ${name}`, mend: 'check its key'},
    );
  }

  /** @param {Batch} batch */
  add(batch) {
    const {atlas, pages, warnings} = this.baked;
    const firstPage = batch.pages.length > 0 ? pages.length : 0;
    /** @type {Atlas} */
    const own = JSON.parse(batch.atlas);
    let numbers = batch.cells;
    for (const [key, first] of JSON.parse(batch.order)) {
      const sprite = own.sprites[key];
      const ownNumbers = numbers;
      putLazily(sprite, 'cells', () => cellsOf(sprite, ownNumbers, firstPage));
      numbers = numbers.subarray(numbersInCell * Math.max(sprite.teams.length, 1) * sprite.headings * sprite.frames);
      put(atlas.sprites, key, sprite);
      this.#sprites.set(key, {sprite, first: sprite.anims[first]});
    }
    for (const page of batch.pages) {
      const index = pages.push(page) - 1;
      atlas.pages.push({image: `atlas-${index}.png`, w: page.width, h: page.height, hash: ''});
      putLazily(atlas.pages[index], 'hash', () => this.#hashOf(page, index));
    }
    for (const warning of batch.warnings) warnings.push(warning);
  }

  /**
   * Offers sounds or maps, each of which is made when it is first read.
   * @type {(kind: 'sounds' | 'maps', keys: string[], make: (key: string) => unknown) => void}
   */
  offer(kind, keys, make) {
    for (const key of keys) putLazily(this.baked[kind], key, () => make(key));
  }
}
