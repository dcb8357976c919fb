import {iconButton} from '../controls.js';
import {h} from '../dom.js';
import {crisp} from '../pictures.js';

const zooms = [0.1, 0.25, 0.5, 0.75, 1, 2, 3, 4, 6, 8, 12, 16, 24, 32];

/** Buttons and keys that step through crisp zooms. */
export class ZoomControl {
  #zoom = 1;
  #fit = h('button', {className: 'plain zoom', title: 'Zoom to fit (0)', onclick: () => this.press('0')});
  element = h(
    'div',
    'zooms',
    iconButton('minus', 'Zoom out', () => this.press('-'), '−'),
    this.#fit,
    iconButton('plus', 'Zoom in', () => this.press('+'), '+'),
  );
  #set;

  /** @param {(zoom: number | null) => void} set Null is to fit. */
  constructor(set) {
    this.#set = set;
  }

  /** @param {number} zoom */
  show(zoom) {
    this.#zoom = zoom;
    this.#fit.textContent = `${+zoom.toFixed(zoom < 1 ? 2 : 1)}×`;
  }

  /** Gives whether the key is a shortcut. @param {string} key */
  press(key) {
    const zoom = this.#zoom;
    if (key === '+' || key === '=') this.#set(zooms.find((each) => crisp(each) > zoom) ?? zoom);
    else if (key === '-') this.#set(zooms.findLast((each) => each < zoom) ?? zoom);
    else if (key === '0') this.#set(null);
    else return false;
    return true;
  }
}
