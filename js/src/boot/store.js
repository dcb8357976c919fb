// Keeps bakes in IndexedDB from one visit to the next. Nothing here fails: what cannot be read is a miss, and what
// cannot be written is not kept.
import {fromCrate, toCrate} from './crate.js';
import {checksumOf} from './hash.js';

/** @import {Door} from '../wasm/door.js' */

/**
 * A bake is stored under its key, in named parts. Parts with one `edition` were made from the same fetched files.
 * @typedef {{name: string, edition: string, text: string, blobs: Blob[], check: string}} Part
 * @typedef {{key: string, time: number, sizes: Map<string, number>}} Use
 */

const mostBakes = 8;
const mostBytes = 256 << 20;
const patienceMs = 1000;
/** What is copied in one task, so that storing never costs a frame. */
const sliceBytes = 1 << 20;

export const hasStore = () => 'indexedDB' in globalThis;

const nextTask = () => new Promise((resolve) => setTimeout(resolve));
const partsOf = (/** @type {string} */ key) => IDBKeyRange.bound([key], [key, []]);

/** @type {(runtime: Door, key: string, name: string, text: string, arrays: ArrayBufferView[]) => string} */
const checkOf = (runtime, key, name, text, arrays) =>
  checksumOf(runtime, [new TextEncoder().encode(key + name + text), ...arrays]);

/** @type {<T>(request: IDBRequest<T>) => Promise<T>} */
const answerTo = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

/** @returns {Promise<IDBDatabase>} */
function open() {
  const request = indexedDB.open('spritekiln', 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore('parts');
    request.result.createObjectStore('uses', {keyPath: 'key'});
  };
  return answerTo(request);
}

/**
 * @template T
 * @param {IDBTransactionMode} mode
 * @param {(parts: IDBObjectStore, uses: IDBObjectStore) => Promise<T>} work
 */
async function transact(mode, work) {
  const database = await open();
  try {
    const transaction = database.transaction(['parts', 'uses'], mode, {durability: 'relaxed'});
    const ended = new Promise((resolve) => (transaction.oncomplete = transaction.onabort = resolve));
    const result = await work(transaction.objectStore('parts'), transaction.objectStore('uses'));
    if (mode === 'readwrite') await ended;
    return result;
  } finally {
    database.close();
  }
}

/** Notes that a bake was used, and has `part` if one is given. The longest unused make room. */
function write(/** @type {string} */ key, /** @type {Part | undefined} */ part) {
  return transact('readwrite', async (parts, uses) => {
    /** @type {Use[]} */
    const all = await answerTo(uses.getAll());
    const sizes = all.find((use) => use.key === key)?.sizes ?? new Map();
    if (part) {
      parts.put(part, [key, part.name]);
      sizes.set(part.name, new Blob([part.text, ...part.blobs]).size);
    }
    const own = {key, time: Date.now(), sizes};
    uses.put(own);
    let bytes = 0;
    [own, ...all.filter((use) => use.key !== key).sort((a, b) => b.time - a.time)].forEach((use, rank) => {
      for (const size of use.sizes.values()) bytes += size;
      if (use === own || (rank < mostBakes && bytes <= mostBytes)) return;
      parts.delete(partsOf(use.key));
      uses.delete(use.key);
    });
  });
}

/** @param {import('./crate.js').Numbers} array */
async function toBlob({buffer, byteOffset, byteLength}) {
  const slices = [];
  for (let at = 0; at < byteLength; at += sliceBytes) {
    await nextTask();
    const slice = new Uint8Array(buffer, byteOffset + at, Math.min(sliceBytes, byteLength - at));
    slices.push(new Blob([/** @type {Uint8Array<ArrayBuffer>} */ (slice)]));
  }
  return new Blob(slices);
}

/**
 * Gives a function that stores a part of the bake under `key`, once its edition is known. If a game changes an array
 * before that is copied, the part fails its check when it is read.
 * @param {Door} runtime
 * @param {string} key
 * @param {Promise<string>} edition Never comes for a bake that is not to be kept.
 * @returns {<T>(name: string, value: T) => T}
 */
export function keeperOf(runtime, key, edition) {
  let queue = edition.then(() => write(key, undefined)).catch(() => {});
  return (name, value) => {
    const {text, arrays} = toCrate(value);
    const check = checkOf(runtime, key, name, text, arrays);
    const keep = async () => {
      const part = {name, edition: await edition, text, blobs: /** @type {Blob[]} */ ([]), check};
      for (const array of arrays) part.blobs.push(await toBlob(array));
      await write(key, part);
    };
    queue = queue.then(keep).catch(() => {});
    return value;
  };
}

/**
 * The parts of the bake under `key` that are whole, by name.
 * @param {Promise<Door>} loading
 * @param {string} key
 * @returns {Promise<Map<string, {edition: string, value: any}>>}
 */
export async function recall(loading, key) {
  const found = new Map();
  const read = async (/** @type {Part} */ {name, edition, text, blobs, check}) => {
    const buffers = await Promise.all(blobs.map((blob) => blob.arrayBuffer()));
    const arrays = buffers.map((buffer) => new Uint8Array(buffer));
    if (checkOf(await loading, key, name, text, arrays) !== check) return;
    found.set(name, {edition, value: fromCrate(text, buffers)});
  };
  // A request waits for ever behind another page that will not let go of the database.
  const late = new Promise((resolve) => setTimeout(resolve, patienceMs, []));
  const listed = transact('readonly', (parts) => answerTo(parts.getAll(partsOf(key)))).catch(() => []);
  await Promise.allSettled((await Promise.race([listed, late])).map(read));
  return found;
}
