/** @import {Files} from '../messages.js' */

/** The C++ keeps its cache here, and would not believe one that came from elsewhere. */
const cacheName = '.spritekiln';

/** A folder of the disk that Emscripten keeps in memory. */
export class Folder {
  #FS;

  /** @param {Record<string, any>} FS Emscripten's, which has no types. @param {string} root */
  constructor(FS, root) {
    this.#FS = FS;
    this.root = root;
    FS.mkdir(root);
  }

  /** By path, a text that differs once the file has been written. */
  stamps() {
    const files = this.#entries().filter(({isFolder}) => !isFolder);
    return new Map(files.map(({path, stamp}) => [path, stamp]));
  }

  /** @param {Iterable<string>} paths @returns {Files} */
  read(paths = this.stamps().keys()) {
    return new Map([...paths].map((path) => [path, this.#FS.readFile(`${this.root}/${path}`)]));
  }

  /** Leaves it with these alone. @param {Files} files */
  replace(files) {
    for (const {path, isFolder} of this.#entries().reverse()) {
      this.#FS[isFolder ? 'rmdir' : 'unlink'](`${this.root}/${path}`);
    }
    for (const [path, bytes] of files) {
      this.#FS.mkdirTree(`${this.root}/${path}`.replace(/\/[^/]*$/, ''));
      this.#FS.writeFile(`${this.root}/${path}`, bytes);
    }
  }

  /**
   * Each folder comes before what it holds.
   * @returns {{path: string, isFolder: boolean, stamp: string}[]}
   */
  #entries(prefix = '') {
    /** @type {string[]} */
    const names = this.#FS.readdir(`${this.root}/${prefix}`);
    const paths = names.filter((name) => name !== '.' && name !== '..').map((name) => prefix + name);
    return paths.sort().flatMap((path) => {
      if (path === cacheName) return [];
      const {mode, ino, size, mtime} = this.#FS.stat(`${this.root}/${path}`);
      const entry = {path, isFolder: this.#FS.isDir(mode), stamp: `${ino} ${size} ${+mtime}`};
      return entry.isFolder ? [entry, ...this.#entries(`${path}/`)] : [entry];
    });
  }
}
