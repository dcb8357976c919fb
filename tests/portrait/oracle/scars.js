// "Scars" of docs/portraits.md, written from that page alone.
import {isBody} from './recipe.js';

/** @import {Image, Scar} from './recipe.js' */
/** @typedef {number[]} Ink Red, green, blue and strength. */

const paleInks = {line: [122, 30, 46, 240], relief: [255, 236, 224, 150]};
const darkInks = {line: [255, 196, 184, 235], relief: [28, 12, 22, 170]};

/**
 * @param {Ink | null} ink Null for the line ink, which depends on the skin.
 * @param {string} list
 */
function strokes(ink, list) {
  return list.split(', ').map((stroke) => ({ink, shape: stroke.split(' ').map(Number)}));
}

/** @type {Record<string, ReturnType<typeof strokes>>} */
const decals = {
  slash: strokes(null, '-22 -24 20 22 1, -10 -11 8 9 3'),
  claw: strokes(null, '-26 -12 -12 20 2, -8 -22 10 22 2, 12 -22 26 10 2'),
  crack: strokes(null, '-10 -27 3 -12 1, 3 -12 -5 2 2, -5 2 8 14 2, 8 14 3 26 1, 3 -12 19 -15 1, -5 2 -20 9 1'),
  bite: [
    ...strokes(null, '-21 -12 -21 -7 3, -7 -21 -7 -14 3, 7 -21 7 -14 3, 21 -12 21 -7 3'),
    ...strokes(null, '-14 12 -14 15 3, 0 15 0 21 3, 14 12 14 15 3'),
  ],
  burn: [
    ...strokes([52, 28, 24, 205], '-7 -4 5 5 15, 8 -15 10 -12 8, -17 14 -15 12 6'),
    ...strokes([226, 124, 92, 225], '-6 -3 3 5 6, 8 -11 8 -11 3'),
  ],
  acid: [
    ...strokes([206, 232, 110, 215], '-5 -8 4 -6 12, -8 0 -8 21 3, 7 0 7 12 3, 21 -20 21 -20 4'),
    ...strokes([48, 66, 28, 235], '-7 -9 -7 -9 4, 7 -4 7 -4 3'),
  ],
  gash: [
    ...strokes([132, 12, 28, 255], '-24 -17 22 15 2, -12 -9 10 7 7, 6 8 6 26 2'),
    ...strokes([250, 64, 60, 255], '-11 -8 9 6 2'),
  ],
  stitch: [
    ...strokes([214, 72, 84, 240], '-28 -7 28 7 2'),
    ...strokes(null, '-17 -15 -21 5 1, 2 -10 -2 10 1, 21 -5 17 15 1'),
  ],
};

/**
 * @param {number} a
 * @param {number} b
 */
const div = (a, b) => Math.floor(a / b);

/** @param {Image} image */
function scarSide(image) {
  let [left, top, right, bottom] = [image.width, image.height, 0, 0];
  for (let y = 0; y < image.height; y++) {
    for (let x = 0; x < image.width; x++) {
      if (!isBody(image, x, y)) continue;
      left = Math.min(left, x);
      top = Math.min(top, y);
      right = Math.max(right, x + 1);
      bottom = Math.max(bottom, y + 1);
    }
  }
  return Math.min(Math.max(div(3 * (right - left + bottom - top), 16), 9), 255) | 1;
}

/**
 * @param {Image} image
 * @param {number} x
 * @param {number} y
 */
function luma({width, data}, x, y) {
  const at = 4 * (y * width + x);
  return div(77 * data[at] + 150 * data[at + 1] + 29 * data[at + 2] + 128, 256);
}

/**
 * @param {Image} image
 * @param {number} x
 * @param {number} y
 */
function isSkin(image, x, y) {
  if (!isBody(image, x, y)) return false;
  if (luma(image, x, y) >= 56) return true;
  return isBody(image, x - 1, y) && isBody(image, x + 1, y) && isBody(image, x, y - 1) && isBody(image, x, y + 1);
}

