import {arrows, clamp, h, place} from '../dom.js';

/** @import {Point, Rect, Size} from '../../replies.js' */

/**
 * What a tool does between a press and its release. Points are in the sheet's pixels.
 * @typedef {object} Gesture
 * @property {(at: Point) => void} [move] Only once it has left the place of the press.
 * @property {(at: Point, dragged: boolean) => unknown} release
 * @property {() => void} [cancel]
 */
/** @typedef {{opposite: boolean, adding: boolean}} Manner With the right button, and with Shift or Ctrl. */

const [leastZoom, mostZoom] = [0.02, 32];
/** Screen pixels: within which a press is a click, round a fitted sheet, and for one press of an arrow key. */
const [slop, margin, stride] = [4, 16, 8];

/** A sheet to zoom and pan, and to work on with the mouse or with a crosshair that the keys move. */
export class Viewport {
  /** As large as the zoomed sheet, so what it holds is placed in hundredths. */
  plane = h('div', 'plane');
  #crosshair = h('div', 'crosshair');
  element = h(
    'div',
    {className: 'viewport backdrop', role: 'application', tabIndex: 0, ariaLabel: 'Sheet'},
    this.plane,
    this.#crosshair,
  );
  zoom = 1;

  #size = {w: 1, h: 1};
  #corner = {x: 0, y: 0};
  #aim = {x: 0, y: 0};
  /** @type {Rect | undefined} What it keeps in view as the window changes, until the user moves it. */
  #framed;
  #spaceHeld = false;
  /** @type {Gesture | undefined} */
  #gesture;
  #listener;

