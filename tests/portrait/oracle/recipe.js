// "Streams" of docs/portraits.md, written from that page alone.

/**
 * @typedef {{width: number, height: number, data: Uint8Array}} Image RGBA, row by row.
 * @typedef {{kind: string, x: number, y: number}} Scar
 * @typedef {{hue: number, saturation: number, lightness: number}} Tint
 * @typedef {Tint & {scars: Scar[]}} Recipe
 * @typedef {{id: string, champion?: boolean, variance?: number, scars?: number, kinds?: (string | null)[]}} Individual
 */

const families = [-60, -32, 0, 22, 48, 95];
const ramps = [[1.3, 1.14], [1.25, 0.8], [0.7, 1.2], [0.72, 0.78]];
const healedKinds = ['slash', 'claw', 'crack', 'bite', 'burn', 'acid'];

/** @param {string} text */
export function hash(text) {
  let state = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) state = Math.imul(state ^ text.charCodeAt(i), 0x01000193);
  return state >>> 0;
}

/**
 * @param {string} text
 * @returns {() => number} Gives the next draw of mulberry32.
 */
export function stream(text) {
  let state = hash(text);
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
}

/**
 * @param {Image} image
 * @param {number} x
 * @param {number} y
 */
export function isBody({width, height, data}, x, y) {
  return x >= 0 && y >= 0 && x < width && y < height && data[4 * (y * width + x) + 3] > 96;
}

/**
 * @param {string} id
 * @param {number} variance
 * @returns {Tint}
 */
function regularTint(id, variance) {
  const draw = stream(`unit|${id}`);
  return {
    hue: (2 * draw() - 1) * (4 + (11.2 - 4) * variance),
    saturation: 1 + (2 * draw() - 1) * 0.08,
    lightness: 1 + (2 * draw() - 1) * 0.05,
  };
}

/**
 * @param {string} id
 * @returns {Tint}
 */
function championTint(id) {
  const [saturation, lightness] = ramps[Math.floor(4 * stream(`${id}|tone`)())];
  return {hue: families[Math.floor(6 * stream(id)())], saturation, lightness};
}

/**
 * @param {Image} base
 * @param {() => number} draw
 */
function placeScar(base, draw) {
  let x = 0;
  let y = 0;
  for (let tries = 0; tries < 10; tries++) {
    x = Math.floor((0.28 + 0.44 * draw()) * base.width);
    y = Math.floor((0.22 + 0.52 * draw()) * base.height);
    if (isBody(base, x, y)) return {x, y};
  }
  let nearest = {x, y};
  let least = Infinity;
  for (let row = 0; row < base.height; row++) {
    for (let column = 0; column < base.width; column++) {
      const distance = (column - x) ** 2 + (row - y) ** 2;
      if (distance < least && isBody(base, column, row)) {
        least = distance;
        nearest = {x: column, y: row};
      }
    }
  }
  return nearest;
}

/**
 * @param {Image} base
 * @param {Individual} individual
 * @returns {Recipe}
 */
export function makeRecipe(base, {id, champion = false, variance = 0, scars = 0, kinds = []}) {
  return {
    ...(champion ? championTint(id) : regularTint(id, variance)),
    scars: Array.from({length: Math.max(scars, kinds.length)}, (_, n) => {
      const draw = stream(`${id}|scar|${n}`);
      const drawnKind = healedKinds[Math.floor(6 * draw())];
      return {kind: kinds[n] ?? drawnKind, ...placeScar(base, draw)};
    }),
  };
}
