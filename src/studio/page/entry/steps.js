// An animation's `sequence`, `durations` and `adjust`, as steps on a timeline.
import {numbers} from '../dom.js';
import {put} from './places.js';

/** @import {Animation, Fields} from '../../replies.js' */
/** @typedef {{frame: number, duration: number}} Step `frame` counts the animation's own, as its `sequence` does. */

/**
 * @param {number[] | undefined} sequence
 * @param {Animation} animation As it was baked.
 * @returns {Step[]}
 */
export const stepsOf = (sequence, {durations}) =>
  (sequence ?? numbers(durations.length)).map((frame, at) => ({frame, duration: durations[at] ?? durations[0]}));

/**
 * @param {Fields} anim
 * @param {Step[]} steps
 * @param {number} count Of the animation's own frames.
 */
export function setSteps(anim, steps, count) {
  const sequence = steps.map(({frame}) => frame);
  put(anim, {sequence: String(sequence) === String(numbers(count)) ? undefined : sequence});
  if (anim.durations) anim.durations = steps.map(({duration}) => duration);
}

/** A pace where that says the same, and otherwise each step's time. @param {Fields} anim @param {number[]} durations */
export function setDurations(anim, durations) {
  const fps = 1000 / durations[0];
  const even = Number.isInteger(fps) && durations.every((duration) => duration === durations[0]);
  put(anim, even ? {durations: undefined, fps} : {fps: undefined, durations});
}

/**
 * Takes the items at `chosen` to the gap before `gap`, or copies them there.
 * @template T
 * @param {T[]} items
 * @param {number[]} chosen
 * @param {number} gap
 */
export function moved(items, chosen, gap, copy = false) {
  const stay = (/** @type {number} */ from, /** @type {number} */ to) =>
    items.filter((_, at) => at >= from && at < to && (copy || !chosen.includes(at)));
  const [before, taken] = [stay(0, gap), items.filter((_, at) => chosen.includes(at))];
  return {items: [...before, ...taken, ...stay(gap, Infinity)], chosen: taken.map((_, at) => before.length + at)};
}

/** The gap that takes `chosen` one place along. @param {number[]} chosen @param {1 | -1} way */
export const gapBeside = (chosen, way) => (way < 0 ? Math.max(0, Math.min(...chosen) - 1) : Math.max(...chosen) + 2);

const unadjusted = {dx: 0, dy: 0, flip: false, turn: 0, resize: 1};

/** @typedef {typeof unadjusted} Adjustment */

/**
 * @param {Fields} anim
 * @param {number} frame
 * @param {string} [facing]
 * @returns {Fields | undefined}
 */
const findAdjustment = (anim, frame, facing) =>
  anim.adjust?.find((/** @type {Fields} */ each) => each.frame === frame && each.facing === facing);

/** @param {Fields} anim @param {number} frame @param {string} [facing] @returns {Adjustment} */
export const adjustmentOf = (anim, frame, facing) => ({...unadjusted, ...findAdjustment(anim, frame, facing)});

/**
 * @param {Fields} anim
 * @param {number} frame
 * @param {string | undefined} facing
 * @param {(now: Adjustment) => Partial<Adjustment>} change
 */
export function adjust(anim, frame, facing, change) {
  const found = findAdjustment(anim, frame, facing);
  const adjustment = put(found ?? put({}, {frame, facing}), change(adjustmentOf(anim, frame, facing)));
  for (const [name, value] of Object.entries(unadjusted)) if (adjustment[name] === value) delete adjustment[name];
  /** @type {Fields[]} */
  const all = found ? anim.adjust : [...(anim.adjust ?? []), adjustment];
  put(anim, {adjust: all.filter((each) => Object.keys(unadjusted).some((name) => name in each))});
}