  /**
   * @param {object} listener
   * @param {(at: Point, manner: Manner) => Gesture | undefined} listener.press With no gesture, the drag pans.
   * @param {(at: Point | undefined) => void} listener.hover
   * @param {() => void} listener.zoomed
   */
  constructor(listener) {
    this.#listener = listener;
    const {element} = this;
    element.ariaDescription = 'The arrow keys move a crosshair. Enter clicks, and Shift+Enter starts a drag.';
    element.onpointerdown = (event) => this.#grab(event);
    element.addEventListener('pointermove', (event) => listener.hover(this.#pointOf(event)));
    element.onpointerleave = () => listener.hover(undefined);
    element.oncontextmenu = (event) => event.preventDefault();
    element.onwheel = (event) => {
      event.preventDefault();
      const turn = event.deltaY * (event.deltaMode ? 32 : 1) * (event.ctrlKey ? 4 : 1);
      this.zoomTo(this.zoom * 2 ** (-clamp(turn, -160, 160) / 320), this.#pointOf(event));
    };
    element.onkeydown = (event) => this.#press(event);
    element.onkeyup = ({key}) => key === ' ' && this.#holdSpace(false);
    element.onblur = () => this.#holdSpace(false);
    new ResizeObserver(() => this.#framed && this.frame(this.#framed)).observe(element);
  }

  /** Starts on another sheet. @param {Size} size */
  open(size) {
    this.#size = size;
    this.frame();
  }

  /** Fills the view with a part of the sheet, or with all of it. @param {Rect} rect */
  frame(rect = {x: 0, y: 0, ...this.#size}) {
    const {clientWidth: w, clientHeight: tall} = this.element;
    const fit = Math.min((w - 2 * margin) / rect.w, (tall - 2 * margin) / rect.h);
    this.zoom = clamp(fit > 1 ? Math.floor(fit) : fit, leastZoom, mostZoom);
    this.#aim = {x: Math.floor(rect.x + rect.w / 2) + 0.5, y: Math.floor(rect.y + rect.h / 2) + 0.5};
    this.#corner = {x: w / 2 - this.#aim.x * this.zoom, y: tall / 2 - this.#aim.y * this.zoom};
    this.#lay();
    this.#framed = rect;
  }

  /** @param {number} zoom @param {Point} about The place on the sheet that stays still. */
  zoomTo(zoom, about = this.#aimInSight()) {
    const grown = clamp(zoom, leastZoom, mostZoom) - this.zoom;
    this.zoom += grown;
    this.#corner = {x: this.#corner.x - about.x * grown, y: this.#corner.y - about.y * grown};
    this.#lay();
  }

  /** The crosshair, which goes to the middle if it has been left behind. */
  #aimInSight() {
    const {clientWidth: w, clientHeight: tall} = this.element;
    const {x, y} = this.#onScreen(this.#aim);
    if (x >= 0 && x <= w && y >= 0 && y <= tall) return this.#aim;
    return (this.#aim = {x: (w / 2 - this.#corner.x) / this.zoom, y: (tall / 2 - this.#corner.y) / this.zoom});
  }

  /** @param {Point} at */
  #onScreen({x, y}) {
    return {x: this.#corner.x + x * this.zoom, y: this.#corner.y + y * this.zoom};
  }

  #lay() {
    const {clientWidth: w, clientHeight: tall} = this.element;
    const size = {w: this.#size.w * this.zoom, h: this.#size.h * this.zoom};
    // Some of the sheet always stays in view.
    this.#corner = {
      x: Math.round(clamp(this.#corner.x, 2 * margin - size.w, w - 2 * margin)),
      y: Math.round(clamp(this.#corner.y, 2 * margin - size.h, tall - 2 * margin)),
    };
    this.#framed = undefined;
    place(this.plane, {...this.#corner, ...size});
    place(this.#crosshair, this.#onScreen(this.#aim));
    this.plane.classList.toggle('pixels', this.zoom >= 2);
    this.#listener.zoomed();
  }

  /** @param {MouseEvent} event */
  #pointOf({clientX, clientY}) {
    const {left, top} = this.plane.getBoundingClientRect();
    return {x: (clientX - left) / this.zoom, y: (clientY - top) / this.zoom};
  }

  /** @param {boolean} held */
  #holdSpace(held) {
    this.#spaceHeld = this.element.classList.toggle('panning', held);
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    const {element} = this;
    event.preventDefault();
    element.focus({preventScroll: true});
    element.classList.remove('aiming');
    this.#cancel();
    const pans = event.button === 1 || this.#spaceHeld;
    const manner = {opposite: event.button === 2, adding: event.shiftKey || event.ctrlKey || event.metaKey};
    const gesture = (this.#gesture = pans ? undefined : this.#listener.press(this.#pointOf(event), manner));
    const start = this.#corner;
    let dragged = false;
    element.setPointerCapture(event.pointerId);
    element.onpointermove = (moved) => {
      const [across, down] = [moved.clientX - event.clientX, moved.clientY - event.clientY];
      dragged ||= Math.hypot(across, down) > slop;
      if (gesture) return dragged && this.#gesture?.move?.(this.#pointOf(moved));
      this.#corner = {x: start.x + across, y: start.y + down};
      return this.#lay();
    };
    element.onpointerup = element.onpointercancel = (last) => {
      element.onpointermove = element.onpointerup = element.onpointercancel = null;
      if (last.type === 'pointercancel') this.#cancel();
      else this.#release(this.#pointOf(dragged ? last : event), dragged);
    };
  }

  /** @param {Point} at @param {boolean} dragged */
  #release(at, dragged) {
    const gesture = this.#gesture;
    this.#gesture = undefined;
    gesture?.release(at, dragged);
  }

  #cancel() {
    this.#gesture?.cancel?.();
    this.#gesture = undefined;
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const arrow = arrows[event.key];
    if (arrow) this.#moveAim(arrow, event.shiftKey ? 6 * stride : event.ctrlKey || event.altKey ? 1 : stride);
    else if (event.key === ' ') this.#holdSpace(true);
    else if (event.key === 'Escape' && this.#gesture) this.#cancel();
    else if (event.key !== 'Enter') return;
    else if (this.#gesture) this.#release(this.#aim, true);
    else {
      this.element.classList.add('aiming');
      this.#gesture = this.#listener.press(this.#aimInSight(), {opposite: false, adding: event.ctrlKey});
      if (!event.shiftKey) this.#release(this.#aim, false);
    }
    event.preventDefault();
  }

  /** The view follows it. @param {number[]} arrow @param {number} screenPixels */
  #moveAim([across, down], screenPixels) {
    const step = Math.max(1, screenPixels / this.zoom);
    const {x, y} = this.#aimInSight();
    this.#aim = {x: clamp(x + across * step, 0, this.#size.w), y: clamp(y + down * step, 0, this.#size.h)};
    const shown = this.#onScreen(this.#aim);
    this.#corner = {
      x: this.#corner.x + clamp(shown.x, margin, this.element.clientWidth - margin) - shown.x,
      y: this.#corner.y + clamp(shown.y, margin, this.element.clientHeight - margin) - shown.y,
    };
    this.element.classList.add('aiming');
    this.#lay();
    this.#listener.hover(this.#aim);
    this.#gesture?.move?.(this.#aim);
  }
}
