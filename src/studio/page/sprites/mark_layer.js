import {arrows, fill, h, place} from '../dom.js';
import {isSaving} from '../edits.js';
import {boxOf, setMark} from '../entry/marks.js';
import {headingOf} from './pose.js';

/** @import {Marker, Point} from '../../replies.js' */
/** @import {Scene, Session} from './session.js' */

/** @typedef {{finish: () => void, corners: Point[], handle: Element, timer?: number}} Gesture */

/** A run of key presses is one edit, which ends after this many milliseconds. */
const restAfterKeys = 500;
const svg = (/** @type {string} */ tag) => document.createElementNS('http://www.w3.org/2000/svg', tag);

/**
 * `corners` after a move of one of them, or of all. A box stays a box.
 * A point goes by half pixels, and a corner by whole.
 * @type {(corners: Point[], held: number | undefined, dx: number, dy: number) => Point[]}
 */
function dragged(corners, held, dx, dy) {
  const parts = corners.length === 1 ? 2 : 1;
  const snap = (/** @type {number} */ value) => Math.round(parts * value) / parts;
  const from = corners[held ?? 0];
  const to = {x: snap(from.x + dx), y: snap(from.y + dy)};
  if (held === undefined) return corners.map(({x, y}) => ({x: x + to.x - from.x, y: y + to.y - from.y}));
  if (!boxOf(corners)) return corners.map((corner, at) => (at === held ? to : corner));
  const moved = corners.map(({x, y}) => ({x: x === from.x ? to.x : x, y: y === from.y ? to.y : y}));
  const box = boxOf(moved);
  return box && box.w > 0 && box.h > 0 ? moved : corners;
}

/** The points and hitboxes of the frame that shows, over the sprite's box. With their tool they can be dragged. */
export class MarkLayer {
  element = h('div', 'markers');
  /** @type {{scene: Scene, zoom: number} | undefined} */
  #shown;
  #step = 0;
  /** What is on the page, so that a frame which changes nothing costs nothing. */
  #drawn = '';
  /** @type {Gesture | undefined} */
  #gesture;
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** @param {Scene} scene @param {number} zoom */
  show(scene, zoom) {
    this.#shown = {scene, zoom};
    this.element.hidden = this.#session.pose.tool !== 'points';
    this.showStep(this.#step);
  }

  /** @param {number} step */
  showStep(step) {
    if (!this.#shown || this.element.hidden || this.#gesture || isSaving()) return;
    const {scene, zoom} = this.#shown;
    const {details, animation} = scene;
    this.#step = Math.min(step, animation.frames.length - 1);
    const at = headingOf(details, this.#session.pose) * details.sprite.frames + animation.frames[this.#step];
    const {mark} = this.#session.pose;
    const state = JSON.stringify([zoom, mark, details.markers.map(({kind, name, places}) => [kind, name, places[at]])]);
    if (state === this.#drawn) return;
    this.#drawn = state;
    // Points lie on top, since a hitbox would cover them.
    const inOrder = [...details.markers.entries()].reverse().filter(([, {places}]) => places[at].length > 0);
    fill(this.element, inOrder.map(([index, marker]) => this.#draw(marker, index, marker.places[at], zoom)));
  }

  /** @type {(marker: Marker, index: number, corners: Point[], zoom: number) => HTMLElement} */
  #draw(marker, index, corners, zoom) {
    const isPoint = marker.kind === 'points';
    const [picture, outline] = [svg('svg'), svg('polygon')];
    picture.append(outline);
    const label = h('span', 'name', marker.name);
    const handles = corners.map((_, at) => {
      const ariaLabel = `${marker.name}${isPoint ? '' : `, corner ${at + 1}`}: move it with the arrow keys`;
      return h('button', {id: `mark-${index}-${at}`, className: 'handle', ariaLabel});
    });
    const lay = (/** @type {Point[]} */ now) => {
      outline.setAttribute('points', now.map(({x, y}) => `${x * zoom},${y * zoom}`).join(' '));
      handles.forEach((handle, at) => place(handle, now[at], zoom));
      place(label, now[0], zoom);
    };
    lay(corners);

    /** @type {(handle: Element, held?: number) => (dx: number, dy: number) => void} */
    const begin = (handle, held) => {
      const gesture = this.#gesture?.handle === handle ? this.#gesture : this.#start(marker, corners, handle);
      const from = gesture.corners;
      return (dx, dy) => lay((gesture.corners = dragged(from, held, dx, dy)));
    };
    const grips = /** @type {[number | undefined, HTMLElement][]} */ ([[undefined, outline], ...handles.entries()]);
    for (const [held, handle] of grips) {
      handle.onpointerdown = (event) => {
        if (event.button !== 0) return;
        event.stopPropagation();
        const move = begin(handle, held);
        handle.setPointerCapture(event.pointerId);
        handle.onpointermove = (now) => move((now.clientX - event.clientX) / zoom, (now.clientY - event.clientY) / zoom);
        handle.onpointerup = handle.onpointercancel = () => {
          handle.onpointermove = null;
          this.#gesture?.finish();
        };
      };
      handle.onkeydown = (event) => {
        const arrow = arrows[event.key];
        if (!arrow) return;
        event.preventDefault();
        const stride = (event.shiftKey ? 8 : 1) / (isPoint ? 2 : 1);
        begin(handle, held)(arrow[0] * stride, arrow[1] * stride);
        clearTimeout(this.#gesture?.timer);
        if (this.#gesture) this.#gesture.timer = window.setTimeout(this.#gesture.finish, restAfterKeys);
      };
    }
    const chosen = this.#session.pose.mark === `${marker.kind} ${marker.name}` ? 'chosen' : '';
    return h('div', `marker ${marker.kind} ${chosen}`, /** @type {any} */ (picture), label, handles);
  }

  /**
   * Pauses, so that the frame stays under the hand.
   * @type {(marker: Marker, corners: Point[], handle: Element) => Gesture}
   */
  #start(marker, corners, handle) {
    this.#gesture?.finish();
    const session = this.#session;
    const {pose} = session;
    const heading = session.details ? headingOf(session.details, pose) : 0;
    const spot = {heading, step: this.#step, alone: pose.oneFrame};
    const save = session.begin();
    const gesture = {
      handle,
      corners,
      finish: () => {
        clearTimeout(this.#gesture?.timer);
        this.#gesture = undefined;
        if (JSON.stringify(gesture.corners) === JSON.stringify(corners)) return;
        this.#drawn = '';
        void save(`move ${marker.name}`, (scene) => setMark(scene, marker, spot, gesture.corners));
      },
    };
    this.#gesture = gesture;
    session.strike({step: this.#step, mark: `${marker.kind} ${marker.name}`});
    return gesture;
  }
}
