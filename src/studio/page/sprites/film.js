import {clamp, fill, h, numbers} from '../dom.js';
import {framesAddress, loadPicture, zoomToFit} from '../pictures.js';
import {onEachFrame, stepAt, still} from '../player.js';
import {headingOf} from './pose.js';

/** @import {Fields} from '../../replies.js' */
/** @import {Scene, Session} from './session.js' */

const celRoom = {w: 68, h: 56};
/** Screen pixels, within which a press is a click. */
const slop = 5;

/** An animation's steps in a row, to choose and to drag. */
export class Film {
  element = h('div', {
    className: 'film',
    role: 'listbox',
    ariaLabel: 'Frames',
    ariaMultiSelectable: 'true',
    ariaOrientation: 'horizontal',
    tabIndex: 0,
  });

  /** @type {Scene | undefined} */
  #scene;
  #filmed = '';
  #session;
  #edits;

  /** @param {Session} session @param {import('./frame_edits.js').FrameEdits} edits */
  constructor(session, edits) {
    this.#session = session;
    this.#edits = edits;
    this.element.onpointerdown = (event) => this.#grab(event);
    this.element.onkeydown = (event) => this.#press(event);
  }

  /** @param {Scene} scene @param {import('../entry/steps.js').Step[]} steps @param {Fields} anim */
  async show(scene, steps, anim) {
    const {details, animation} = (this.#scene = scene);
    const url = framesAddress(details.sprite, headingOf(details, this.#session.pose));
    const filmed = JSON.stringify([url, animation, steps, anim.adjust, scene.mendable]);
    onEachFrame(this.element, (time) => this.#play(time));
    this.#markChosen();
    if (filmed === this.#filmed) return;
    this.#filmed = filmed;
    const picture = await loadPicture(url);
    if (!picture || filmed !== this.#filmed) return;

    const bounds = details.sprite.extents[scene.animations.indexOf(animation)];
    const footage = {reel: {...details.sprite, bounds}, picture};
    const zoom = zoomToFit(bounds, celRoom, 3);
    const cels = animation.frames.map((baked, step) => {
      const {frame, duration} = steps[step];
      const number = scene.mendable ? frame : baked;
      const adjusted = anim.adjust?.some((/** @type {Fields} */ each) => each.frame === frame);
      return h(
        'div',
        {
          className: `cel${adjusted ? ' adjusted' : ''}`,
          id: `cel-${step}`,
          role: 'option',
          ariaLabel: `Frame ${number}`,
        },
        h('span', 'backdrop', still(footage, baked, zoom)),
        h('span', 'number', String(number)),
        h('span', 'time', `${duration} ms`),
      );
    });
    fill(this.element, cels);
    this.#markChosen();
  }

  get #cels() {
    return [...this.element.children];
  }

  #markChosen() {
    const {step, chosen} = this.#session.pose;
    this.#cels.forEach((cel, at) => (cel.ariaSelected = String(step !== null && chosen.includes(at))));
    if (step === null || this.element.getAttribute('aria-activedescendant') === `cel-${step}`) return;
    this.element.setAttribute('aria-activedescendant', `cel-${step}`);
    this.#cels[step]?.scrollIntoView({block: 'nearest', inline: 'nearest'});
  }

  /** @param {number} time */
  #play(time) {
    if (!this.#scene) return;
    const {animation} = this.#scene;
    const step = Math.min(this.#session.pose.step ?? stepAt(animation, time), animation.frames.length - 1);
    this.#edits.playing = step;
    const current = this.element.children[step];
    if (!current || current.ariaCurrent) return;
    for (const cel of this.#cels) cel.ariaCurrent = cel === current ? 'true' : null;
  }

  /**
   * Shift takes in all up to it, and Ctrl adds or takes away one.
   * @param {number} step
   * @param {MouseEvent | KeyboardEvent} event
   */
  #choose(step, event) {
    const {pose} = this.#session;
    const before = pose.step === null ? [] : pose.chosen;
    let chosen = [step];
    if (event.shiftKey) {
      const first = Math.min(step, ...before);
      chosen = numbers(Math.max(step, ...before) + 1 - first).map((at) => first + at);
    } else if (event.ctrlKey || event.metaKey) {
      chosen = before.includes(step) ? before.filter((each) => each !== step) : [...before, step];
    }
    if (chosen.length > 0) this.#session.strike({step: chosen.includes(step) ? step : chosen[0], chosen});
  }

  /** @param {PointerEvent} event */
  #grab(event) {
    const step = this.#cels.findIndex((cel) => cel.contains(/** @type {Node} */ (event.target)));
    if (step < 0 || event.button !== 0) return;
    const {pose} = this.#session;
    // A press on what is chosen may be the start of a drag of all of it.
    const held = pose.step !== null && pose.chosen.includes(step);
    if (!held) this.#choose(step, event);
    /** @type {number | undefined} */
    let gap;
    const showGap = () => {
      for (const [at, cel] of this.#cels.entries()) {
        cel.classList.toggle('gap-before', at === gap);
        cel.classList.toggle('gap-after', at + 1 === gap && gap === this.#cels.length);
      }
      this.element.classList.toggle('dragging', gap !== undefined);
    };
    this.element.setPointerCapture(event.pointerId);
    this.element.onpointermove = ({clientX}) => {
      if (!this.#scene?.mendable || (gap === undefined && Math.abs(clientX - event.clientX) < slop)) return;
      const {left, right} = this.element.getBoundingClientRect();
      this.element.scrollLeft += clientX - clamp(clientX, left, right);
      gap = this.#cels.map((cel) => cel.getBoundingClientRect()).filter(({x, width}) => x + width / 2 < clientX).length;
      showGap();
    };
    this.element.onpointerup = this.element.onpointercancel = ({type, altKey}) => {
      this.element.onpointermove = this.element.onpointerup = this.element.onpointercancel = null;
      if (type === 'pointerup' && gap !== undefined) void this.#edits.moveTo(gap, altKey);
      else if (type === 'pointerup' && held) this.#choose(step, event);
      gap = undefined;
      showGap();
    };
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const last = this.#cels.length - 1;
    const step = this.#session.pose.step ?? this.#edits.playing;
    const next = {ArrowLeft: step - 1, ArrowRight: step + 1, Home: 0, End: last}[event.key];
    if (next === undefined || event.altKey) return;
    event.preventDefault();
    this.#choose(clamp(next, 0, last), event);
  }
}
