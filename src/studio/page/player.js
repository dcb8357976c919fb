import {h, place} from './dom.js';
import {loadPicture, zoomToFit} from './pictures.js';

/** @import {Animation, Reel} from '../replies.js' */
/** @typedef {{reel: Reel, picture: ImageBitmap}} Footage */

export const prefersStill = matchMedia('(prefers-reduced-motion: reduce)').matches;

/** What plays once starts again after this many milliseconds on its last frame. */
const encore = 900;

/**
 * Which of an animation's frames shows at a time.
 * @param {Animation} animation
 * @param {number} time
 */
export function stepAt({durations, play}, time) {
  const steps = [...durations.keys()];
  if (play === 'pingpong') steps.push(...steps.slice(1, -1).reverse());
  let left = time % steps.reduce((sum, step) => sum + durations[step], play === 'once' ? encore : 0);
  return steps.find((step) => (left -= durations[step]) < 0) ?? durations.length - 1;
}

/** @type {Map<HTMLElement, (time: number) => void>} */
const ticking = new Map();
let waiting = false;

/** @param {number} time */
function tick(time) {
  for (const [element, draw] of ticking) {
    if (element.isConnected) draw(time);
    else ticking.delete(element);
  }
  waiting = ticking.size > 0;
  if (waiting) requestAnimationFrame(tick);
}

/**
 * Calls `draw` before each of the screen's frames, until the element leaves the page.
 * @param {HTMLElement} element
 * @param {(time: number) => void} draw
 */
export function onEachFrame(element, draw) {
  if (!waiting) requestAnimationFrame(tick);
  waiting = true;
  ticking.set(element, draw);
}

/**
 * Draws one frame at the context's corner.
 * @param {CanvasRenderingContext2D} context
 * @param {Footage} footage
 * @param {number} frame
 */
export function drawFrame(context, {reel: {size, bounds, columns}, picture}, frame) {
  const x = (frame % columns) * size.w + bounds.x;
  const y = Math.floor(frame / columns) * size.h + bounds.y;
  context.clearRect(0, 0, bounds.w, bounds.h);
  context.drawImage(picture, x, y, bounds.w, bounds.h, 0, 0, bounds.w, bounds.h);
}

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', {willReadFrequently: true}));

/**
 * A canvas with one frame on it.
 * @param {Footage} footage
 * @param {number} frame
 * @param {number} zoom
 */
export function still(footage, frame, zoom) {
  const {w: width, h: height} = footage.reel.bounds;
  const canvas = h('canvas', {className: zoom < 1 ? '' : 'pixels', width, height});
  drawFrame(contextOf(canvas), footage, frame);
  place(canvas, {w: width, h: height}, zoom);
  return canvas;
}

/** A canvas that shows a sprite's frames. It keeps the old picture until a new one has come, so nothing flickers. */
export class Player {
  canvas = h('canvas', {className: 'pixels', width: 0, height: 0});
  /** @type {Footage | undefined} */
  footage;
  #asked = 0;
  #drawn = -1;

  /**
   * Gives false if there is no such picture, or another was asked for meanwhile.
   * @param {Reel} reel
   * @param {string} url
   */
  async load(reel, url) {
    const turn = ++this.#asked;
    const picture = await loadPicture(url);
    if (!picture || turn !== this.#asked) return false;
    this.footage = {reel, picture};
    Object.assign(this.canvas, {width: reel.bounds.w, height: reel.bounds.h});
    const frame = this.#drawn;
    this.#drawn = -1;
    this.draw(frame >= 0 && frame < reel.frames ? frame : reel.animations[0].frames[0]);
    return true;
  }

  /** @param {number} frame */
  draw(frame) {
    if (!this.footage || frame === this.#drawn) return;
    drawFrame(contextOf(this.canvas), this.footage, frame);
    this.#drawn = frame;
  }

  /** @param {number} zoom */
  magnify(zoom) {
    place(this.canvas, {w: this.canvas.width, h: this.canvas.height}, zoom);
    this.canvas.classList.toggle('pixels', zoom >= 1);
  }

  /**
   * Loads a reel, fits it into some room, and plays its first animation for as long as the canvas is on the page.
   * @param {Reel} reel
   * @param {string} url
   * @param {import('../replies.js').Size} room
   * @param {number} mostZoom
   */
  async autoplay(reel, url, room, mostZoom) {
    if (!(await this.load(reel, url))) return;
    this.magnify(zoomToFit(reel.bounds, room, mostZoom));
    const [animation] = reel.animations;
    if (prefersStill || reel.frames === 1) return void ticking.delete(this.canvas);
    onEachFrame(this.canvas, (time) => this.draw(animation.frames[stepAt(animation, time)]));
  }
}
