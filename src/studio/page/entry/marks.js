// An entry's `points` and `hitboxes`, and the way from a baked frame back to the file's pixels, which they are in.
import {compass, facingOf, namedAnimation, put} from './places.js';

/** @import {Fields, Marker, Origin, Point} from '../../replies.js' */
/** @import {Scene} from '../sprites/session.js' */

/**
 * The picture that shows, and whether a change is for it alone.
 * @typedef {{heading: number, step: number, alone: boolean}} Spot
 */

const isObject = (/** @type {unknown} */ value) => typeof value === 'object' && value !== null && !Array.isArray(value);
const own = (/** @type {any} */ holder, /** @type {string} */ name) =>
  isObject(holder) && Object.hasOwn(holder, name) ? holder[name] : undefined;

/** @param {Point[]} corners */
export function boxOf(corners) {
  const [xs, ys] = [corners.map(({x}) => x), corners.map(({y}) => y)];
  const [x, y, right, bottom] = [Math.min(...xs), Math.min(...ys), Math.max(...xs), Math.max(...ys)];
  const isOnRim = (/** @type {Point} */ at) => (at.x === x || at.x === right) && (at.y === y || at.y === bottom);
  return corners.length === 4 && corners.every(isOnRim) ? {x, y, w: right - x, h: bottom - y} : undefined;
}

/** @type {(scene: Scene, heading: number, frame: number) => Origin} */
function originOf({details: {sprite, origins, painted}}, heading, frame) {
  const [placed, adjusted] = [sprite.scale, 1].map((factor) => [factor, 0, 0, factor, 0, 0]);
  return origins[(painted ? heading * sprite.frames : 0) + frame] ?? {number: frame, facing: null, placed, adjusted};
}

/**
 * Where a word on this picture goes: in its animation if that has the name already, or if the word is for one frame,
 * since an animation's numbers hold when another is added.
 * @param {Scene} scene @param {Pick<Marker, 'kind' | 'name'>} marker @param {Spot} spot
 * @returns {{holder: Fields, number: number, first: number}}
 */
function scopeOf(scene, {kind, name}, {heading, step, alone}) {
  const {entry, animation} = scene;
  const anim = own(entry.anims, animation.name);
  if (!anim || !(alone || own(anim[kind], name) !== undefined)) {
    return {holder: entry, number: originOf(scene, heading, animation.frames[step]).number, first: 0};
  }
  const numbers = anim.sequence ?? [...animation.frames.keys()];
  const first = animation.frames[numbers.indexOf(Math.min(...numbers))];
  return {holder: namedAnimation(entry, animation.name), number: numbers[step], first};
}

/**
 * The object for `name` in `holder`, with what stood there as its `all`.
 * @type {(holder: Fields, name: string) => Fields}
 */
function opened(holder, name) {
  const value = own(holder, name);
  return isObject(value) ? value : put(holder, {[name]: value === undefined ? {} : {all: value}})[name];
}

/**
 * @param {Scene} scene
 * @param {Pick<Marker, 'kind' | 'name'>} marker
 * @param {Spot} spot
 * @param {Point[] | string} place In the sprite's box, or the name of a shape to derive. None hides it.
 */
export function setMark(scene, marker, spot, place) {
  const {holder, number, first} = scopeOf(scene, marker, spot);
  const origin = originOf(scene, spot.heading, scene.animation.frames[spot.step]);
  let [parent, key] = [(holder[marker.kind] ??= {}), marker.name];
  if (origin.facing !== null && typeof place !== 'string') {
    parent = opened(parent, key);
    key = Object.keys(parent).find((each) => facingOf(each) === compass[origin.facing ?? 0]) ?? compass[origin.facing];
  }
  const alone = spot.alone || own(own(own(parent, key), 'frames'), `${number}`) !== undefined;
  if (alone) [parent, key] = [(opened(parent, key).frames ??= {}), `${number}`];
  else if (isObject(own(parent, key)) && typeof place !== 'string') [parent, key] = [parent[key], 'all'];

  const {frame} = scene.details;
  const {placed} = alone ? origin : originOf(scene, spot.heading, first);
  const toFile = new DOMMatrix(origin.adjusted).multiply(new DOMMatrix(placed)).inverse();
  const round = (/** @type {number} */ value) => Math.round(100 * value) / 100 + 0;
  const written = (/** @type {Point[]} */ corners) => {
    const inFile = corners
      .map(({x, y}) => toFile.transformPoint({x: x - frame.x, y: y - frame.y}))
      .map(({x, y}) => ({x: round(x), y: round(y)}));
    const box = boxOf(inFile);
    if (box) return [box.x, box.y, box.w, box.h].map(round);
    const pairs = inFile.map(({x, y}) => [x, y]);
    return pairs.length > 1 ? pairs : (pairs[0] ?? null);
  };
  put(parent, {[key]: typeof place === 'string' ? place : written(place)});
}

/** Takes every word on it out of the entry. @type {(entry: Fields, marker: Marker) => boolean} */
export function removeMark(entry, {kind, name}) {
  const holders = [entry, ...Object.values(entry.anims ?? {})].filter((each) => own(each[kind], name) !== undefined);
  for (const holder of holders) {
    delete holder[kind][name];
    if (Object.keys(holder[kind]).length === 0) delete holder[kind];
  }
  return holders.length > 0;
}
