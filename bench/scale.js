// How time and memory grow with ten times the work, for a project and for a sheet: `node bench/scale.js`.
import fs from 'node:fs';
import {createRequire} from 'node:module';
import path from 'node:path';

import {measure, report, scratchFolder, spritekiln} from './measure.js';

/** @type {{PNG: {sync: {write: (image: object, options: object) => Buffer}}}} */
const {PNG} = createRequire(import.meta.url)('pngjs');

/** @typedef {(x: number, y: number) => number[] | undefined} Picture The colour at a pixel, unless it is clear. */

/** @param {string} file @param {number} width @param {number} height @param {Picture} picture */
function writePng(file, width, height, picture) {
  const data = Buffer.alloc(4 * width * height);
  for (let y = 0, at = 0; y < height; ++y) {
    for (let x = 0; x < width; ++x, at += 4) {
      const color = picture(x, y);
      if (color) data.writeUInt32BE(((color[0] << 24) | (color[1] << 16) | (color[2] << 8) | 255) >>> 0, at);
    }
  }
  fs.mkdirSync(path.dirname(file), {recursive: true});
  fs.writeFileSync(file, PNG.sync.write({width, height, data}, {filterType: 0, deflateLevel: 1}));
}

/**
 * An outlined, spotted egg in a square of 32, whose spots and wobble differ for each `pose`.
 * @param {number} pose
 * @returns {Picture}
 */
function egg(pose) {
  const shades = [0, 1, 2, 3].map((shade) => [220 - 35 * shade, 60 + (pose >> 8) % 60, 40 + 40 * shade]);
  return (x, y) => {
    const reach = ((x - 15.5) / (9 + (pose % 3))) ** 2 + ((y - 16.5) / 13) ** 2;
    if (reach > 1) return undefined;
    return reach > 0.78 ? [34, 32, 52] : shades[Math.imul((x * 31 + y) ^ (pose * 977), 0x9e3779b1) >>> 30];
  };
}

/** Each species has a portrait, and six animations of seven frames in four facings: 169 images. @param {number} count */
function bakeProject(count) {
  const folder = scratchFolder();
  /** @type {{sprites: object[], species: object[]}} */
  const manifest = {sprites: [], species: []};
  for (let kind = 0; kind < count; ++kind) {
    let pose = kind << 8;
    /** @param {string} file */
    const paint = (file) => writePng(path.join(folder, file), 32, 32, egg(pose++));
    /** @param {string} anim @param {string} facing */
    const clip = (anim, facing) => {
      for (let frame = 0; frame < 7; ++frame) paint(`${kind}/${anim}/${facing}/${frame}.png`);
      return [facing, `${kind}/${anim}/${facing}`];
    };
    const anims = ['idle', 'walk', 'run', 'attack', 'hit', 'death'].map((anim) => [
      anim,
      {file: Object.fromEntries(['south', 'west', 'east', 'north'].map((facing) => clip(anim, facing)))},
    ]);
    paint(`${kind}/face.png`);
    manifest.sprites.push({key: `s${kind}`, anims: Object.fromEntries(anims)});
    manifest.species.push({key: `s${kind}`, file: `${kind}/face.png`});
  }
  fs.writeFileSync(path.join(folder, 'manifest.json'), JSON.stringify(manifest));
  return measure([spritekiln, 'bake', '-o', 'out'], {cwd: folder});
}

/** Six eggs on a noisy green screen, off the pixel grid. @param {number} megapixels */
function cleanSheet(megapixels) {
  const folder = scratchFolder();
  const pitch = Math.sqrt((megapixels * 1e6) / (96 * 64));
  const eggs = [0, 1, 2, 3, 4, 5].map(egg);
  writePng(path.join(folder, 'in.png'), Math.floor(96 * pitch), Math.floor(64 * pitch), (x, y) => {
    const [column, row] = [Math.floor(x / pitch), Math.floor(y / pitch)];
    const [r, g, b] = eggs[(column >> 5) + 3 * (row >> 5)](column % 32, row % 32) ?? [10, 240, 20];
    const noise = Math.imul(x * 7919 + y * y, 0x9e3779b1) >>> 29;
    return [r + noise, g + noise, b + noise];
  });
  return measure([spritekiln, 'clean', 'in.png', '-o', 'out.png'], {cwd: folder});
}

/** @param {string} name @param {typeof bakeProject} work @param {number} size */
function compare(name, work, size) {
  const [small, large] = [work(size), work(10 * size)];
  for (const unit of /** @type {const} */ (['seconds', 'mebibytes'])) {
    const growth = large[unit] / small[unit];
    const figures = `${small[unit].toFixed(2)} and ${large[unit].toFixed(2)} ${unit}, ${growth.toFixed(1)} times`;
    report(`${size} and ${10 * size} ${name}: ${figures}`, '10 times', growth <= 10);
  }
}

compare('species', bakeProject, 45);
compare('megapixels', cleanSheet, 1.5);
