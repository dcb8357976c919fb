// An atlas as engines see it, under the names of docs/engines.md. It is the twin of src/export/catalog.cpp, for a game
// that ships no WebAssembly.
import {SpritekilnError} from '../error.js';

/** @import {Animation, Sprite} from '../types.js' */

/**
 * @typedef {{name: string, page: number, members: ReturnType<typeof membersOf>}} Frame
 * @typedef {{name: string, animation: Animation, frames: Frame[], page: number | undefined}} Track
 *   One animation, for one team and heading. It has no page when its frames lie on several.
 */

/** @type {(sprite: Sprite, cell: import('../types.js').Cell) => any} */
function membersOf(sprite, cell) {
  const {w, h, pivot, mounts, scale} = sprite;
  const placesOf = (/** @type {'points' | 'hitboxes'} */ kind) => {
    if (!sprite[kind]) return undefined;
    const at = cell.heading * sprite.frames + cell.frame;
    const here = Object.entries(sprite[kind]).flatMap(([name, places]) => (places[at] ? [[name, places[at]]] : []));
    return here.length > 0 && {[kind]: Object.fromEntries(here)};
  };
  const mount = mounts?.[cell.heading];
  return {
    frame: {x: cell.x, y: cell.y, w: cell.w, h: cell.h},
    rotated: false,
    trimmed: cell.w !== w || cell.h !== h,
    spriteSourceSize: {x: cell.ox, y: cell.oy, w: cell.w, h: cell.h},
    sourceSize: {w, h},
    anchor: {x: pivot[0] / Math.max(w, 1), y: pivot[1] / Math.max(h, 1)},
    ...(mount && {mount: {x: mount[0], y: mount[1]}}),
    ...(scale !== 1 && {scale}),
    ...placesOf('points'),
    ...placesOf('hitboxes'),
  };
}

/** An empty frame moves to the page of those that it plays with. @param {Frame[]} frames */
function commonPage(frames) {
  const isEmpty = (/** @type {Frame} */ frame) => frame.members.frame.w === 0;
  const {page} = frames.find((frame) => !isEmpty(frame)) ?? frames[0];
  if (frames.some((frame) => !isEmpty(frame) && frame.page !== page)) return undefined;
  for (const frame of frames) frame.page = page;
  return page;
}

/** Names sprites for one engine's instance, and remembers which it has named. */
export class Catalog {
  #reserved;
  /** @type {Set<string>} */
  #keys = new Set();
  /** @type {Record<string, Map<string, string>>} From each name to its sprite's key. */
  #owners = {frame: new Map(), animation: new Map()};

  /** @param {string[]} reserved The names that the engine uses itself. */
  constructor(reserved) {
    this.#reserved = reserved;
  }

  /** @type {(kind: 'frame' | 'animation', name: string, key: string) => string} */
  #claim(kind, name, key) {
    const rival = this.#owners[kind].get(name);
    if (rival === undefined && !this.#reserved.includes(name)) return (this.#owners[kind].set(name, key), name);
    const [quotedRival, quotedKey, quotedName] = [rival, key, name].map((each) => JSON.stringify(each));
    throw new SpritekilnError(
      rival === undefined
        ? {cause: `the engine's loader uses the name ${quotedName} itself`, mend: 'give the sprite another key'}
        : {
            cause: `the sprites ${quotedRival} and ${quotedKey} would both give the ${kind} name ${quotedName}`,
            mend: 'rename one of them, or a team or an animation',
          },
    );
  }

  /**
   * The frames of the sprites that it has not met before, and their animations that have a name or move.
   * @param {import('../types.js').Atlas} atlas
   */
  takeNew({sprites}) {
    /** @type {{frames: Frame[], tracks: Track[]}} */
    const taken = {frames: [], tracks: []};
    for (const [key, sprite] of Object.entries(sprites)) {
      if (this.#keys.has(key)) continue;
      this.#keys.add(key);
      for (let first = 0; first < sprite.cells.length; first += sprite.frames) {
        const {team, heading} = sprite.cells[first];
        const stem = key + (team === null ? '' : `/${team}`) + (sprite.headings > 1 ? `/h${heading}` : '');
        const own = sprite.cells.slice(first, first + sprite.frames).map((cell) => ({
          name: this.#claim('frame', sprite.frames > 1 ? `${stem}/${cell.frame}` : stem, key),
          page: cell.page,
          members: membersOf(sprite, cell),
        }));
        taken.frames.push(...own);
        for (const [title, animation] of Object.entries(sprite.anims)) {
          const name = this.#claim('animation', title === 'default' ? stem : `${stem}/${title}`, key);
          const frames = animation.frames.map((frame) => own[frame]);
          const page = commonPage(frames);
          if (sprite.frames > 1 || title !== 'default') taken.tracks.push({name, animation, frames, page});
        }
      }
    }
    return taken;
  }
}

/** Engines stall on a frame of no time. @param {Track} track */
export const timesOf = ({animation}) => animation.durations.map((time) => Math.max(time, 1));

/** @param {import('../types.js').Baked} baked */
export function needPage({pages}) {
  if (pages.length > 0) return;
  const cause = 'the atlas has no page for an engine to load';
  throw new SpritekilnError({cause, mend: 'give it a sprite with a visible pixel'});
}
