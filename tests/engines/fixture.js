// A baked project with all that an export must carry, and what an engine should draw from it.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

import {pixelAt, readPng} from '../support/png.js';
import {spritekiln, tempDir, writeFiles} from '../support/tools.js';

export const awkwardKeys = ['a "b": \'c\' \\ */ ??/', 'two\nlines\u2028', '戦車', 'constructor'];

const programs = {
  // No two frames are alike, none is symmetric, and the last is empty.
  'tank.lua': `return {
    size = {14, 18}, frames = 5, headings = 4, pivot = {6, 11}, mount = {8, 7},
    points = {muzzle = {all = {4.5, 2}, frames = {[1] = {5.25, 1}, [4] = false}}},
    hitboxes = {hull = "bounds", fin = {frames = {[2] = {{1, 1}, {6, 2}, {3, 7}}}}},
    anims = {
      moving = {frames = {0, 1, 2}, durations = {40, 90, 150}},
      patrol = {frames = {2, 0, 3, 1}, durations = {30, 50, 70, 110}, play = "pingpong"},
      death = {frames = {3, 4, 1}, durations = {60, 20, 80}, play = "once"},
    },
    draw = function(c, frame)
      if frame == 4 then return end
      c:rect(1 + frame, 2, 8, 9 + frame, "team"):rect(2 + frame, 3, 2, 3, "yellow"):rect(3, 15, 5, 2, "mist")
    end,
  }`,
  'flag.lua': `return {
    size = {15, 9}, frames = 2, pivot = {2.5, 8.5},
    anims = {default = {frames = {0, 1}, durations = {70, 130}, play = "pingpong"}},
    draw = function(c, frame) c:rect(2, 1, 1, 8, "brown"):rect(3, 1, 6 + 3 * frame, 3, "lime") end,
  }`,
  'crate.lua': `return {
    size = {6, 5}, draw = function(c) c:rect(0, 0, 6, 5, "tan"):rect(1, 1, 2, 1, "navy") end,
  }`,
};

/** Bakes with the given flags. `keys` are further sprites, each like `flag`. */
export function bakeFixture(flags, keys = []) {
  const project = tempDir();
  const teams = [{name: 'blue', color: '#3f6fe0'}, {name: 'red', color: '#d03b3b'}];
  const sprites = keys.map((key) => ({key, program: 'programs/flag.lua'}));
  if (keys.length > 0) sprites.push({key: 'flag', program: 'programs/flag.lua'});
  writeFiles(project, {'manifest.json': JSON.stringify({version: 1, teams, sprites})});
  for (const [name, text] of Object.entries(programs)) {
    writeFiles(project, {[`programs/${name}`]: `palette {mist = "#c0e0ff80"}\n${text}`});
  }
  const folder = tempDir();
  spritekiln('bake', project, '-o', folder, '--max-size', '64', ...flags);
  const atlas = JSON.parse(fs.readFileSync(path.join(folder, 'atlas.json'), 'utf8'));
  assert.ok(atlas.pages.length >= 2);
  return {folder, atlas, pages: atlas.pages.map((page) => readPng(path.join(folder, page.image)))};
}

/** Where a point or hitbox is in a cell, by `atlas.json`. */
export function placeOf({sprite, cell}, kind, name) {
  return sprite[kind]?.[name][cell.heading * sprite.frames + cell.frame] ?? null;
}

/** The same as [x, y] corners, or none. */
export function cornersOf(shot, kind, name) {
  const place = placeOf(shot, kind, name);
  if (!place) return [];
  const {x, y, w, h, polygon} = place;
  if (kind === 'points') return [[x, y]];
  return polygon?.map((at) => [at.x, at.y]) ?? [[x, y], [x + w, y], [x + w, y + h], [x, y + h]];
}

export const fixtureMarks = [['points', 'muzzle'], ['hitboxes', 'hull'], ['hitboxes', 'fin']];

/** The names of docs/engines.md, worked out from `atlas.json` alone. */
function stemOf(key, sprite, cell) {
  return key + (cell.team === null ? '' : `/${cell.team}`) + (sprite.headings > 1 ? `/h${cell.heading}` : '');
}

