// A sheet's `boxes`, and what must follow when they change.
import {numbers} from '../dom.js';
import {animationFields, nameAnimations, playersOf, put, sheetFields, take} from './places.js';

/** @import {Animation, Fields, Rect, Size, Use} from '../../replies.js' */
/** @typedef {Rect & {from?: number}} Box `from` is its place before the change, unless it is new. */

/** What is found is tight, and a box that cuts a soft edge would show. */
const slack = 2;

/** @param {Rect} rect @param {Size} size */
export function within({x, y, w, h}, size) {
  const [left, top] = [Math.max(0, x), Math.max(0, y)];
  return {x: left, y: top, w: Math.min(size.w, x + w) - left, h: Math.min(size.h, y + h) - top};
}

/** @param {Rect[]} rects */
export function around(rects) {
  const [x, y] = [Math.min(...rects.map((each) => each.x)), Math.min(...rects.map((each) => each.y))];
  const [right, bottom] = [rects.map((each) => each.x + each.w), rects.map((each) => each.y + each.h)];
  return {x, y, w: Math.max(...right) - x, h: Math.max(...bottom) - y};
}

/** @param {Rect[]} found @param {Use} use */
export const loosened = (found, {finished, size}) =>
  finished
    ? found
    : found.map(({x, y, w, h}) => within({x: x - slack, y: y - slack, w: w + 2 * slack, h: h + 2 * slack}, size));

/**
 * Those that are written and in force, or else those that were found.
 * @param {Fields} sheet
 * @param {Use} use
 * @returns {Box[]}
 */
export function boxesOf({boxes, mendedOn}, use) {
  const written = boxes?.length > 0 && (mendedOn ?? use.fingerprint) === use.fingerprint;
  /** @type {Rect[]} */
  const rects = written
    ? boxes.map((/** @type {number[]} */ [x, y, w, h]) => ({x, y, w, h}))
    : loosened(use.boxes, use);
  return rects.map((rect, from) => ({...rect, from}));
}

/** @param {Rect[]} boxes */
const asLists = (boxes) => boxes.map(({x, y, w, h}) => [x, y, w, h]);

/**
 * Keeps each drawing's steps, time and adjustment, whatever its number has become.
 * @param {Fields} anim
 * @param {{from?: number}[]} boxes
 */
function follow(anim, boxes) {
  const heirs = (/** @type {number | undefined} */ frame) =>
    numbers(boxes.length).filter((at) => boxes[at].from === frame);
  /** @type {(number | undefined)[][]} Each new step's frame, and the old step that it comes from. */
  const steps = anim.sequence
    ? [...anim.sequence, undefined].flatMap((frame, step) => heirs(frame).map((heir) => [heir, step]))
    : boxes.map(({from}, at) => [at, from]);
  put(anim, {
    sequence: anim.sequence && steps.map(([frame]) => frame),
    durations: anim.durations && steps.map(([, step]) => anim.durations[step ?? -1] ?? anim.durations.at(-1)),
    adjust: anim.adjust?.flatMap((/** @type {Fields} */ each) => heirs(each.frame).map((frame) => ({...each, frame}))),
  });
}

/**
 * Keeps a range on its drawings, so long as they are still together.
 * @param {Fields} anim
 * @param {Box[]} boxes
 */
function followRange(anim, boxes) {
  const range = Array.isArray(anim) ? anim : anim.range;
  const [first, last] = range;
  const kept = boxes.flatMap(({from = -1}, at) => (from >= first && from <= last ? [{at, from: from - first}] : []));
  if (kept.length === 0 || kept[kept.length - 1].at - kept[0].at >= kept.length) return;
  range.splice(0, 2, kept[0].at, kept[kept.length - 1].at);
  if (range !== anim) follow(anim, kept);
}

/** @param {Fields} entry @param {Use} use @param {Box[]} boxes */
export function setBoxes(entry, use, boxes) {
  put(sheetFields(entry, use), {frames: undefined, boxes: asLists(boxes)});
  // Where rows, columns or other facings share the numbers, a frame is not simply a box.
  if (use.facing || ['keys', 'row', 'object'].some((name) => name in entry)) return;
  for (const anim of playersOf(entry, use)) {
    if ((anim.directions ?? entry.directions) || 'row' in anim) continue;
    if (Array.isArray(anim) || anim.range) followRange(anim, boxes);
    else follow(anim, boxes);
  }
}

/** Leaves the frames to be found again, so their numbers mean nothing. @param {Fields} entry @param {Use} use */
export function clearBoxes(entry, use) {
  take(sheetFields(entry, use), ['boxes']);
  for (const anim of playersOf(entry, use)) take(anim, ['sequence', 'adjust', 'durations']);
}

/**
 * Makes these boxes of a sheet an animation's only frames.
 * @param {Fields} entry
 * @param {Animation[]} animations
 * @param {Use} use
 * @param {string} name That of the use's own animation, or a new one.
 * @param {Rect[]} boxes
 */
export function boxRow(entry, animations, use, name, boxes) {
  const isNew = !animations.some((each) => each.name === name);
  if (!isNew && (use.own || animations.length === 1)) {
    const anim = animationFields(entry, animations, name);
    take(anim, ['row', 'range']);
    clearBoxes(entry, use);
    if (!use.facing && (entry.directions || anim.directions)) anim.directions = false;
    put(sheetFields(entry, use), {frames: undefined, boxes: asLists(boxes)});
    return;
  }
  // The sheet is cleaned as before, so what was said of it comes along.
  const {keep, erase, strokes, background, tighten, despill, shadow, pockets} = sheetFields(entry, use);
  const anims = nameAnimations(entry, animations);
  const {play, fps} = isNew ? {play: undefined, fps: undefined} : anims[name];
  const hints = structuredClone({keep, erase, strokes, background, tighten, despill, shadow, pockets, play, fps});
  const directions = entry.directions ? false : undefined;
  const anim = put({file: use.path, boxes: asLists(boxes)}, {...hints, directions, mendedOn: use.fingerprint});
  put(anims, {[name]: anim});
}
