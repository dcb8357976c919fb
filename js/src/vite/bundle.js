// What the plugin's module does in a game that ships its sources.
import {boot} from '../boot/boot.js';
import {fetchArt} from './fetch-art.js';

/**
 * A project less its sheets, with the art that was made at build time.
 * @typedef {Pick<import('../wasm/calls.js').Job, 'manifest' | 'manifestName' | 'pack'> & {
 *   files: [string, Uint8Array][], arts: [string, Uint8Array][], layouts: [string, Uint8Array][],
 *   built: import('../boot/oven.js').Project['built'],
 * }} Bundle
 */

/** @import {Baked, BootOptions} from '../types.js' */

/** @type {(url: string, hash: string, options: BootOptions) => Promise<Baked>} */
export function load(url, hash, options) {
  const open = (/** @type {Bundle} */ {files, arts, layouts, built, ...manifest}) => ({
    job: {...manifest, files: new Map(files), arts: new Map(arts), layouts: new Map(layouts), faults: new Map()},
    built,
  });
  return boot(fetchArt(url).then(open), async () => hash, options);
}
