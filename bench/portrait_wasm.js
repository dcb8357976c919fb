// Usage: node bench/portrait_wasm.js, after scripts/build-npm. Times `species.portrait` of `spritekiln/portrait`,
// turn about with the per-pixel JavaScript that portrait_baseline.js times, on the bases of portrait_bench.cpp.
import {Buffer} from 'node:buffer';
import process from 'node:process';

import {makeRecipe, recolor} from '../tests/portrait/oracle/portrait.js';

/** @type {typeof import('../js/src/portrait.js')} */
const {loadSpecies} = await import(new URL('../js/dist/portrait.js', import.meta.url).href);

const side = 128;
const turns = 9;
const individuals = Array.from({length: 200}, (_, n) => ({id: `unit-${n}`, variance: 1}));

const db32 = [
  0x000000, 0x222034, 0x45283c, 0x663931, 0x8f563b, 0xdf7126, 0xd9a066, 0xeec39a, 0xfbf236, 0x99e550, 0x6abe30,
  0x37946e, 0x4b692f, 0x524b24, 0x323c39, 0x3f3f74, 0x306082, 0x5b6ee1, 0x639bff, 0x5fcde4, 0xcbdbfc, 0xffffff,
  0x9badb7, 0x847e87, 0x696a6a, 0x595652, 0x76428a, 0xac3232, 0xd95763, 0xd77bba, 0x8f974a, 0x8a6f30,
];

/** @typedef {(x: number, y: number) => number} Paint Gives 0xrrggbb. */

/** @type {Paint} */
const pixelArt = (x, y) => db32[((x >> 3) + 5 * (y >> 3) + ((x + y) % 2)) % db32.length];
/** @type {Paint} */
const painting = (x, y) => ((40 + x) << 16) | ((100 + y) << 8) | (30 + ((x + y) >> 2));

/** @param {Paint} paint @param {number} radius */
function head(paint, radius) {
  const view = new DataView(new ArrayBuffer(4 * side * side));
  for (let y = 0; y < side; ++y) {
    for (let x = 0; x < side; ++x) {
      if (Math.hypot(x - side / 2, y - side / 2) < radius) view.setUint32(4 * (y * side + x), (paint(x, y) << 8) | 255);
    }
  }
  return {width: side, height: side, data: new Uint8Array(view.buffer)};
}

/**
 * The CPU time of all threads, so that collecting the results counts too.
 * @param {number} rounds
 * @param {(n: number) => unknown} make
 */
function microsecondsPerFace(rounds, make) {
  const start = process.cpuUsage();
  for (let n = 0; n < rounds * individuals.length; ++n) make(n % individuals.length);
  const {user, system} = process.cpuUsage(start);
  return (user + system) / (rounds * individuals.length);
}

/** @param {number[]} values */
const median = (values) => values.sort((a, b) => a - b)[values.length >> 1];

const bases = {pixel_art: head(pixelArt, 64), padded_pixel_art: head(pixelArt, 40), painting: head(painting, 64)};
for (const [name, base] of Object.entries(bases)) {
  const species = await loadSpecies(base);
  const recipes = individuals.map((individual) => makeRecipe(base, individual));
  const face = species.portrait(individuals[0]);
  const reusing = individuals.map((individual) => ({...individual, reuse: face}));
  const rounds = name === 'painting' ? 1 : 20;
  if (Buffer.compare(new Uint8Array(face.data), new Uint8Array(recolor(base, recipes[0]).data)) !== 0) {
    throw new Error(`${name}: the two sides make different pixels`);
  }
  const times = Array.from({length: turns}, () => ({
    baseline: microsecondsPerFace(1, (n) => recolor(base, recipes[n])),
    fresh: microsecondsPerFace(rounds, (n) => species.portrait(individuals[n])),
    reused: microsecondsPerFace(rounds, (n) => species.portrait(reusing[n])),
  }));
  const [baseline, fresh, reused] = /** @type {const} */ (['baseline', 'fresh', 'reused']).map((part) =>
    median(times.map((turn) => turn[part])),
  );
  const [first, second] = [fresh, reused].map((time) => `${time.toFixed(1)} µs (${(baseline / time).toFixed(1)}×)`);
  console.log(`${name}: JavaScript ${baseline.toFixed(0)} µs; WebAssembly ${first}, with reuse ${second}`);
}
