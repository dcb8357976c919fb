import {post, Refusal, refusal} from '../api.js';
import {loadProject} from '../app.js';
import {toast} from '../controls.js';

/** @typedef {Record<string, string | number | number[] | null>} Fields Null removes one. */
/** @typedef {(fields: Fields, before: Fields, news: string) => Promise<void>} Save */

/** Saves one sprite's fields, on condition that nobody else has changed the manifest since the user began. */
export class Editor {
  /** Our own saves move its revision on. Anyone else's replaces the object, and leaves earlier gestures behind. */
  #seen = {revision: ''};
  #queue = Promise.resolve();
  #saving = 0;
  #key;

  /** @param {string} key */
  constructor(key) {
    this.#key = key;
  }

  get busy() {
    return this.#saving > 0;
  }

  /** @param {string} revision That of the manifest which the page now shows. */
  see(revision) {
    if (!this.busy && revision !== this.#seen.revision) this.#seen = {revision};
  }

  /**
   * Call it as a gesture starts, and what it gives as the gesture ends.
   * @returns {Save}
   */
  begin() {
    const seen = this.#seen;
    /** @param {Fields} fields @param {string} news @param {() => void} [undo] */
    const send = (fields, news, undo) => {
      ++this.#saving;
      return (this.#queue = this.#queue.then(async () => {
        const saved = await post('edit', {...fields, key: this.#key, revision: seen.revision}).catch(refusal);
        --this.#saving;
        if (saved instanceof Refusal) {
          toast(saved.diagnostic);
        } else {
          seen.revision = saved.revision;
          toast(news, undo);
        }
        await loadProject().catch(refusal);
      }));
    };
    return (fields, before, news) => send(fields, news, () => send(before, 'Undone.'));
  }
}
