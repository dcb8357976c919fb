// Pictures of ground as an image model gives them: grainy, unevenly lit, and not repeating.
import {encodePng} from './png.js';

const grain = (x, y) => (Math.imul(Math.imul(x + 1, 73856093) ^ Math.imul(y + 1, 19349663), 0x9e3779b1) >>> 28) - 8;
const [green, sand, brown, blue] = [
  [70, 150, 60],
  [215, 190, 130],
  [130, 85, 50],
  [50, 100, 190],
];

function ground(color, x, y, light = 1) {
  const relief = 12 * Math.sin(x / 3.1 + 2 * Math.sin(y / 4.7)) * Math.sin(y / 3.7 + 2 * Math.sin(x / 5.3));
  return color.map((level) => Math.round(light * (level + relief + grain(x, y))));
}

function painted(side, paint) {
  const data = Buffer.alloc(4 * side * side, 255);
  for (let at = 0; at < side * side; ++at) data.set(paint(at % side, Math.floor(at / side)), 4 * at);
  return encodePng({width: side, height: side, data});
}

/** The corners of each tile of `wang.png`, in reading order. */
export const wangCorners = [5, 10, 0, 3, 12, 7, 9, 14, 1, 2, 15, 6, 4, 8, 13, 11];

function wangPixel(x, y) {
  const corners = wangCorners[4 * (y >> 4) + (x >> 4)];
  const [u, v] = [x, y].map((at) => ((at % 16) + 0.5) / 16);
  const weights = [(1 - u) * (1 - v), u * (1 - v), (1 - u) * v, u * v];
  return weights.reduce((sum, weight, corner) => sum + weight * ((corners >> corner) & 1), 0) > 0.5 ? green : sand;
}

/** Four tiles of 200 in dark gutters of 24. */
function sheetPixel(x, y) {
  if (x % 224 < 24 || y % 224 < 24) return [20, 20, 26].map((level) => level + (grain(x, y) >> 2));
  return ground([green, sand, brown, blue][2 * Math.floor(y / 224) + Math.floor(x / 224)], x, y);
}

export const groundFiles = {
  'grass.png': painted(120, (x, y) => ground(green, x, y, 0.7 + x / 240)),
  'dirt.png': painted(120, (x, y) => ground(brown, x, y)),
  'ground.png': painted(472, sheetPixel),
  'wang.png': painted(64, wangPixel),
};
