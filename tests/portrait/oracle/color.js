// "Colour" of docs/portraits.md, written from that page alone. It is also the benchmarks' baseline, so it works pixel
// by pixel as a game would, and allocates nothing on the way.

/** @import {Image, Tint} from './recipe.js' */

const db32Outline = 0x222034;

/**
 * @param {number} r
 * @param {number} g
 * @param {number} b
 */
function isTeamPaint(r, g, b) {
  const hi = Math.max(r, b);
  const lo = Math.min(r, b);
  const c = hi - g;
  return c >= 56 && 15 * (hi - lo) <= 4 * c && g <= Math.max(Math.floor((2 * hi) / 5), Math.min(3 * hi - 550, 185));
}

/**
 * @param {number} n
 * @param {number} h
 * @param {number} a
 * @param {number} l
 */
function channel(n, h, a, l) {
  let k = n + h / 30;
  if (k >= 12) k -= 12;
  return Math.floor((l - a * Math.max(-1, Math.min(k - 3, 9 - k, 1))) * 255 + 0.5);
}

/**
 * @param {Image} base
 * @param {Tint} tint
 * @param {number[]} protect Colours as 0xrrggbb.
 * @returns {Image}
 */
export function recolor(base, {hue, saturation, lightness}, protect = []) {
  const data = new Uint8Array(base.data);
  for (let at = 0; at < data.length; at += 4) {
    const alpha = data[at + 3];
    if (alpha === 0) data[at] = data[at + 1] = data[at + 2] = 0;
    if (alpha < 40) continue;

    const r = data[at];
    const g = data[at + 1];
    const b = data[at + 2];
    const high = Math.max(r, g, b);
    const low = Math.min(r, g, b);
    const range = high - low;
    let l = (high + low) / 510;
    let s = range === 0 ? 0 : range / (255 - Math.abs(high + low - 255));
    if (s < 0.22 || l < 0.12 || l > 0.85) continue;
    const color = (r << 16) | (g << 8) | b;
    if (color === db32Outline || protect.includes(color) || isTeamPaint(r, g, b)) continue;

    let h;
    if (high === r) h = 60 * ((g - b) / range + (g < b ? 6 : 0));
    else if (high === g) h = 60 * ((b - r) / range + 2);
    else h = 60 * ((r - g) / range + 4);

    h += hue;
    if (h < 0) h += 360;
    if (h >= 360) h -= 360;
    s = Math.min(1, s * saturation);
    l = Math.min(1, l * lightness);
    const a = s * Math.min(l, 1 - l);
    data[at] = channel(0, h, a, l);
    data[at + 1] = channel(8, h, a, l);
    data[at + 2] = channel(4, h, a, l);
  }
  return {width: base.width, height: base.height, data};
}
