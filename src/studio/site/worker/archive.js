// Folders to ZIP files, and a project back from one.
import {unzipSync, zipSync} from 'fflate';

import {Fault} from './fault.js';

/** @import {Files} from '../messages.js' */

const mostMebibytes = 512;
const mostFiles = 20_000;
const manifestPath = /^([^/]+\/)?(manifest|mod)\.json$/;
const clutter = /(^|\/)(__MACOSX|\.git|\.spritekiln|node_modules)\/|\/$/;

/** @param {Files} files @param {string} folder Holds them all in the archive. */
export function zipFolder(files, folder) {
  /** @type {import('fflate').Zippable} */
  const entries = {};
  // Images are compressed already.
  for (const [path, bytes] of files)
    entries[`${folder}/${path}`] = [bytes, {level: /\.(png|jpe?g|webp)$/.test(path) ? 0 : 6}];
  return /** @type {Uint8Array<ArrayBuffer>} */ (zipSync(entries));
}

/** @param {string} path */
const slashed = (path) => path.replaceAll('\\', '/');

/** Checks the limits before it unpacks each file. @param {Uint8Array} archive @param {string} name */
function unzip(archive, name) {
  let [count, bytes] = [0, 0];
  /** @type {import('fflate').UnzipFileFilter} */
  const filter = ({name: path, size, originalSize}) => {
    if (clutter.test(slashed(path))) return false;
    bytes += Math.max(size, originalSize);
    if (++count <= mostFiles && bytes <= mostMebibytes * 2 ** 20) return true;
    throw new Fault(`it holds more than ${mostFiles} files or ${mostMebibytes} MiB`, 'use `spritekiln studio`', name);
  };
  try {
    return Object.entries(unzipSync(archive, {filter}));
  } catch (error) {
    throw error instanceof Fault ? error : new Fault('this is no ZIP, or a damaged one', 'download it again', name);
  }
}

/**
 * The files beside and below the archive's manifest, which may be in one folder.
 * @param {Uint8Array} archive
 * @param {string} name
 * @returns {Files}
 */
export function unzipProject(archive, name) {
  const entries = unzip(archive, name).map(([path, bytes]) => ({path: slashed(path), bytes}));
  const roots = entries.flatMap(({path}) => (manifestPath.test(path) ? [path.replace(/[^/]*$/, '')] : []));
  const [root] = roots.sort();
  if (root === undefined) throw new Fault('it holds no manifest.json', 'choose a project’s ZIP', name);
  /** @type {Files} */
  const files = new Map();
  for (const {path, bytes} of entries) {
    if (path.split('/').some((part) => ['', '.', '..'].includes(part))) {
      throw new Fault(`the path "${path}" leads outside it`, 'zip the project’s folder again', name);
    }
    if (path.startsWith(root)) files.set(path.slice(root.length), /** @type {Uint8Array<ArrayBuffer>} */ (bytes));
  }
  for (const path of files.keys()) {
    const folders = path.split('/').map((_, depth, parts) => parts.slice(0, depth).join('/'));
    const clash = folders.find((folder) => files.has(folder));
    if (clash) throw new Fault(`"${clash}" is both a file and a folder`, 'zip the project’s folder again', name);
  }
  return files;
}
