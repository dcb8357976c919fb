import {h, place} from './dom.js';
import {loadPicture} from './pictures.js';

/** @import {Animation, Rect, Sprite} from '../replies.js' */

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

/** @param {number} time */
function tick(time) {
  for (const [element, draw] of ticking) {
    if (element.isConnected) draw(time);
    else ticking.delete(element);
  }
  if (ticking.size > 0) requestAnimationFrame(tick);
}

/**
 * Calls `draw` before each of the screen's frames, until the element leaves the page.
 * @param {HTMLElement} element
 * @param {(time: number) => void} draw
 */
export function onEachFrame(element, draw) {
  if (ticking.size === 0) requestAnimationFrame(tick);
  ticking.set(element, draw);
}

/**
 * Draws part of one frame's box at the context's corner.
 * @param {CanvasRenderingContext2D} context
 * @param {{sprite: Sprite, picture: ImageBitmap, crop: Rect}} reel
 * @param {number} frame
 */
export function drawFrame(context, {sprite, picture, crop}, frame) {
  const x = (frame % sprite.columns) * sprite.size.w + crop.x;
  const y = Math.floor(frame / sprite.columns) * sprite.size.h + crop.y;
  context.clearRect(0, 0, crop.w, crop.h);
  context.drawImage(picture, x, y, crop.w, crop.h, 0, 0, crop.w, crop.h);
}

/** @param {HTMLCanvasElement} canvas */
export const contextOf = (canvas) =>
  /** @type {CanvasRenderingContext2D} */ (canvas.getContext('2d', {willReadFrequently: true}));

/** A canvas that shows a sprite's frames. It keeps the old picture until a new one has come, so nothing flickers. */
export class Player {
  canvas = h('canvas', {className: 'pixels', width: 0, height: 0});
  /** @type {Parameters<typeof drawFrame>[1] | undefined} */
  reel;
  #url = '';
  #drawn = -1;

  /**
   * Gives false if there is no such picture, or another was asked for meanwhile.
   * @param {Sprite} sprite
   * @param {string} url
   * @param {Rect} crop
   */
  async load(sprite, url, crop = sprite.bounds) {
    this.#url = url;
    const picture = await loadPicture(url);
    if (!picture || url !== this.#url) return false;
    this.reel = {sprite, picture, crop};
    Object.assign(this.canvas, {width: crop.w, height: crop.h});
    const frame = this.#drawn;
    this.#drawn = -1;
    this.draw(frame >= 0 && frame < sprite.frames ? frame : sprite.animations[0].frames[0]);
    return true;
  }

  /** @param {number} frame */
  draw(frame) {
    if (!this.reel || frame === this.#drawn) return;
    drawFrame(contextOf(this.canvas), this.reel, frame);
    this.#drawn = frame;
  }

  /** @param {number} zoom */
  magnify(zoom) {
    place(this.canvas, {w: this.canvas.width, h: this.canvas.height}, zoom);
    this.canvas.classList.toggle('pixels', zoom >= 1);
  }

  /** Plays the sprite's first animation for as long as the canvas is on the page. */
  autoplay() {
    const animation = this.reel?.sprite.animations[0];
    if (!animation || prefersStill) return;
    onEachFrame(this.canvas, (time) => this.draw(animation.frames[stepAt(animation, time)]));
  }
}
