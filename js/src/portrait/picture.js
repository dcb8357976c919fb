// From a URL or pixels to the picture that the command would make of the same file.
import {absolute, download} from '../download.js';
import {orThrow, SpritekilnError} from '../error.js';
import {loadSheets} from '../wasm/sheets.js';
import {checkPixels} from './options.js';
import {decodePlainPng} from './plain-png.js';

/** @import {PixelSource} from '../portrait.js' */

/**
 * Decodes a file, and takes a fake background off a base. Only this loads the cleaner.
 * @param {Uint8Array | PixelSource} picture
 * @param {boolean} [finished]
 */
async function askCleaner(picture, finished) {
  const given = 'data' in picture
    ? {sheet: new Uint8Array(picture.data), width: `${picture.width}`, height: `${picture.height}`}
    : {sheet: picture};
  return orThrow((await loadSheets()).call('picture', {...given, finished: `${finished ?? ''}`})).images[0];
}

/** @param {Uint8Array | PixelSource} picture @param {boolean} [finished] */
async function prepare(picture, finished) {
  const pixels = 'data' in picture ? picture : await decodePlainPng(/** @type {Uint8Array<ArrayBuffer>} */ (picture));
  const isOpaque = () => pixels?.data.every((value, at) => at % 4 !== 3 || value === 255);
  return pixels && (finished ?? !isOpaque()) ? pixels : askCleaner(pixels ?? picture, finished);
}

/**
 * @param {string | URL | PixelSource} source
 * @param {'source' | 'decals'} field
 * @param {boolean} [finished]
 * @returns {Promise<PixelSource>}
 */
export async function readPicture(source, field, finished) {
  if (typeof source !== 'string' && !(source instanceof URL)) {
    checkPixels(source, field);
    return prepare(source, finished);
  }
  const file = String(source).replace(/^(data:[^,]*),.*/s, '$1');
  const found = await download(await absolute(source));
  if (!(found instanceof Uint8Array)) throw new SpritekilnError({file, ...found});
  return prepare(found, finished).catch((error) => {
    throw error instanceof SpritekilnError ? new SpritekilnError({file, cause: error.cause, mend: error.mend}) : error;
  });
}
