/** @import {Folder} from './folder.js' */
/** @import {Store} from './store.js' */

/** Keeps a folder in the browser's storage. Where that fails, work goes on in memory, and `onUnkept` is told why. */
export class Keeper {
  #folder;
  #onUnkept;
  #store;
  #otherTabs;
  /** @type {Map<string, string>} The folder's stamps, as of what is stored. */
  #stored = new Map();

  /**
   * @param {string} name Of the channel to the other tabs.
   * @param {Promise<Store>} store
   * @param {Folder} folder
   * @param {{onSavedElsewhere: () => void, onUnkept: (why: string | null) => void}} listeners
   */
  constructor(name, store, folder, {onSavedElsewhere, onUnkept}) {
    this.#folder = folder;
    this.#onUnkept = onUnkept;
    this.#store = store;
    this.#otherTabs = new BroadcastChannel(name);
    this.#otherTabs.onmessage = onSavedElsewhere;
  }

  /** Brings in what was saved elsewhere, and gives whether there was any. */
  async pull() {
    const files = await this.#store.then((store) => store.loadIfNewer()).catch((error) => this.#giveUp(error));
    if (!files) return false;
    this.#folder.replace(files);
    this.#stored = this.#folder.stamps();
    return true;
  }

  /** Stores what has changed. Gives false if another tab's save came first. */
  async push() {
    const stamps = this.#folder.stamps();
    const written = [...stamps.keys()].filter((path) => stamps.get(path) !== this.#stored.get(path));
    const removed = [...this.#stored.keys()].filter((path) => !stamps.has(path));
    if (written.length + removed.length === 0) return true;
    try {
      if (!(await (await this.#store).save(this.#folder.read(written), removed))) return false;
      this.#stored = stamps;
      this.#onUnkept(null);
      this.#otherTabs.postMessage('saved');
    } catch (error) {
      this.#giveUp(error);
    }
    return true;
  }

  /** @param {unknown} error @returns {undefined} */
  #giveUp(error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    this.#onUnkept(isFull ? 'its storage is full' : 'its storage is blocked');
  }
}
