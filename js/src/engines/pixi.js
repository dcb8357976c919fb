// Hands a bake to PixiJS, as if it had loaded the files of `--format pixi`.
import {toCanvas} from '../canvas.js';
import {SpritekilnError} from '../error.js';
import {Catalog, needPage, timesOf} from './catalog.js';

/** @import {Baked} from '../types.js' */
/** @import {Frame, Track} from './catalog.js' */

/** A ping-pong goes there and back, showing each end once. @type {<T>(track: Track, steps: T[]) => T[]} */
const cycleOf = ({animation}, steps) =>
  animation.play === 'pingpong' ? [...steps, ...steps.slice(1, -1).reverse()] : steps;

/** @type {(baked: Baked, page: number, frames: Frame[], tracks: Track[]) => object} */
function describeSheet({atlas}, page, frames, tracks) {
  const {image, w, h} = atlas.pages[page];
  /** @type {<T extends {name: string}>(items: T[], describe: (item: T) => unknown) => object} */
  const byName = (items, describe) => Object.fromEntries(items.map((item) => [item.name, describe(item)]));
  const premultiplied = atlas.premultiplied && {premultipliedAlpha: true};
  return {
    // An empty frame may play in animations on several pages, and each sheet finds only its own.
    frames: byName([...frames, ...tracks.flatMap((track) => track.frames)], (frame) => frame.members),
    animations: byName(tracks, (track) => cycleOf(track, track.frames).map(({name}) => name)),
    playback: byName(tracks, (track) => ({
      loop: track.animation.play !== 'once',
      times: cycleOf(track, timesOf(track)),
    })),
    meta: {app: 'spritekiln', version: '1', image, format: 'RGBA8888', size: {w, h}, ...premultiplied, scale: '1'},
  };
}

/** @type {WeakMap<Baked, any[]>} */
const sheetsOf = new WeakMap();

/**
 * Gives a parsed `Spritesheet` for each page, and puts its frames in the cache for `Sprite.from`. Call it again after
 * `rest`, to add that.
 * @template {{parse(): Promise<unknown>, textures: object}} Sheet
 * @param {{Spritesheet: new (texture: any, data: any) => Sheet, Texture: any, Cache: any}} pixi From `pixi.js` 8.
 * @param {Baked} baked
 * @returns {Promise<Sheet[]>}
 */
export async function addToPixi({Spritesheet, Texture, Cache}, baked) {
  needPage(baked);
  const {frames, tracks} = new Catalog(['__proto__']).takeNew(baked.atlas);
  const split = tracks.find(({page}) => page === undefined);
  if (split) {
    const cause = `the animation ${JSON.stringify(split.name)} lies on several pages, and PixiJS needs it on one`;
    throw new SpritekilnError({cause, mend: 'raise `maxSize`, or make the animation smaller'});
  }
  const earlier = sheetsOf.get(baked) ?? [];
  const sheets = baked.pages.map((pixels, page) => {
    // One that the game has destroyed has no textures.
    if (earlier[page]?.textures) return earlier[page];
    const isHere = (/** @type {{page?: number}} */ item) => item.page === page;
    const texture = Texture.from({resource: toCanvas(pixels), scaleMode: 'nearest'});
    return new Spritesheet(texture, describeSheet(baked, page, frames.filter(isHere), tracks.filter(isHere)));
  });
  sheetsOf.set(baked, sheets);
  const fresh = sheets.filter((sheet) => !earlier.includes(sheet));
  await Promise.all(fresh.map((sheet) => sheet.parse()));
  const textures = Object.assign({}, ...fresh.map((sheet) => sheet.textures));
  for (const [name, texture] of Object.entries(textures)) Cache.set(name, texture);
  return sheets;
}