/** Every cell, as {frame, key, sprite, cell}, where `frame` is its name. */
export function allFrames(atlas) {
  return Object.entries(atlas.sprites).flatMap(([key, sprite]) =>
    sprite.cells.map((cell) => {
      return {frame: stemOf(key, sprite, cell) + (sprite.frames > 1 ? `/${cell.frame}` : ''), key, sprite, cell};
    }),
  );
}

/** [time, frame] just after each step begins and just before it ends, for two cycles, or until long after the end. */
function moments({frames, durations, play}) {
  const forth = frames.map((_, index) => index);
  const cycle = play === 'pingpong' ? [...forth, ...forth.slice(1, -1).reverse()] : forth;
  const found = [];
  let start = 0;
  for (const step of play === 'once' ? cycle : [...cycle, ...cycle]) {
    found.push([start + 1, frames[step]], [start + durations[step] - 1, frames[step]]);
    start += durations[step];
  }
  if (play === 'once') found.push([start + 1, frames.at(-1)], [2 * start + 1, frames.at(-1)]);
  return found;
}

/** Moments of every animation, as {animation, time, play, sprite, cell}, where `cell` is what shows at `time`. */
export function allMoments(atlas) {
  const firstFrames = allFrames(atlas).filter(({sprite, cell}) => sprite.frames > 1 && cell.frame === 0);
  return firstFrames.flatMap(({key, sprite, cell}) =>
    Object.entries(sprite.anims).flatMap(([name, anim]) =>
      moments(anim).map(([time, frame]) => ({
        animation: stemOf(key, sprite, cell) + (name === 'default' ? '' : `/${name}`),
        time,
        play: anim.play,
        sprite,
        cell: sprite.cells[sprite.cells.indexOf(cell) + frame],
      })),
    ),
  );
}

const tileSide = 32;
const columns = 24;
const background = [32, 48, 64];

/** Gives each shot a tile of a canvas, and a position `x`, `y` in it at which its pixels meet the canvas's. */
export function layOut(shots) {
  return {
    width: columns * tileSide,
    height: Math.ceil(shots.length / columns) * tileSide,
    background: (background[0] << 16) | (background[1] << 8) | background[2],
    shots: shots.map((shot, index) => {
      const [left, top] = [(index % columns) * tileSide, Math.floor(index / columns) * tileSide];
      const [x, y] = shot.sprite.pivot.map((at) => tileSide / 2 + (at % 1));
      return {...shot, left, top, x: left + x, y: top + y};
    }),
  };
}

/** Each tile of `image` must show its shot's cell as docs/atlas.md places it: exactly, but for a blend's rounding. */
export function assertDrawn(image, scene, {atlas, pages}) {
  assert.deepEqual([image.width, image.height], [scene.width, scene.height]);
  assert.ok(scene.shots.length > 0);
  for (const {frame, animation, time, sprite, cell, left, top, x, y} of scene.shots) {
    for (let row = top; row < top + tileSide; ++row) {
      for (let column = left; column < left + tileSide; ++column) {
        const u = column - (x - sprite.pivot[0] + cell.ox);
        const v = row - (y - sprite.pivot[1] + cell.oy);
        const inside = u >= 0 && v >= 0 && u < cell.w && v < cell.h;
        const source = inside ? pixelAt(pages[cell.page], cell.x + u, cell.y + v) : [0, 0, 0, 0];
        const alpha = source[3] / 255;
        const weight = atlas.premultiplied ? 1 : alpha;
        const wanted = background.map((under, i) => source[i] * weight + under * (1 - alpha));
        const drawn = pixelAt(image, column, row);
        const slack = Number.isInteger(alpha) ? 0 : 1.5;
        if (wanted.every((value, i) => Math.abs(value - drawn[i]) <= slack)) continue;
        const what = frame ?? `${animation} after ${time} ms`;
        assert.fail(`${what} has ${[...drawn]} at (${column - left}, ${row - top}) of its tile, not ${wanted}`);
      }
    }
  }
}
