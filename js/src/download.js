import {importFromNode} from './node.js';

/** @import {Fault} from './wasm/calls.js' */

const mend = 'check that the file is served at that address';

/** @param {Uint8Array} bytes */
const isHtml = (bytes) => /^\s*<(!doctype|html|head|body|!--)/i.test(new TextDecoder().decode(bytes.subarray(0, 256)));

/**
 * Gives the file, or why there is none.
 * @param {URL} url
 * @returns {Promise<Uint8Array | Fault>}
 */
export async function download(url) {
  try {
    if (url.protocol === 'file:' && typeof location === 'undefined') {
      return new Uint8Array(await (await importFromNode('node:fs/promises')).readFile(url));
    }
    const response = await fetch(url);
    const bytes = new Uint8Array(await response.arrayBuffer());
    if (!response.ok) return {cause: `the server answered ${response.status}`, mend};
    return isHtml(bytes) ? {cause: 'the server sent an HTML page in its place', mend} : bytes;
  } catch (error) {
    return {cause: `it could not be fetched (${/** @type {Error} */ (error).message})`, mend};
  }
}

/**
 * A relative address starts from the page, or in Node from the working folder.
 * @param {string | URL} url
 * @returns {Promise<URL>}
 */
export async function absolute(url) {
  if (typeof location !== 'undefined') return new URL(url, globalThis.document?.baseURI ?? location.href);
  return /^\w\w+:/.test(String(url)) ? new URL(url) : (await importFromNode('node:url')).pathToFileURL(url);
}

/**
 * Each part of the path is escaped, so that a manifest cannot name another server.
 * @type {(path: string, manifest: URL) => URL}
 */
export const beside = (path, manifest) => new URL(`./${path.split('/').map(encodeURIComponent).join('/')}`, manifest);

/** @type {(content: string | import('./types.js').Bytes) => Uint8Array} */
export function toBytes(content) {
  if (typeof content === 'string') return new TextEncoder().encode(content);
  if (content instanceof ArrayBuffer) return new Uint8Array(content);
  if (ArrayBuffer.isView(content)) return new Uint8Array(content.buffer, content.byteOffset, content.byteLength);
  throw new TypeError('a file must be a string, a Uint8Array or an ArrayBuffer');
}