/**
 * Near the edge of a stroke every product is under 2⁵³, so the comparisons are exact.
 * @param {number[]} shape
 * @param {number} side
 * @param {number} i
 * @param {number} j
 */
function covers(shape, side, i, j) {
  const reach = Math.max(33, shape[4] * side);
  const x = 64 * i - shape[0] * side;
  const y = 64 * j - shape[1] * side;
  const dx = (shape[2] - shape[0]) * side;
  const dy = (shape[3] - shape[1]) * side;
  const along = x * dx + y * dy;
  const squaredLength = dx * dx + dy * dy;
  if (along <= 0) return x * x + y * y <= reach * reach;
  if (along >= squaredLength) return (x - dx) * (x - dx) + (y - dy) * (y - dy) <= reach * reach;
  const across = x * dy - y * dx;
  return across * across <= reach * reach * squaredLength;
}

/**
 * @param {string} kind
 * @param {typeof paleInks} inks
 * @param {number} side
 * @param {number} i
 * @param {number} j
 * @returns {Ink | null}
 */
function inkAt(kind, inks, side, i, j) {
  const stroke = decals[kind].findLast(({shape}) => covers(shape, side, i, j));
  if (stroke) return stroke.ink ?? inks.line;
  return decals[kind].some(({shape}) => covers(shape, side, i, j - 1 - div(side, 40))) ? inks.relief : null;
}

/**
 * One pixel of a species' own decal, area-averaged to `side`.
 * @param {Image} ownDecals
 * @param {number} square
 * @param {number} side
 * @param {number} column
 * @param {number} row
 * @returns {Ink | null}
 */
function ownInkAt({width, height: size, data}, square, side, column, row) {
  /** @type {(from: number, to: number) => number} */
  const overlap = (from, to) => Math.min((from + 1) * side, (to + 1) * size) - Math.max(from * side, to * size);
  const sums = [0, 0, 0];
  let alphaSum = 0;
  for (let y = div(row * size, side); overlap(y, row) > 0; y++) {
    for (let x = div(column * size, side); overlap(x, column) > 0; x++) {
      const at = 4 * (y * width + square * size + x);
      const weight = overlap(x, column) * overlap(y, row) * data[at + 3];
      alphaSum += weight;
      for (let c = 0; c < 3; c++) sums[c] += weight * data[at + c];
    }
  }
  if (alphaSum === 0) return null;
  const strength = div(alphaSum + div(size * size, 2), size * size);
  return [...sums.map((sum) => div(sum + div(alphaSum, 2), alphaSum)), strength];
}

/**
 * Draws in place.
 * @param {Image} image
 * @param {Scar[]} scars
 * @param {Image} [ownDecals]
 */
export function drawScars(image, scars, ownDecals) {
  if (scars.length === 0) return;
  const side = scarSide(image);
  const half = div(side, 2);
  for (const {kind, x, y} of scars) {
    const skin = [];
    let paleness = 0;
    for (let j = -half; j <= half; j++) {
      for (let i = -half; i <= half; i++) {
        if (!isSkin(image, x + i, y + j)) continue;
        skin.push({i, j});
        paleness += luma(image, x + i, y + j) - 112;
      }
    }
    const inks = paleness >= 0 ? paleInks : darkInks;
    const mirrored = (x + y) % 2 === 1;
    const square = Object.keys(decals).indexOf(kind);
    const isOwn = ownDecals && square * ownDecals.height < ownDecals.width;
    for (const {i, j} of skin) {
      const from = mirrored ? -i : i;
      const ink = isOwn ? ownInkAt(ownDecals, square, side, half + from, half + j) : inkAt(kind, inks, side, from, j);
      if (!ink) continue;
      const at = 4 * ((y + j) * image.width + x + i);
      for (let c = 0; c < 3; c++) {
        image.data[at + c] = div(image.data[at + c] * (255 - ink[3]) + ink[c] * ink[3] + 127, 255);
      }
    }
  }
}
