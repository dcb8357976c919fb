// What the plugin's module does in a game that ships its atlas. Nothing that this imports names any WebAssembly.
import {Result} from '../boot/result.js';
import {fetchArt} from './fetch-art.js';

/** @import {Baked, Sound, TileMap} from '../types.js' */
/** @typedef {{batch: import('../boot/result.js').Batch, hashes: string[], sounds: Sound[], maps: TileMap[]}} Prebaked */

/** @type {<T extends {key: string}>(list: T[]) => Record<string, T>} */
const keyed = (list) => Object.fromEntries(list.map((item) => [item.key, item]));

/** @type {(url: string) => Promise<Baked>} */
export async function load(url) {
  /** @type {Prebaked} */
  const {batch, hashes, sounds, maps} = await fetchArt(url);
  const {baked} = new Result(batch, (_, index) => hashes[index]);
  return Object.assign(baked, {sounds: keyed(sounds), maps: keyed(maps)});
}
