import {arrows, fill, h, place} from '../dom.js';
import {crisp, framesAddress, loadPicture, zoomToFit} from '../pictures.js';
import {onEachFrame, Player, stepAt} from '../player.js';
import {Handles} from './handles.js';
import {paintHeat} from './heat.js';
import {MarkLayer} from './mark_layer.js';
import {paintOnion} from './onion.js';
import {animationOf, headingOf} from './pose.js';

/** @import {Rect, Sprite} from '../../replies.js' */
/** @import {Scene, Session} from './session.js' */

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

/** The open sprite, enlarged and playing. */
export class Stage {
  #hull = new Player();
  #turret = new Player();
  #heat = h('canvas', 'pixels heat');
  #onion = h('canvas', 'pixels onion');
  #ground = h('div', 'ground');
  #figure = h('div', 'figure', this.#hull.canvas, this.#turret.canvas, this.#heat, this.#onion, this.#ground);
  element = h('div', {className: 'stage backdrop', role: 'group', ariaLabel: 'Stage', tabIndex: 0}, this.#figure);
  legend = h('div', 'legend');
  zoom = 1;

  /** @type {{scene: Scene, turret?: Sprite} | undefined} */
  #shown;
  #session;
  #edits;
  #marks;
  #zoomed;

  /**
   * @param {Session} session
   * @param {import('./frame_edits.js').FrameEdits} edits
   * @param {() => void} zoomed
   */
  constructor(session, edits, zoomed) {
    this.#session = session;
    this.#edits = edits;
    this.#zoomed = zoomed;
    this.handles = new Handles(session);
    this.#marks = new MarkLayer(session);
    this.#figure.append(this.handles.element, this.#marks.element);
    this.element.onpointerdown = (event) => this.#drag(event);
    this.element.onkeydown = (event) => this.#press(event);
    new ResizeObserver(() => this.#lay()).observe(this.element, {box: 'border-box'});
  }

  /** @param {Scene} scene @param {Sprite} [turret] */
  async show(scene, turret) {
    const {details, animation} = scene;
    const {sprite} = details;
    const {pose} = this.#session;
    const heading = headingOf(details, pose);
    if (pose.tool !== 'look' || pose.heat || sprite.mounts.length === 0) turret = undefined;
    const aim = turret
      ? Math.round((heading / sprite.headings + pose.aim / 360) * turret.headings) % turret.headings
      : 0;
    const [loaded] = await Promise.all([
      this.#hull.load(sprite, framesAddress(sprite, heading)),
      turret && this.#turret.load(turret, framesAddress(turret, aim)),
    ]);
    const {footage} = this.#hull;
    if (!loaded || !footage) return;

    this.#shown = {scene, turret};
    this.element.dataset.tool = pose.tool;
    this.#turret.canvas.hidden = !turret;
    this.#heat.hidden = this.legend.hidden = !pose.heat;
    this.#figure.classList.toggle('heated', pose.heat);
    if (pose.heat) {
      const share = Math.round(100 * paintHeat(this.#heat, footage, animation));
      fill(this.legend, h('strong', {}, `${share}% of the art changes`), 'seldom', h('span', 'ramp'), 'each frame');
    }
    this.#onion.hidden = !pose.onion || pose.step === null;
    if (pose.onion && pose.step !== null) paintOnion(this.#onion, footage, animation, pose.step);
    this.#ground.hidden = !pose.onion && pose.tool !== 'move';
    this.#lay();
    this.#play(performance.now());
    onEachFrame(this.element, (time) => this.#play(time));
  }

  #lay() {
    if (!this.#shown || !this.element.isConnected) return;
    const {scene, turret} = this.#shown;
    const {details} = scene;
    const {sprite, frame} = details;
    const {pose} = this.#session;
    const extent = ['pivot', 'points', 'region'].includes(pose.tool) ? frame : extentOf(sprite, turret);
    const room = {w: this.element.offsetWidth - margin, h: this.element.offsetHeight - margin};
    const zoom = (this.zoom = pose.zoom === null ? zoomToFit(extent, room, 16) : crisp(pose.zoom));
    /** @param {HTMLElement} element @param {Rect} rect */
    const put = (element, rect) => place(element, {...rect, x: rect.x - extent.x, y: rect.y - extent.y}, zoom);
    place(this.#figure, {w: extent.w, h: extent.h}, zoom);
    this.#hull.magnify(zoom);
    for (const layer of [this.#hull.canvas, this.#heat, this.#onion]) put(layer, sprite.bounds);
    place(this.#ground, {y: sprite.pivot.y - extent.y}, zoom);
    put(this.handles.element, frame);
    if (turret) put(this.#turret.canvas, turretRect(sprite, turret, sprite.mounts[headingOf(details, pose)]));
    this.handles.show(details, scene.sheet.animRegion ?? scene.entry.animRegion, pose.tool, zoom);
    put(this.#marks.element, {x: 0, y: 0, w: 0, h: 0});
    this.#marks.show(scene, zoom);
    this.#zoomed();
  }

  /** @param {number} time */
  #play(time) {
    if (!this.#shown) return;
    const {scene, turret} = this.#shown;
    const {pose} = this.#session;
    const {frames} = scene.animation;
    const step = Math.min(pose.step ?? stepAt(scene.animation, time), frames.length - 1);
    this.#hull.draw(frames[step]);
    this.#marks.showStep(step);
    const turning = turret && animationOf(turret, pose);
    if (turning) this.#turret.draw(turning.frames[pose.step === null ? stepAt(turning, time) : 0]);
  }

  /** Moves the frame with that tool, and otherwise the view. @param {PointerEvent} event */
  #drag(event) {
    const {element} = this;
    const onScrollBar =
      event.target === element && (event.offsetX > element.clientWidth || event.offsetY > element.clientHeight);
    if (event.button === 2 || onScrollBar) return;
    const moves = event.button === 0 && this.#session.pose.tool === 'move' && this.#edits.chosen.length > 0;
    const {scrollLeft, scrollTop} = element;
    const {style} = this.#hull.canvas;
    let [dx, dy] = [0, 0];
    element.setPointerCapture(event.pointerId);
    element.onpointermove = ({clientX, clientY}) => {
      const [across, down] = [clientX - event.clientX, clientY - event.clientY];
      if (!moves) return element.scrollTo(scrollLeft - across, scrollTop - down);
      [dx, dy] = [Math.round(across / this.zoom), Math.round(down / this.zoom)];
      style.translate = `${dx * this.zoom}px ${dy * this.zoom}px`;
    };
    element.onpointerup = element.onpointercancel = async ({type}) => {
      element.onpointermove = element.onpointerup = element.onpointercancel = null;
      if (type === 'pointerup' && (dx || dy)) {
        await this.#nudge(dx, dy);
        // The frame stays where it was dropped until its new picture is there.
        const {details} = this.#session;
        if (details) await loadPicture(framesAddress(details.sprite, headingOf(details, this.#session.pose)));
      }
      style.translate = '';
    };
  }

  /** The frame may grow, which must not change the zoom. @param {number} dx @param {number} dy */
  #nudge(dx, dy) {
    this.#session.pose.zoom = this.zoom;
    return this.#edits.nudge(dx, dy);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const arrow = arrows[event.key];
    if (!arrow || event.target !== this.element || this.#session.pose.tool !== 'move') return;
    event.preventDefault();
    const stride = event.shiftKey ? 8 : 1;
    void this.#nudge(arrow[0] * stride, arrow[1] * stride);
  }
}
