import {arrows, clamp, h, place} from '../dom.js';
import {isSaving} from '../edits.js';
import {put} from '../entry/places.js';

/** @import {Details, Point} from '../../replies.js' */
/** @import {Session} from './session.js' */

/** Each with the places of its x and y in a region. */
const corners = {'top left': [0, 1], 'top right': [2, 1], 'bottom left': [0, 3], 'bottom right': [2, 3]};
/** A run of key presses is one edit, which ends after this many milliseconds. */
const restAfterKeys = 500;
const places = 1e4;

/** The frame's outline, with a pivot or a region to drag. Points are in the frame's pixels. */
export class Handles {
  #pivotHandle = h('button', {className: 'handle pivot', ariaLabel: 'Pivot: move it with the arrow keys'});
  #box = h('div', 'region');
  element = h('div', 'frame', this.#box, this.#pivotHandle);
  readout = h('span', 'readout');

  #tool = 'look';
  #zoom = 1;
  #size = {w: 1, h: 1};
  #pivot = {x: 0, y: 0};
  #region = [0, 0, 1, 1];
  /**
   * @type {{save: ReturnType<Session['begin']>, tool: string, from: string, timer?: ReturnType<typeof setTimeout>} |
   *     undefined}
   */
  #gesture;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
    this.#pivotHandle.onkeydown = (event) =>
      this.#nudge(event, (x, y) => this.#setPivot({x: this.#pivot.x + x / 2, y: this.#pivot.y + y / 2}));
    for (const [name, [across, down]] of Object.entries(corners)) {
      const ariaLabel = `Region's ${name} corner: move it with the arrow keys`;
      const corner = h('button', {className: `handle corner ${name}`, ariaLabel});
      corner.onkeydown = (event) =>
        this.#nudge(event, (x, y) =>
          this.#setCorner([across, down], {x: this.#region[across] + x, y: this.#region[down] + y}),
        );
      corner.onpointerdown = (event) => this.#drag(event, (at) => this.#setCorner([across, down], at));
      this.#box.append(corner);
    }
    this.element.onpointerdown = (event) => this.#drag(event, this.#moverFrom(event));
  }

  /** @param {Details} details @param {number[] | undefined} region @param {string} tool @param {number} zoom */
  show({frame, sprite}, region, tool, zoom) {
    this.#tool = this.element.dataset.tool = tool;
    this.#zoom = zoom;
    if (!this.#gesture && !isSaving()) {
      this.#size = frame;
      this.#pivot = {x: sprite.pivot.x - frame.x, y: sprite.pivot.y - frame.y};
      this.#region = (region ?? [0, 0, 1, 1]).map((share, at) => Math.round(share * this.#side(at)));
    }
    this.#draw();
  }

  /** @param {number} at A place in a region. */
  #side(at) {
    return at % 2 === 0 ? this.#size.w : this.#size.h;
  }

  #draw() {
    const [x0, y0, x1, y1] = this.#region;
    const {x, y} = this.#pivot;
    place(this.#pivotHandle, this.#pivot, this.#zoom);
    place(this.#box, {x: x0, y: y0, w: x1 - x0, h: y1 - y0}, this.#zoom);
    const texts = {pivot: `${+x.toFixed(1)}, ${+y.toFixed(1)}`, region: `${x0}, ${y0} to ${x1}, ${y1}`};
    this.readout.textContent = this.#tool === 'pivot' ? texts.pivot : texts.region;
  }

  /** @param {Point} at */
  #setPivot({x, y}) {
    this.#pivot = {x: clamp(Math.round(2 * x) / 2, 0, this.#size.w), y: clamp(Math.round(2 * y) / 2, 0, this.#size.h)};
  }

  /** @param {number[]} corner @param {Point} at */
  #setCorner(corner, {x, y}) {
    for (const at of corner) {
      const [low, high] = at < 2 ? [0, this.#region[at + 2] - 1] : [this.#region[at - 2] + 1, this.#side(at)];
      this.#region[at] = clamp(Math.round(at % 2 === 0 ? x : y), low, high);
    }
  }

  /**
   * A drag sets the pivot, or moves the region from inside it, or else draws a new one.
   * @param {PointerEvent} event
   * @returns {(at: Point) => void}
   */
  #moverFrom(event) {
    if (this.#tool === 'pivot') return (at) => this.#setPivot(at);
    const start = this.#pointOf(event);
    const {w, h: tall} = this.#size;
    const [x0, y0, x1, y1] = this.#region;
    if (event.target === this.#box && (x1 - x0 < w || y1 - y0 < tall)) {
      return (at) => {
        const x = clamp(Math.round(at.x - start.x), -x0, w - x1);
        const y = clamp(Math.round(at.y - start.y), -y0, tall - y1);
        this.#region = [x0 + x, y0 + y, x1 + x, y1 + y];
      };
    }
    return (at) => {
      const ends = [Math.min(start.x, at.x), Math.min(start.y, at.y), Math.max(start.x, at.x), Math.max(start.y, at.y)];
      const region = ends.map((end, index) => clamp(Math.round(end), 0, this.#side(index)));
      if (region[0] < region[2] && region[1] < region[3]) this.#region = region;
    };
  }

  /** @param {PointerEvent} event */
  #pointOf(event) {
    const {left, top} = this.element.getBoundingClientRect();
    return {x: (event.clientX - left) / this.#zoom, y: (event.clientY - top) / this.#zoom};
  }

  /** @param {PointerEvent} event @param {(at: Point) => void} move */
  #drag(event, move) {
    if (event.button !== 0) return;
    event.stopPropagation();
    this.#begin();
    const follow = (/** @type {PointerEvent} */ moved) => {
      move(this.#pointOf(moved));
      this.#draw();
    };
    if (!(event.target instanceof HTMLButtonElement)) follow(event);
    this.element.setPointerCapture(event.pointerId);
    this.element.onpointermove = follow;
    this.element.onpointerup = this.element.onpointercancel = () => {
      this.element.onpointermove = null;
      this.#end();
    };
  }

  /** @param {KeyboardEvent} event @param {(x: number, y: number) => void} move */
  #nudge(event, move) {
    const arrow = arrows[event.key];
    if (!arrow) return;
    event.preventDefault();
    const stride = event.shiftKey ? 8 : 1;
    this.#begin().timer = setTimeout(() => this.#end(), restAfterKeys);
    move(arrow[0] * stride, arrow[1] * stride);
    this.#draw();
  }

  #state() {
    return JSON.stringify([this.#pivot, this.#region]);
  }

  #begin() {
    if (this.#gesture?.tool !== this.#tool) this.#end();
    clearTimeout(this.#gesture?.timer);
    return (this.#gesture ??= {save: this.#session.begin(), tool: this.#tool, from: this.#state()});
  }

  #end() {
    const gesture = this.#gesture;
    this.#gesture = undefined;
    clearTimeout(gesture?.timer);
    if (!gesture || gesture.from === this.#state()) return;
    if (gesture.tool === 'pivot') {
      const [x, y] = [this.#pivot.x, this.#pivot.y].map(
        (end, at) => Math.round((places * end) / this.#side(at)) / places,
      );
      void gesture.save('move the pivot', ({entry}) => void put(entry, {pivotX: x, pivotY: y, anchorY: undefined}));
    } else {
      // Inwards, so that the fractions take in no pixel more than was chosen.
      const shares = this.#region.map(
        (end, at) => (at < 2 ? Math.ceil : Math.floor)((places * end) / this.#side(at)) / places,
      );
      void gesture.save('set the region', ({sheet}) => void put(sheet, {animRegion: shares}));
    }
  }
}
