// Hashes, by the runtime. `crypto.subtle` is many times slower, and is missing from a page served over plain HTTP.
import {copy} from '../wasm/door.js';

/** @import {Door, Topics} from '../wasm/door.js' */

/** As src/wasm/runtime/checksum.cpp takes them. */
const pieceBytes = 1 << 16;

/** @param {ArrayBufferView} view */
const bytesOf = ({buffer, byteOffset, byteLength}) => new Uint8Array(buffer, byteOffset, byteLength);

/** @type {(runtime: Door, call: string, topics: Topics) => string} */
function askHash(runtime, call, topics) {
  let hash = '';
  const toHex = (/** @type {bigint} */ word) => word.toString(16).padStart(16, '0');
  runtime.call(call, {...topics, hash: (bytes) => void (hash = [...new BigUint64Array(copy(bytes))].map(toHex).join(''))});
  return hash;
}

/** @type {(runtime: Door, parts: (string | ArrayBufferView)[]) => string} */
export function hashOf(runtime, parts) {
  const unread = parts.map((part) => (typeof part === 'string' ? part : bytesOf(part))).reverse();
  return askHash(runtime, 'hash', {part: () => unread.pop()});
}

/** Tells damage, and is quicker. @type {(runtime: Door, arrays: ArrayBufferView[]) => string} */
export function checksumOf(runtime, arrays) {
  function* split() {
    for (const bytes of arrays.map(bytesOf)) {
      for (let at = 0; at <= bytes.length; at += pieceBytes) yield bytes.subarray(at, at + pieceBytes);
    }
  }
  const pieces = split();
  return askHash(runtime, 'checksum', {piece: () => pieces.next().value});
}

/** As `atlas.json` has it. @type {(runtime: Door, page: import('../types.js').Pixels) => string} */
export const hashOfPage = (runtime, {width, height, data}) =>
  askHash(runtime, 'hash_page', {size: bytesOf(Int32Array.of(width, height)), pixels: bytesOf(data)});
