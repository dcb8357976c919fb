// For engines that the tests cannot run: draws rectangles of pages as their renderers would.
import assert from 'node:assert/strict';

import {pixelAt} from '../support/png.js';

/** An image of the scene's size, in its background colour. */
export function blankCanvas({width, height, background}) {
  const color = [background >> 16, (background >> 8) & 255, background & 255, 255];
  return {width, height, data: Uint8ClampedArray.from({length: 4 * width * height}, (_, i) => color[i % 4])};
}

/** Blends the rectangle [x, y, w, h] of `page` over `canvas`, with its top left corner at (left, top). */
export function paint(canvas, page, [x, y, w, h], [left, top], premultiplied) {
  assert.ok([x, y, w, h, left, top].every(Number.isInteger), 'a rectangle lies between pixels');
  assert.ok(x >= 0 && y >= 0 && x + w <= page.width && y + h <= page.height, 'a rectangle leaves its page');
  for (let v = 0; v < h; ++v) {
    for (let u = 0; u < w; ++u) {
      const source = pixelAt(page, x + u, y + v);
      const target = pixelAt(canvas, left + u, top + v);
      const alpha = source[3] / 255;
      for (let i = 0; i < 3; ++i) target[i] = source[i] * (premultiplied ? 1 : alpha) + target[i] * (1 - alpha);
    }
  }
}

/** The one of `steps`, each with its `ms`, that shows at `time`. Without `loop` the last one stays. */
export function stepAt(steps, loop, time) {
  let left = loop ? time % steps.reduce((sum, step) => sum + step.ms, 0) : time;
  return steps.find((step) => (left -= step.ms) < 0) ?? steps.at(-1);
}
