const encoder = new TextEncoder();

/** A step that loses nothing of `lane` or of `word`. @type {(lane: number, word: number) => number} */
function mix(lane, word) {
  const product = Math.imul(lane ^ word, 0x9e3779b1);
  return product ^ (product >>> 15);
}

/** @param {ArrayBufferView} view */
function hashBytes({buffer, byteOffset, byteLength}) {
  const bytes = new DataView(buffer, byteOffset, byteLength);
  let [a, b, c, d] = [1, 2, 3, 4];
  let at = 0;
  // Four lanes take turns, so that their products overlap in time.
  for (const end = byteLength - 16; at <= end; at += 16) {
    a = mix(a, bytes.getInt32(at, true));
    b = mix(b, bytes.getInt32(at + 4, true));
    c = mix(c, bytes.getInt32(at + 8, true));
    d = mix(d, bytes.getInt32(at + 12, true));
  }
  for (; at < byteLength; ++at) [a, b, c, d] = [b, c, d, mix(a, bytes.getUint8(at))];
  return [a, b, c, d, byteLength];
}

/**
 * Tells changed or damaged content from the same. `crypto.subtle` is many times slower, and is missing from a page
 * served over plain HTTP.
 * @param {(string | ArrayBufferView)[]} parts
 */
export function hashOf(parts) {
  const words = parts.flatMap((part) => hashBytes(typeof part === 'string' ? encoder.encode(part) : part));
  const hexFrom = (/** @type {number} */ seed) => (words.reduce(mix, seed) >>> 0).toString(16).padStart(8, '0');
  return [1, 2, 3, 4].map(hexFrom).join('');
}
