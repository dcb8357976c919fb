import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {it} from 'node:test';

import {encodePng, pixelAt, readPng} from '../support/png.js';
import {needProgram, run, spritekiln, tempDir, writeFiles} from '../support/tools.js';
import {
  allFrames, allMoments, assertDrawn, awkwardKeys, bakeFixture, cornersOf, fixtureMarks, layOut,
} from './fixture.js';
import {blankCanvas, paint} from './paint.js';

const rasterizer = needProgram('tmxrasterizer');
const maps = tempDir();

const propertiesOf = ({properties}) => Object.fromEntries(properties.map(({name, value}) => [name, value]));

/** A map's `tilesets`, and each tile by its name. */
function readTilesets(folder) {
  const [tilesets, tiles] = [[], new Map()];
  let firstgid = 1;
  for (const name of fs.readdirSync(folder, {recursive: true}).filter((each) => each.endsWith('.tsj'))) {
    const source = path.join(folder, name);
    const tileset = JSON.parse(fs.readFileSync(source, 'utf8'));
    tilesets.push({firstgid, source});
    for (const tile of tileset.tiles) {
      const properties = propertiesOf(tile);
      const shapes = tile.objectgroup?.objects ?? [];
      tiles.set(properties.name, {...properties, gid: firstgid + tile.id, steps: tile.animation, shapes, tileset});
    }
    firstgid += tileset.tilecount;
  }
  return {tilesets, tiles};
}

function rasterize(map, layer, time = 0) {
  const folder = fs.mkdtempSync(path.join(maps, 'map-'));
  const layers = [{name: 'shots', opacity: 1, visible: true, ...layer}];
  writeFiles(folder, {'map.tmj': JSON.stringify({type: 'map', orientation: 'orthogonal', ...map, layers})});
  const env = {...process.env, QT_QPA_PLATFORM: 'offscreen', LC_ALL: 'C.UTF-8'};
  const args = ['--no-smoothing', '--advance-animations', String(time), 'map.tmj', 'map.png'];
  const {status, stderr} = run(rasterizer, args, {cwd: folder, env});
  assert.equal(status, 0, stderr);
  return readPng(path.join(folder, 'map.png'));
}

/** Has Tiled draw each shot as a tile object, `time` into its animation. */
function checkShots(baked, {tilesets, tiles}, shots, time) {
  const scene = layOut(shots);
  const objects = scene.shots.map(({frame, animation, play, sprite, cell, x, y}, index) => {
    const {gid, tileset, mountX, mountY, loop} = tiles.get(frame ?? animation);
    assert.deepEqual([mountX, mountY], sprite.mounts?.[cell.heading] ?? [undefined, undefined]);
    assert.equal(loop, play && play !== 'once');
    assert.deepEqual(Object.values(propertiesOf(tileset)), sprite.pivot);
    // What a whole-pixel offset cannot hold of the pivot.
    const lostX = sprite.w / 2 - sprite.pivot[0] - tileset.tileoffset.x;
    const lostY = sprite.h / 2 - sprite.pivot[1] - tileset.tileoffset.y;
    assert.ok(Math.abs(lostX) <= 0.5 && Math.abs(lostY) <= 0.5);
    return {id: index + 1, gid, x: x + lostX, y: y + lostY, width: sprite.w, height: sprite.h, visible: true};
  });
  const map = {width: 1, height: 1, tilewidth: scene.width, tileheight: scene.height, tilesets};
  const drawn = rasterize(map, {type: 'objectgroup', objects}, time);
  const canvas = blankCanvas(scene);
  assert.deepEqual([drawn.width, drawn.height], [scene.width, scene.height]);
  paint(canvas, drawn, [0, 0, drawn.width, drawn.height], [0, 0], false);
  assertDrawn(canvas, scene, baked);
}

for (const flags of [[], ['--premultiply']]) {
  it(`Tiled draws every frame ${flags}`, () => {
    const baked = bakeFixture(['--format', 'tiled', ...flags], [...awkwardKeys, 'Units/east/u.flag']);
    checkShots(baked, readTilesets(baked.folder), allFrames(baked.atlas));
  });
}

it('a tile has its points and hitboxes as collision objects', () => {
  const baked = bakeFixture(['--format', 'tiled']);
  const {tiles} = readTilesets(baked.folder);
  const corners = ({x, y, width, height, point, polygon}) => {
    const box = [[0, 0], [width, 0], [width, height], [0, height]];
    const fromCorner = point ? [[0, 0]] : (polygon?.map((at) => [at.x, at.y]) ?? box);
    return fromCorner.map(([right, down]) => [x + right, y + down]);
  };
  for (const shot of allFrames(baked.atlas)) {
    for (const [kind, name] of fixtureMarks) {
      const shapes = tiles.get(shot.frame).shapes.filter((shape) => shape.name === name);
      assert.deepEqual(shapes.flatMap(corners), cornersOf(shot, kind, name));
    }
  }
});

it('Tiled draws each moment of every animation', () => {
  const baked = bakeFixture(['--format', 'tiled']);
  const loaded = readTilesets(baked.folder);
  const length = (name) => loaded.tiles.get(name).steps.reduce((sum, step) => sum + step.duration, 0);
  // Tiled cannot hold the last frame.
  const playable = ({animation, play, time}) => play !== 'once' || time < length(animation);
  const moments = allMoments(baked.atlas).filter(playable);
  assert.deepEqual(new Set(moments.map(({play}) => play)), new Set(['loop', 'once', 'pingpong']));
  for (const time of new Set(moments.map((moment) => moment.time))) {
    checkShots(baked, loaded, moments.filter((moment) => moment.time === time), time);
  }
});

it('a folder of terrain is one tileset, whose tiles fill their cells of a tile layer', () => {
  const [width, height, count] = [5, 4, 7];
  const [input, output] = [tempDir(), tempDir()];
  const terrain = (tile, x, y) => (x === 0 && tile % 2 ? [0, 0, 0, 0] : [30 * tile, 40 * x, 50 * y, 255]);
  for (let tile = 0; tile < count; ++tile) {
    const image = {width, height, data: new Uint8Array(4 * width * height)};
    for (let i = 0; i < width * height; ++i) image.data.set(terrain(tile, i % width, Math.floor(i / width)), 4 * i);
    writeFiles(input, {[`${'abcdefg'[tile]}.png`]: encodePng(image)});
  }
  spritekiln('pack', input, '-o', output, '--format', 'tiled');
  const {tilesets} = readTilesets(output);
  assert.deepEqual(tilesets.map(({source}) => path.basename(source)), ['stills@5x4.tsj']);

  const size = {width: count, height: 1};
  const data = Array.from({length: count}, (_, tile) => tile + 1);
  const map = {...size, tilewidth: width, tileheight: height, tilesets};
  const drawn = rasterize(map, {type: 'tilelayer', ...size, data});
  assert.deepEqual([drawn.width, drawn.height], [count * width, height]);
  for (let y = 0; y < height; ++y) {
    for (let x = 0; x < drawn.width; ++x) {
      assert.deepEqual([...pixelAt(drawn, x, y)], terrain(Math.floor(x / width), x % width, y));
    }
  }
});
