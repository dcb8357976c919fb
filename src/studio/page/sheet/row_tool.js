import {get} from '../api.js';
import {choice} from '../controls.js';
import {h, refill} from '../dom.js';
import {boxRow, loosened} from '../entry/boxes.js';
import {freeName} from '../entry/parts.js';
import {rectBetween} from './box_tool.js';
import {pin} from './overlay.js';

/** @import {Point, Rect, Size} from '../../replies.js' */

const targets = [
  {value: 'this', label: 'This animation'},
  {value: 'new', label: 'A new animation'},
];

/** Makes an animation of the drawings that a drag takes in, such as one row of a design board. */
export class RowTool {
  options = h('div', 'labelled');
  /** @type {string | undefined} Until the user chooses, it follows the sheet. */
  #chosen;
  #target = 'this';
  #session;

  /** @param {import('../sprites/session.js').Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {import('../sprites/session.js').Scene} scene */
  show({sheet}) {
    // The first row takes the place of the whole board, and each later one is added.
    this.#target = this.#chosen ?? (sheet.boxes ? 'new' : 'this');
    refill(this.options, this.#target, () => [
      h('span', 'quiet', 'Makes'),
      choice('The row makes', targets, this.#target, (value) => (this.#target = this.#chosen = value)),
    ]);
  }

  /**
   * @param {Point} start
   * @param {HTMLElement} draft
   * @param {Size} size
   * @returns {import('./viewport.js').Gesture}
   */
  grab(start, draft, size) {
    const save = this.#session.beginMend();
    const shown = h('div', 'box chosen');
    return {
      cancel: () => shown.remove(),
      move: (at) => draft.append(pin(shown, rectBetween(start, at, size), size)),
      release: async (at, dragged) => {
        if (dragged) await this.#make(save, rectBetween(start, at, size));
        shown.remove();
      },
    };
  }

  /** @param {ReturnType<import('../sprites/session.js').Session['beginMend']>} save @param {Rect} region */
  #make(save, region) {
    const session = this.#session;
    const isNew = this.#target === 'new';
    return save('box a row', async ({entry, animations, animation}, use) => {
      const found = await get('drawings', {key: session.key, path: use.path, ...region});
      const taken = animations.map(({name}) => name);
      const name = isNew ? freeName('row', taken) : animation.name;
      boxRow(entry, animations, use, name, loosened(found, use));
      return {saved: () => session.strike({animation: name, tab: 'animation', doubt: null})};
    });
  }
}
