import {refuse} from '../api.js';
import {compass} from '../entry/places.js';
import {adjust, gapBeside, moved, setDurations, setSteps, stepsOf} from '../entry/steps.js';

/** @import {Adjustment, Step} from '../entry/steps.js' */
/** @import {Scene, Session} from './session.js' */

/** The steps that play. @param {Scene} scene */
export const stepsIn = (scene) =>
  stepsOf(scene.mendable && !scene.stale ? scene.anim.sequence : undefined, scene.animation);

/** How many frames the animation has before its sequence. @param {Scene} scene */
export const frameCount = (scene) =>
  scene.use && (scene.anim.sequence || scene.animations.length === 1)
    ? scene.use.drawings.length
    : scene.animation.frames.length;

/** What can be done to the chosen steps of the timeline. */
export class FrameEdits {
  /** The step that shows while it plays. */
  playing = 0;
  /** @type {{dx: number, dy: number, chosen: string} | undefined} A nudge that still waits for its turn. */
  #nudge;
  /** @type {WeakMap<number[], number[]>} */
  #moves = new WeakMap();
  #session;

  /** @param {Session} session */
  constructor(session) {
    this.#session = session;
  }

  /** Pauses, if need be, so that the user sees what is changed. */
  get chosen() {
    if (this.#session.pose.step === null) this.#session.strike({step: this.playing});
    return this.#session.pose.chosen;
  }

  /** The one facing that adjustments are for, if they are not for all. */
  get facing() {
    const {pose, details} = this.#session;
    if (!pose.oneFacing || !details?.painted) return undefined;
    return compass[((pose.heading % details.sprite.headings) * compass.length) / details.sprite.headings];
  }

  /**
   * @param {string} label
   * @param {(steps: Step[], chosen: number[]) => {items: Step[], chosen: number[]}} change
   */
  #resequence(label, change) {
    const asked = this.chosen;
    return this.#session.beginMend()(label, (scene) => {
      const now = this.#follow(asked);
      const {items, chosen} = change(stepsIn(scene), now);
      setSteps(scene.anim, items, frameCount(scene));
      return {
        saved: () => {
          this.#moves.set(now, chosen);
          if (this.#session.pose.chosen === now) this.#session.strike({step: chosen[0], chosen});
        },
      };
    });
  }

  /** Where steps that were chosen have gone, with the edits since. @param {number[]} chosen @returns {number[]} */
  #follow(chosen) {
    const next = this.#moves.get(chosen);
    return next ? this.#follow(next) : chosen;
  }

  drop() {
    return this.#resequence('drop a frame', (steps, chosen) => {
      const items = steps.filter((_, at) => !chosen.includes(at));
      if (items.length === 0) throw refuse('an animation needs a frame', 'keep one, or remove the animation');
      return {items, chosen: [Math.min(...chosen, items.length - 1)]};
    });
  }

  repeat() {
    return this.#resequence('repeat a frame', (steps, chosen) => moved(steps, chosen, Math.max(...chosen) + 1, true));
  }

  /** @param {1 | -1} way */
  shift(way) {
    return this.#resequence('move a frame', (steps, chosen) => moved(steps, chosen, gapBeside(chosen, way)));
  }

  /** @param {number} gap @param {boolean} copy */
  moveTo(gap, copy) {
    return this.#resequence(copy ? 'repeat a frame' : 'move a frame', (steps, chosen) =>
      moved(steps, chosen, gap, copy),
    );
  }

  /** Brings back a frame that was dropped, after the one that it followed. @param {number} frame */
  restore(frame) {
    return this.#resequence('bring back a frame', (steps) => {
      const at = steps.findLastIndex((step) => step.frame < frame) + 1;
      return {items: steps.toSpliced(at, 0, {...steps[Math.max(0, at - 1)], frame}), chosen: [at]};
    });
  }

  /** @param {number} duration */
  retime(duration) {
    const {chosen} = this;
    return this.#session.edit('retime a frame', (scene) =>
      setDurations(
        scene.anim,
        stepsIn(scene).map((step, at) => (this.#follow(chosen).includes(at) ? duration : step.duration)),
      ),
    );
  }

  /** @param {string} label @param {(now: Adjustment) => Partial<Adjustment>} change */
  adjust(label, change, starts = () => {}) {
    const {chosen, facing} = this;
    return this.#session.beginMend()(label, (scene) => {
      starts();
      const frames = stepsIn(scene).flatMap(({frame}, at) => (this.#follow(chosen).includes(at) ? [frame] : []));
      for (const frame of new Set(frames)) adjust(scene.anim, frame, facing, change);
    });
  }

  flip() {
    return this.adjust('flip a frame', ({flip}) => ({flip: !flip}));
  }

  turn() {
    return this.adjust('turn a frame', ({turn}) => ({turn: (turn + 90) % 360}));
  }

  /** A held key outruns the bake, so the presses that wait become one edit. @param {number} dx @param {number} dy */
  async nudge(dx, dy) {
    const chosen = String([this.#session.pose.animation, this.facing, this.chosen]);
    if (this.#nudge?.chosen === chosen) {
      this.#nudge.dx += dx;
      this.#nudge.dy += dy;
      return;
    }
    const nudge = (this.#nudge = {dx, dy, chosen});
    const close = () => void (this.#nudge === nudge && (this.#nudge = undefined));
    await this.adjust('nudge a frame', (now) => ({dx: now.dx + nudge.dx, dy: now.dy + nudge.dy}), close);
    close();
  }
}
