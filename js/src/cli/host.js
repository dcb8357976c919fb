// Mends Emscripten's direct use of Node's files (NODERAWFS) where it differs from a native process.
import fs from 'node:fs';
import process from 'node:process';
import tty from 'node:tty';

import {driveLink, toPosix, toWindows} from './windows-paths.js';

/** @typedef {Record<string, any>} FileSystem Emscripten's `FS`, which has no types. */

// Emscripten numbers errors as WASI does.
const tryAgain = 6;
const notALink = 28;

/** @param {FileSystem} FS */
export function mendStreams(FS) {
  // It takes all three for terminals, which would put colours and a progress bar into logs.
  for (const descriptor of [0, 1, 2]) FS.streams[descriptor].tty = tty.isatty(descriptor);

  // A pipe that is shared with another Node process does not block when it is full.
  const write = FS.write;
  FS.write = (/** @type {unknown[]} */ ...args) => {
    for (;;) {
      try {
        return write(...args);
      } catch (error) {
        if (/** @type {{errno?: number}} */ (error).errno !== tryAgain) throw error;
        sleep(1);
      }
    }
  };
}

/** @param {number} milliseconds */
export function sleep(milliseconds) {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}

/** @param {FileSystem} FS */
export function mendWindowsPaths(FS) {
  const {readlink, rename, stat} = FS;
  for (const name of ['lookupPath', 'lstat', 'mkdir', 'open', 'readdir', 'rmdir', 'unlink']) {
    const call = FS[name];
    FS[name] = (/** @type {string} */ path, /** @type {unknown[]} */ ...rest) => call(toWindows(path), ...rest);
  }
  FS.cwd = () => toPosix(process.cwd());
  FS.rename = (/** @type {string} */ from, /** @type {string} */ to) => rename(toWindows(from), toWindows(to));
  FS.readlink = (/** @type {string} */ path) => {
    const drive = driveLink(path);
    if (drive) return drive;
    // `realpath` needs this very error, which older versions of Node do not give on Windows.
    if (!FS.lstat(path).isSymbolicLink()) throw new FS.ErrnoError(notALink);
    return toPosix(readlink(toWindows(path)));
  };
  FS.stat = (/** @type {string} */ path) => {
    const status = stat(toWindows(path));
    // NTFS numbers files with 64 bits. Rounded to a double, an output could be taken for a neighbouring input.
    const exact = fs.statSync(toWindows(path), {bigint: true, throwIfNoEntry: false});
    if (exact) status.ino = Number(BigInt.asUintN(53, exact.ino));
    return status;
  };
}
