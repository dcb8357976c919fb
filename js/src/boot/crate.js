// A crate is a value taken apart into JSON and its typed arrays. Only the build that made one reads it.

/** @typedef {Uint8Array | Uint8ClampedArray | Int16Array | Int32Array} Numbers */
/** @typedef {{text: string, arrays: Numbers[]}} Crate */

const kinds = [Uint8Array, Uint8ClampedArray, Int16Array, Int32Array];

/** No member of `value` may be named by a user. @type {(value: unknown) => Crate} */
export function toCrate(value) {
  /** @type {Numbers[]} */
  const arrays = [];
  const text = JSON.stringify(value, (_, member) => {
    const kind = kinds.findIndex((each) => member instanceof each);
    return kind < 0 ? member : {$kind: kind, $array: arrays.push(member) - 1};
  });
  return {text, arrays};
}

/** @type {(text: string, buffers: ArrayBuffer[]) => any} */
export function fromCrate(text, buffers) {
  /** @type {(value: any) => any} */
  function revive(value) {
    if (value.$kind >= 0) return new kinds[value.$kind](buffers[value.$array]);
    for (const key in value) if (value[key] && typeof value[key] === 'object') value[key] = revive(value[key]);
    return value;
  }
  return revive(JSON.parse(text));
}

/** The crate as a file, before it is gzipped: a count of parts, their sizes, the text and the arrays. */
export function fileOf(/** @type {Crate} */ {text, arrays}) {
  const bytesOf = (/** @type {ArrayBufferView} */ view) => new Uint8Array(view.buffer, view.byteOffset, view.byteLength);
  const parts = [new TextEncoder().encode(text), ...arrays];
  return [Uint32Array.from([parts.length, ...parts.map((part) => part.byteLength)]), ...parts].map(bytesOf);
}

/**
 * Gives the value in a gzipped file, inflating it straight into its arrays as it arrives.
 * @param {ReadableStream<any>} file
 */
export async function readFile(file) {
  const reader = file.pipeThrough(new DecompressionStream('gzip')).getReader();
  let unread = new Uint8Array();
  async function take(/** @type {number} */ size) {
    const taken = new Uint8Array(size);
    for (let at = 0; at < size; ) {
      if (unread.length === 0) {
        const {value} = await reader.read();
        if (!value) throw new Error('it ends too soon');
        unread = value;
      }
      const piece = unread.subarray(0, size - at);
      taken.set(piece, at);
      at += piece.length;
      unread = unread.subarray(piece.length);
    }
    return taken.buffer;
  }
  const [count] = new Uint32Array(await take(4));
  const parts = [];
  for (const size of new Uint32Array(await take(4 * count))) parts.push(await take(size));
  // The checksum comes last.
  await reader.read();
  return fromCrate(new TextDecoder().decode(parts[0]), parts.slice(1));
}
