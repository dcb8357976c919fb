/**
 * Stops with an error as soon as there are more than `most` bytes.
 * @param {Uint8Array<ArrayBuffer>[]} parts
 * @param {CompressionFormat} format
 */
export async function inflate(parts, format, most = Infinity) {
  const reader = new Blob(parts).stream().pipeThrough(new DecompressionStream(format)).getReader();
  const chunks = [];
  let length = 0;
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    chunks.push(read.value);
    length += read.value.length;
    if (length > most) await reader.cancel();
  }
  if (length > most) throw new Error('the data is longer than it says');
  return new Uint8Array(await new Blob(chunks).arrayBuffer());
}

/** The file that src/wasm/embed.js made this text of. @param {string} text */
export function unpack(text) {
  const letters = atob(text);
  const bytes = new Uint8Array(letters.length);
  for (let at = 0; at < bytes.length; ++at) bytes[at] = letters.charCodeAt(at);
  return inflate([bytes], 'gzip');
}
