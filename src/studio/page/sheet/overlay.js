// What is drawn over a sheet. All of it is placed in hundredths of the sheet, so that zooming draws nothing again.
import {h} from '../dom.js';
import {drawing} from '../icons.js';

/** @import {Point, Rect, Size} from '../../replies.js' */
/** @typedef {{tool: string, width: number, points: number[][]}} Stroke */

/** @param {HTMLElement} element @param {Point & Partial<Size>} rect @param {Size} size */
export function pin(element, {x, y, w, h: tall}, size) {
  const share = (/** @type {number | undefined} */ part, /** @type {number} */ whole) =>
    part === undefined ? '' : `${(100 * part) / whole}%`;
  const [left, top] = [share(x, size.w), share(y, size.h)];
  Object.assign(element.style, {left, top, width: share(w, size.w), height: share(tall, size.h)});
  return element;
}

/** @param {string} tool @param {number[]} point @param {Size} size */
export const mark = (tool, [x, y], size) => pin(h('span', `mark ${tool}`), {x: x + 0.5, y: y + 0.5}, size);

/** @param {Stroke} stroke @param {Size} size */
export function trail({tool, width, points}, size) {
  const path = `M${[points[0], ...points].map(([x, y]) => `${x + 0.5} ${y + 0.5}`).join('L')}`;
  const svg = drawing(path, `0 0 ${size.w} ${size.h}`, `trail ${tool}`);
  svg.style.strokeWidth = String(width);
  return svg;
}

/** @param {Rect} rect @param {string} label @param {string} className @param {Size} size */
export const frameBox = (rect, label, className, size) =>
  pin(h('div', `box ${className}`, !!label && h('span', {}, label)), rect, size);

/** @param {Rect} rect @param {boolean} pointedOut @param {Size} size */
export const ring = (rect, pointedOut, size) => pin(h('div', pointedOut ? 'ring current' : 'ring'), rect, size);
