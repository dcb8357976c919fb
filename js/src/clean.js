import {toBytes} from './download.js';
import {SpritekilnError} from './error.js';
import {loadSheets} from './wasm/sheets.js';

/** @typedef {import('./types.js').Diagnostic} Diagnostic */

/**
 * The options went in as a manifest, of which the caller knows nothing.
 * @type {(fault: Diagnostic) => Diagnostic}
 */
function aboutOptions({field, cause, mend, boxes, token}) {
  const parts = {
    file: '',
    line: 0,
    mend,
    boxes,
    token,
    field: field.replace(/^sprites\[0]\.?/, ''),
    cause: cause.replace(' (sprite "sheet")', ''),
  };
  return {...parts, message: new SpritekilnError(parts).message};
}

/** @type {(sheet: import('./types.js').Pixels) => import('./wasm/door.js').Topics} */
function pixelTopics({width, height, data}) {
  const whole = (/** @type {number} */ side) => Number.isInteger(side) && side > 0;
  if (!whole(width) || !whole(height) || data.byteLength !== 4 * width * height) {
    const cause = `${data.byteLength} bytes are not ${width} by ${height} pixels`;
    throw new SpritekilnError({field: 'data', cause, mend: 'give four bytes of RGBA for each pixel'});
  }
  return {width: `${width}`, height: `${height}`, sheet: new Uint8Array(data.buffer, data.byteOffset, data.byteLength)};
}

/**
 * Turns a generated sheet into frames that can ship.
 * @param {import('./types.js').Bytes | import('./types.js').Pixels} sheet A still image's file, or its pixels.
 * @param {import('./types.js').CleanOptions} [options]
 * @returns {Promise<import('./types.js').Cleaned>}
 */
export async function clean(sheet, options = {}) {
  /** @type {number[]} */
  let rows = [];
  const {error, images, warnings} = (await loadSheets()).call('clean', {
    ...(typeof sheet === 'object' && 'data' in sheet ? pixelTopics(sheet) : {sheet: toBytes(sheet)}),
    manifest: JSON.stringify({sprites: [{...options, key: 'sheet', file: 'sheet.png'}]}),
    rows: (bytes) => void (rows = [...new Int32Array(bytes.slice().buffer)]),
  });
  if (error) throw new SpritekilnError(aboutOptions(error));
  return {frames: images, rows, warnings: warnings.map(aboutOptions)};
}
