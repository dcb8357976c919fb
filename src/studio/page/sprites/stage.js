import {fill, h, place} from '../dom.js';
import {crisp, framesAddress, zoomToFit} from '../pictures.js';
import {onEachFrame, Player, stepAt, still} from '../player.js';
import {paintHeat} from './heat.js';
import {animationOf, headingOf} from './pose.js';

/** @import {Details, Rect, Sprite} from '../../replies.js' */
/** @import {Pose} from './pose.js' */

const margin = 48;

/**
 * Round the hull, and its turret wherever that points, so that nothing jumps as they turn.
 * @param {Sprite} hull
 * @param {Sprite} [turret]
 * @returns {Rect}
 */
function extentOf(hull, turret) {
  const rects = [hull.bounds, ...(turret ? hull.mounts.map((mount) => turretRect(hull, turret, mount)) : [])];
  const x = Math.min(...rects.map((rect) => rect.x));
  const y = Math.min(...rects.map((rect) => rect.y));
  return {
    x,
    y,
    w: Math.max(...rects.map((rect) => rect.x + rect.w)) - x,
    h: Math.max(...rects.map((rect) => rect.y + rect.h)) - y,
  };
}

/**
 * In the hull's box, and on its pixels.
 * @param {Sprite} hull
 * @param {Sprite} turret
 * @param {import('../../replies.js').Point} mount
 */
function turretRect(hull, {bounds, pivot, scale}, mount) {
  const ratio = hull.scale / scale;
  const [x, y] = [mount.x + (bounds.x - pivot.x) * ratio, mount.y + (bounds.y - pivot.y) * ratio].map(Math.round);
  return {x, y, w: bounds.w * ratio, h: bounds.h * ratio};
}

/** The open sprite, enlarged and playing, with its animation's frames in a row. */
export class Stage {
  #hull = new Player();
  #turret = new Player();
  #heat = h('canvas', 'pixels heat');
  #figure = h('div', {className: 'figure'}, this.#hull.canvas, this.#turret.canvas, this.#heat);
  element = h('div', 'stage backdrop', this.#figure);
  film = h('div', {className: 'film', role: 'group', ariaLabel: 'Frames'});
  legend = h('div', 'hint legend');
  zoom = 1;
  step = 0;

  /** @type {{details: Details, pose: Pose, turret?: Sprite} | undefined} */
  #scene;
  #filmed = '';
  #handles;
  #listener;

  /**
   * @param {import('./handles.js').Handles} handles
   * @param {{pause: (step: number) => void, zoomed: () => void}} listener
   */
  constructor(handles, listener) {
    this.#handles = handles;
    this.#listener = listener;
    this.#figure.append(handles.element);
    new ResizeObserver(() => this.#lay()).observe(this.element, {box: 'border-box'});
  }

  /** @param {Details} details @param {Pose} pose @param {Sprite} [turret] */
  async show(details, pose, turret) {
    const {sprite} = details;
    const heading = headingOf(details, pose);
    const url = framesAddress(sprite, heading);
    if (pose.tool !== 'look' || pose.heat || sprite.mounts.length === 0) turret = undefined;
    const aim = turret
      ? Math.round((heading / sprite.headings + pose.aim / 360) * turret.headings) % turret.headings
      : 0;
    const [loaded] = await Promise.all([
      this.#hull.load(sprite, url),
      turret && this.#turret.load(turret, framesAddress(turret, aim)),
    ]);
    const {footage} = this.#hull;
    if (!loaded || !footage) return;

    this.#scene = {details, pose, turret};
    this.#turret.canvas.hidden = !turret;
    this.#heat.hidden = this.legend.hidden = !pose.heat;
    this.#figure.classList.toggle('heated', pose.heat);
    const animation = animationOf(sprite, pose);
    if (pose.heat) {
      const share = Math.round(100 * paintHeat(this.#heat, footage, animation));
      fill(this.legend, h('strong', {}, `${share}% of the art changes`), 'seldom', h('span', 'ramp'), 'each frame');
    }
    if (this.#filmed !== url + animation.name) this.#shoot(footage, animation);
    this.#filmed = url + animation.name;
    this.#lay();
    onEachFrame(this.element, (time) => this.#play(time));
  }

  /** @param {import('../player.js').Footage} footage @param {import('../../replies.js').Animation} animation */
  #shoot(footage, {frames, durations}) {
    const zoom = zoomToFit(footage.reel.bounds, {w: 64, h: 56}, 3);
    // The comma and full stop step through them, which spares a tab stop for each.
    fill(
      this.film,
      frames.map((frame, step) =>
        h(
          'button',
          {
            tabIndex: -1,
            title: `${durations[step]} ms`,
            ariaLabel: `Frame ${frame}`,
            onclick: () => this.#listener.pause(step),
          },
          h('span', 'backdrop', still(footage, frame, zoom)),
          String(frame),
        ),
      ),
    );
  }

  #lay() {
    if (!this.#scene) return;
    const {details, pose, turret} = this.#scene;
    const {sprite, frame} = details;
    const extent = pose.tool === 'look' ? extentOf(sprite, turret) : frame;
    const room = {w: this.element.offsetWidth - margin, h: this.element.offsetHeight - margin};
    const zoom = (this.zoom = pose.zoom === null ? zoomToFit(extent, room, 16) : crisp(pose.zoom));
    /** @param {HTMLElement} element @param {Rect} rect */
    const put = (element, rect) => place(element, {...rect, x: rect.x - extent.x, y: rect.y - extent.y}, zoom);
    place(this.#figure, {w: extent.w, h: extent.h}, zoom);
    this.#hull.magnify(zoom);
    put(this.#hull.canvas, sprite.bounds);
    put(this.#heat, sprite.bounds);
    put(this.#handles.element, frame);
    if (turret) put(this.#turret.canvas, turretRect(sprite, turret, sprite.mounts[headingOf(details, pose)]));
    this.#handles.show(details, pose.tool, zoom);
    this.#listener.zoomed();
  }

  /** @param {number} time */
  #play(time) {
    if (!this.#scene) return;
    const {details, pose, turret} = this.#scene;
    const animation = animationOf(details.sprite, pose);
    this.step = (pose.step ?? stepAt(animation, time)) % animation.frames.length;
    this.#hull.draw(animation.frames[this.step]);
    const turning = turret && animationOf(turret, pose);
    if (turning) this.#turret.draw(turning.frames[pose.step === null ? stepAt(turning, time) : 0]);
    const current = this.film.children[this.step];
    if (!current || current.ariaCurrent) return;
    for (const button of this.film.children) button.ariaCurrent = button === current ? 'true' : null;
  }
}
