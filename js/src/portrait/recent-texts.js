/** Keeps the texts that were asked for last, up to a number of letters in all. */
export class RecentTexts {
  /** @type {Map<string, string>} The last used comes last. */
  #texts = new Map();
  #room;

  /** @param {number} letters */
  constructor(letters) {
    this.#room = letters;
  }

  /** @param {string} key @param {() => string} make */
  get(key, make) {
    const text = this.#texts.get(key) ?? make();
    if (!this.#texts.delete(key)) this.#room -= key.length + text.length;
    for (const [oldKey, oldText] of this.#texts) {
      if (this.#room >= 0) break;
      this.#texts.delete(oldKey);
      this.#room += oldKey.length + oldText.length;
    }
    this.#texts.set(key, text);
    return text;
  }
}
