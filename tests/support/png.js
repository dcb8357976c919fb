// Images are {width, height, data}, with four bytes of RGBA for each pixel.
import fs from 'node:fs';

import {needPackage} from './tools.js';

needPackage('pngjs');
const {PNG} = await import('pngjs');

export const decodePng = (bytes) => PNG.sync.read(bytes);
export const encodePng = (image, options) => PNG.sync.write(image, options);
export const readPng = (file) => decodePng(fs.readFileSync(file));

/** The four bytes of one pixel. Writing to them changes the image. */
export function pixelAt(image, x, y) {
  const start = 4 * (y * image.width + x);
  return image.data.subarray(start, start + 4);
}
