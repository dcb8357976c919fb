import {fill, h, place} from './dom.js';
import {crisp} from './pictures.js';
import {contextOf, drawFrame, onEachFrame, prefersStill, stepAt} from './player.js';

/** @import {Sprite} from '../replies.js' */
/**
 * @typedef {{sprite: Sprite, picture: ImageBitmap, index: number, label: string, chosen?: boolean}} Actor `index` is of
 *     its animation.
 */

const zooms = [8, 6, 5, 4, 3, 2, 1, 0.8, 0.65, 0.5, 0.4, 0.3, 0.2, 0.1, 0.05];
/** In screen pixels: between two figures, the least for a name, and under the line for it. */
const [gap, narrowest, caption] = [16, 72, 36];
/** More than this many may go on to a second line, and stay large enough to judge. */
const mostInOneLine = 6;

/** Animations that play side by side, with their pivots on one ground line. */
export class Lineup {
  element = h('div', 'lineup backdrop');
  /** @type {Actor[]} */
  #actors = [];
  #choose;

  /** @param {(actor: Actor) => void} [choose] */
  constructor(choose) {
    this.#choose = choose;
    new ResizeObserver(() => this.#lay()).observe(this.element, {box: 'border-box'});
  }

  /** @param {Actor[]} actors */
  show(actors) {
    this.#actors = actors;
    this.#lay();
  }

  #lay() {
    const room = {w: this.element.offsetWidth - 2 * gap, h: this.element.offsetHeight - 2 * gap};
    if (room.w <= 0) return;
    // In world pixels, so that sprites of any density stand in proportion.
    const sizes = this.#actors.map(({sprite: {extents, pivot, scale}, index}) => ({
      w: extents[index].w / scale,
      h: extents[index].h / scale,
      above: (pivot.y - extents[index].y) / scale,
    }));
    const above = Math.max(0, ...sizes.map((size) => size.above));
    const below = Math.max(0, ...sizes.map((size) => size.h - size.above));
    const fits = (/** @type {number} */ zoom) => {
      const width = sizes.reduce((sum, {w}) => sum + Math.max(narrowest, w * zoom) + gap, 0);
      const lines = width <= room.w ? 1 : sizes.length > mostInOneLine ? Math.ceil((1.2 * width) / room.w) : Infinity;
      return lines * ((above + below) * zoom + caption) <= room.h;
    };
    const zoom = crisp(zooms.find(fits) ?? Math.min(1, narrowest / Math.max(1, above + below)));
    const drawers = this.#actors.map((actor) => this.#player(actor));
    const figures = this.#actors.map((actor, at) => {
      const {canvas} = drawers[at];
      place(canvas, {y: above - sizes[at].above, w: sizes[at].w, h: sizes[at].h}, zoom);
      canvas.classList.toggle('pixels', zoom >= actor.sprite.scale);
      const spot = h('span', 'spot', canvas);
      place(spot, {w: Math.max(narrowest, sizes[at].w * zoom) + gap, h: (above + below) * zoom});
      spot.style.setProperty('--ground-line', `${above * zoom}px`);
      const parts = [spot, h('span', 'name', h('span', {}, actor.label))];
      const choose = this.#choose;
      return choose
        ? h(
            'button',
            {className: 'actor', id: `actor-${at}`, ariaPressed: String(actor.chosen), onclick: () => choose(actor)},
            parts,
          )
        : h('div', 'actor', parts);
    });
    fill(this.element, figures);
    onEachFrame(this.element, (time) => drawers.forEach(({draw}) => draw(prefersStill ? 0 : time)));
  }

  /** @param {Actor} actor */
  #player({sprite, picture, index}) {
    const [bounds, animation] = [sprite.extents[index], sprite.animations[index]];
    const canvas = h('canvas', {width: bounds.w, height: bounds.h});
    let drawn = -1;
    const draw = (/** @type {number} */ time) => {
      const frame = animation.frames[stepAt(animation, time)];
      if (frame !== drawn) drawFrame(contextOf(canvas), {reel: {...sprite, bounds}, picture}, (drawn = frame));
    };
    draw(prefersStill ? 0 : performance.now());
    return {canvas, draw};
  }
}
