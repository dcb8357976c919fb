import {refuse} from '../api.js';
import {iconButton, textButton} from '../controls.js';
import {clamp, fill, h} from '../dom.js';
import {around, boxesOf, clearBoxes, setBoxes, within} from '../entry/boxes.js';
import {gapBeside, moved} from '../entry/steps.js';
import {frameBox, pin} from './overlay.js';

/** @import {Point, Rect, Size, Use} from '../../replies.js' */
/** @import {Box} from '../entry/boxes.js' */
/** @import {Scene, Session} from '../sprites/session.js' */

/** Screen pixels on each side of an edge that take hold of it. */
const grip = 6;

/** On whole pixels of the sheet. @param {Point} one @param {Point} other @param {Size} size */
export function rectBetween(one, other, size) {
  const corners = [one, other].map(({x, y}) => ({x: Math.round(x), y: Math.round(y), w: 0, h: 0}));
  return within(around(corners), size);
}

/** Draws, moves, sizes, splits, joins and reorders the boxes that are a sheet's frames. */
export class BoxTool {
  layer = h('div', 'boxes');
  /** @type {Box[]} */
  #boxes = [];
  /** @type {number[]} */
  #chosen = [];
  #size = {w: 1, h: 1};
  #sheet = '';
  #dragging = false;
  #session;
  #layers;
  #buttons;
  #automatic;

  /** @param {Session} session @param {import('./layers.js').Layers} layers */
  constructor(session, layers) {
    this.#session = session;
    this.#layers = layers;
    this.#buttons = h(
      'fieldset',
      {ariaLabel: 'Chosen boxes'},
      textButton('Split', () => this.press('s'), {title: 'Split the box where it is thinnest (S)'}),
      textButton('Join', () => this.press('j'), {title: 'Join the chosen boxes, or one with the next (J)'}),
      iconButton('earlier', 'Move box earlier', () => this.press('['), '['),
      iconButton('later', 'Move box later', () => this.press(']'), ']'),
      iconButton('bin', 'Remove box', () => this.press('Delete'), 'Delete'),
    );
    const findAgain = () => session.beginMend()('find the frames again', ({entry}, use) => clearBoxes(entry, use));
    this.#automatic = textButton('Automatic', findAgain, {className: 'plain accent', title: 'Find the frames again'});
    this.options = h('div', 'group', this.#buttons, this.#automatic);
  }

  /** @param {Scene} scene @param {Use} use */
  show({sheet}, use) {
    if (this.#dragging) return;
    const identity = String([use.anim, use.facing, use.path]);
    this.#boxes = boxesOf(sheet, use);
    this.#chosen = identity === this.#sheet ? this.#chosen.filter((at) => at < this.#boxes.length) : [];
    this.#sheet = identity;
    this.#size = use.size;
    this.#automatic.disabled = !sheet.boxes;
    const classOf = (/** @type {number} */ at) => (use.drawings.includes(at) ? '' : 'unused');
    fill(
      this.layer,
      this.#boxes.map((box, at) => frameBox(box, String(at), classOf(at), use.size)),
    );
    this.#choose(this.#chosen);
  }

  /** @param {number[]} chosen */
  #choose(chosen) {
    this.#chosen = chosen;
    this.#buttons.disabled = chosen.length === 0;
    [...this.layer.children].forEach((box, at) => box.classList.toggle('chosen', chosen.includes(at)));
  }

