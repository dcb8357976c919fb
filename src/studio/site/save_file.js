import {h} from '../page/dom.js';

/** Milliseconds, by which any browser has read it. */
const linkLife = 60_000;

/** Hands the visitor a download. @param {Blob} blob @param {string} name */
export function saveFile(blob, name) {
  const href = URL.createObjectURL(blob);
  h('a', {href, download: name}).click();
  setTimeout(() => URL.revokeObjectURL(href), linkLife);
}
