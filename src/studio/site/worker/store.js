// The project's files in IndexedDB, which all of the site's tabs share.

/** @import {Files} from '../messages.js' */

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
const resultOf = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

export class Store {
  #database;
  /** Counts the saves, as far as the last that this tab made or loaded. */
  #generation = 0;

  /** @param {IDBDatabase} database */
  constructor(database) {
    this.#database = database;
  }

  /** @param {string} name */
  static async open(name) {
    const request = indexedDB.open(name, 1);
    request.onupgradeneeded = () => ['files', 'counts'].forEach((table) => request.result.createObjectStore(table));
    return new Store(await resultOf(request));
  }

  async isUnused() {
    return (await this.#begin('readonly')).generation === 0;
  }

  /** Nothing unless another tab, or an earlier visit, has saved since. @returns {Promise<Files | undefined>} */
  async loadIfNewer() {
    const {files, generation} = await this.#begin('readonly');
    if (generation === this.#generation) return undefined;
    const [paths, contents] = await Promise.all([resultOf(files.getAllKeys()), resultOf(files.getAll())]);
    this.#generation = generation;
    return new Map(paths.map((path, at) => [String(path), contents[at]]));
  }

  /**
   * All or nothing. Gives false if another tab has saved meanwhile.
   * @param {Files} written
   * @param {string[]} removed
   */
  async save(written, removed) {
    const {transaction, files, counts, generation} = await this.#begin('readwrite');
    if (generation !== this.#generation) return false;
    const committed = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    try {
      for (const path of removed) files.delete(path);
      for (const [path, bytes] of written) files.put(bytes, path);
      counts.put(generation + 1, 'generation');
    } catch (error) {
      transaction.onabort = null;
      transaction.abort();
      throw error;
    }
    await committed;
    this.#generation = generation + 1;
    return true;
  }

  /** @param {IDBTransactionMode} mode */
  async #begin(mode) {
    const transaction = this.#database.transaction(['files', 'counts'], mode);
    const [files, counts] = [transaction.objectStore('files'), transaction.objectStore('counts')];
    return {transaction, files, counts, generation: Number((await resultOf(counts.get('generation'))) ?? 0)};
  }
}