  /**
   * The box under a point, with the sides of it that are near. A chosen one comes first, and then the smallest.
   * @param {Point} at
   * @param {number} zoom
   */
  #hit({x, y}, zoom) {
    const near = grip / zoom;
    const rank = (/** @type {Box} */ box) => (this.#chosen.includes(box.from ?? -1) ? 0 : box.w * box.h);
    const box = this.#boxes
      .filter(
        (each) => x > each.x - near && x < each.x + each.w + near && y > each.y - near && y < each.y + each.h + near,
      )
      .sort((one, other) => rank(one) - rank(other))[0];
    if (!box) return undefined;
    const side = (/** @type {number} */ from, /** @type {number} */ length, /** @type {string} */ names) => {
      const edge = Math.min(near, length / 4);
      return from < edge ? names[0] : from > length - edge ? names[1] : '';
    };
    return {index: this.#boxes.indexOf(box), sides: side(y - box.y, box.h, 'ns') + side(x - box.x, box.w, 'we')};
  }

  /** @param {Point} at @param {number} zoom */
  cursorAt(at, zoom) {
    const hit = this.#hit(at, zoom);
    return !hit ? 'crosshair' : hit.sides ? `${hit.sides}-resize` : 'move';
  }

  /**
   * @param {Point} start
   * @param {boolean} adding Adds to the choice, or draws a box over another.
   * @param {number} zoom
   * @returns {import('./viewport.js').Gesture}
   */
  grab(start, adding, zoom) {
    const hit = this.#hit(start, zoom);
    const held = adding ? undefined : hit;
    const save = this.#session.beginMend();
    const box = held && this.#boxes[held.index];
    const shown = /** @type {HTMLElement} */ (held ? this.layer.children[held.index] : h('div', 'box chosen'));
    const shape = (/** @type {Point} */ at) =>
      held && box ? this.#reshaped(box, held.sides, start, at) : rectBetween(start, at, this.#size);
    if (held) this.#choose([held.index]);
    const cancel = () => {
      this.#dragging = false;
      if (box) pin(shown, box, this.#size);
      else shown.remove();
    };
    return {
      cancel,
      move: (at) => {
        this.#dragging = true;
        this.layer.contains(shown) || this.layer.append(shown);
        pin(shown, shape(at), this.#size);
      },
      release: (at, dragged) => {
        const rect = shape(at);
        this.#dragging = false;
        if (dragged && rect.w > 0 && rect.h > 0) {
          return this.#change(save, held ? 'move a box' : 'draw a box', (boxes) =>
            held
              ? {items: boxes.with(held.index, {...rect, from: held.index}), chosen: [held.index]}
              : {items: [...boxes, rect], chosen: [boxes.length]},
          );
        }
        cancel();
        const others = adding ? this.#chosen.filter((each) => each !== hit?.index) : [];
        return this.#choose(hit && !(adding && this.#chosen.includes(hit.index)) ? [...others, hit.index] : others);
      },
    };
  }

  /**
   * @param {Rect} box
   * @param {string} sides Those that are dragged, or none to move it.
   * @param {Point} from
   * @param {Point} to
   */
  #reshaped({x, y, w, h: tall}, sides, from, to) {
    const [dx, dy] = [Math.round(to.x - from.x), Math.round(to.y - from.y)];
    const size = this.#size;
    if (!sides) return {x: clamp(x + dx, 0, size.w - w), y: clamp(y + dy, 0, size.h - tall), w, h: tall};
    const by = (/** @type {string} */ side, /** @type {number} */ shift) => (sides.includes(side) ? shift : 0);
    const corner = {x: x + by('w', dx), y: y + by('n', dy)};
    return rectBetween(corner, {x: x + w + by('e', dx), y: y + tall + by('s', dy)}, size);
  }

  /**
   * @param {ReturnType<Session['beginMend']>} save
   * @param {string} label
   * @param {(boxes: Box[], chosen: number[]) => {items: Box[], chosen: number[]}} change
   */
  #change(save, label, change) {
    return save(label, ({entry, sheet}, use) => {
      const {items, chosen} = change(
        boxesOf(sheet, use),
        this.#chosen.toSorted((one, other) => one - other),
      );
      if (items.length === 0) throw refuse('a sheet needs a box', 'draw another first, or choose Automatic');
      setBoxes(entry, use, items);
      return {saved: () => this.#choose(chosen)};
    });
  }

  /** Gives whether the key is a shortcut. @param {string} key */
  press(key) {
    /** @type {Record<string, [string, (boxes: Box[], chosen: number[]) => {items: Box[], chosen: number[]}]>} */
    const actions = {
      's': ['split a box', (boxes, chosen) => this.#split(boxes, chosen)],
      'j': ['join boxes', joined],
      '[': ['reorder the boxes', (boxes, chosen) => moved(boxes, chosen, gapBeside(chosen, -1))],
      ']': ['reorder the boxes', (boxes, chosen) => moved(boxes, chosen, gapBeside(chosen, 1))],
      'Delete': [
        'remove a box',
        (boxes, chosen) => ({items: boxes.filter((_, at) => !chosen.includes(at)), chosen: []}),
      ],
    };
    if (key in actions && this.#chosen.length > 0) void this.#change(this.#session.beginMend(), ...actions[key]);
    return key in actions;
  }

  /** @param {Box[]} boxes @param {number[]} chosen */
  #split(boxes, chosen) {
    const items = boxes.flatMap((box, at) => (chosen.includes(at) ? this.#layers.halves(box) : [box]));
    return {items, chosen: chosen.slice(0, 1)};
  }
}

/** One alone joins the next, or the one before if it is the last. @param {Box[]} boxes @param {number[]} chosen */
function joined(boxes, chosen) {
  if (boxes.length < 2) throw refuse('there is no other box to join', 'draw one first');
  const first = Math.min(chosen[0], boxes.length - 2);
  const parts = chosen.length > 1 ? chosen : [first, first + 1];
  const whole = {...around(parts.map((at) => boxes[at])), from: first};
  return {
    items: boxes.flatMap((box, at) => (at === first ? [whole] : parts.includes(at) ? [] : [box])),
    chosen: [first],
  };
}
