// Terrains made from textures, from the manifest in the manual to what Tiled draws.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {it} from 'node:test';

import {groundFiles, wangCorners} from '../support/ground.js';
import {pixelAt, readPng} from '../support/png.js';
import {codeInDocs, command, needProgram, run, spritekiln, tempDir, writeFiles} from '../support/tools.js';

const rasterizer = needProgram('tmxrasterizer');
const folder = tempDir();
const at = (name) => path.join(folder, name);
const text = (name) => fs.readFileSync(at(name), 'utf8');
const manifest = JSON.parse(codeInDocs('tiles.md', 'In a manifest'));
const refusal = (...args) => JSON.parse(run(command, [...args, '--json']).stdout).errors[0];
writeFiles(folder, groundFiles);

function bake(changes, out) {
  writeFiles(folder, {'manifest.json': JSON.stringify({...manifest, ...changes})});
  return spritekiln('bake', folder, '-o', at(out), '--format', 'tiled,godot');
}

function drawnByTiled(map) {
  const env = {...process.env, QT_QPA_PLATFORM: 'offscreen'};
  const {status, stderr} = run(rasterizer, ['--no-smoothing', at(map), at('drawn.png')], {env});
  assert.equal(status, 0, stderr);
  return readPng(at('drawn.png'));
}

it('Tiled draws a map of textures and a Wang set as its preview', () => {
  assert.deepEqual(bake({}, 'out').warnings, []);
  assert.ok(drawnByTiled('out/maps/yard.tmj').data.equals(readPng(at('out/maps/yard.png')).data));
});

it('every transition, chosen by its Wang colours as a brush would, gives our own picture', () => {
  const grid = manifest.maps[0].grid.map((row) => row.slice(0, 8));
  const terrains = manifest.terrains.map((terrain) => ({...terrain, variants: 1}));
  bake({terrains, maps: [{...manifest.maps[0], grid}]}, 'plain');
  const [set] = JSON.parse(text('plain/terrains/lawn.tsj')).wangsets;
  const color = (x, y) => 1 + set.colors.findIndex(({name}) => name === manifest.maps[0].legend[grid[y][x]]);
  const [width, height] = [grid[0].length - 1, grid.length - 1];
  const data = Array.from({length: width * height}, (_, cell) => {
    const [x, y] = [cell % width, Math.floor(cell / width)];
    const wanted = [0, color(x + 1, y), 0, color(x + 1, y + 1), 0, color(x, y + 1), 0, color(x, y)];
    return 1 + set.wangtiles.find(({wangid}) => `${wangid}` === `${wanted}`).tileid;
  });
  assert.equal(new Set(data).size, 16);
  const layers = [{type: 'tilelayer', name: 'ground', width, height, opacity: 1, visible: true, data}];
  const tilesets = [{firstgid: 1, source: 'plain/terrains/lawn.tsj'}];
  const map = {type: 'map', orientation: 'orthogonal', width, height, tilewidth: 32, tileheight: 32, layers, tilesets};
  writeFiles(folder, {'painted.tmj': JSON.stringify(map)});
  const [drawn, ours] = [drawnByTiled('painted.tmj'), readPng(at('plain/maps/yard.png'))];
  for (let y = 0; y < drawn.height; ++y) {
    for (let x = 0; x < drawn.width; ++x) assert.ok(pixelAt(drawn, x, y).equals(pixelAt(ours, x + 16, y + 16)));
  }
});

it("Godot's tiles have the corners that Tiled's have, and both keep their numbers", () => {
  const tilesOf = (out) => {
    const resource = text(`${out}/terrains/tileset-32.tres`);
    const names = [...resource.matchAll(/^terrain_set_0\/terrain_\d+\/name = "(.*)"/gm)].map((match) => match[1]);
    const [, id] = resource.match(/path="lawn.png" id="image_(\d+)"/);
    assert.ok(resource.includes(`sources/${id} = SubResource("atlas_${id}")`));
    const source = resource.split('\n\n').find((part) => part.includes(`id="atlas_${id}"]`));
    const bits = source.matchAll(/^(\d+):(\d+)\/0\/terrains_peering_bit\/(\w+)_corner = (\d+)/gm);
    return [...bits].map(([, x, y, corner, terrain]) => `${id} ${4 * y + Number(x)} ${corner} ${names[terrain]}`);
  };
  const [set] = JSON.parse(text('out/terrains/lawn.tsj')).wangsets;
  const expected = set.wangtiles.flatMap(({tileid, wangid}) =>
    ['top_right', 'bottom_right', 'bottom_left', 'top_left'].map(
      (corner, place) => `${tileid} ${corner} ${set.colors[wangid[2 * place + 1] - 1].name}`,
    ),
  );
  const before = tilesOf('out');
  assert.deepEqual(
    before.map((line) => line.replace(/^\d+ /, '')),
    expected,
  );
  const more = manifest.terrains.map((terrain) => ({...terrain, variants: 5}));
  bake({terrains: [{key: 'ash', texture: 'ground.png', pick: 3}, ...more]}, 'later');
  assert.deepEqual(tilesOf('later').slice(0, before.length), before);
  assert.deepEqual(JSON.parse(text('later/terrains/lawn.tsj')).wangsets[0].wangtiles.slice(0, 18), set.wangtiles);
});

it('a sheet needs a pick, and a new texture is baked anew', () => {
  writeFiles(folder, {'manifest.json': '{"terrains": [{"key": "grass", "texture": "ground.png"}]}'});
  const {field, mend} = refusal('bake', folder, '-o', at('none'));
  assert.equal(field, 'terrains[0].texture');
  assert.match(mend, /"pick"/);
  const pictures = ['grass.png', 'dirt.png'].map((name) => {
    writeFiles(folder, {'mine.png': groundFiles[name]});
    bake({terrains: [{key: 'grass', texture: 'mine.png'}], maps: [{key: 'isle', grid: ['~.:']}]}, 'anew');
    return readPng(at('anew/maps/isle.png'));
  });
  assert.equal(pictures[0].height, 24);
  assert.ok(!pictures[0].data.equals(pictures[1].data));
});

it('clean cuts a tile sheet and keys nothing', () => {
  const {frames, layout} = spritekiln('clean', at('ground.png'), '-o', at('cut.png'));
  assert.deepEqual([frames, layout.reading], [4, 'tiles']);
  assert.ok(readPng(at('cut.png')).data.every((value, index) => index % 4 < 3 || value === 255));
});

it('tile reads a Wang set, writes a blob set that Tiled loads, and spares an edited tileset', () => {
  const call = ['tile', at('wang.png'), '-o', at('blob.png'), '--set', 'blob', '--format', 'tiled'];
  const {corners, tiles, tile_size: side} = spritekiln(...call);
  assert.deepEqual([corners, tiles, side], [wangCorners, 48, 32]);
  const data = Array.from({length: 48}, (_, tile) => tile + 1);
  const layers = [{type: 'tilelayer', name: 'all', width: 8, height: 6, opacity: 1, visible: true, data}];
  const map = {type: 'map', orientation: 'orthogonal', width: 8, height: 6, tilewidth: 32, tileheight: 32, layers};
  writeFiles(folder, {'blob.tmj': JSON.stringify({...map, tilesets: [{firstgid: 1, source: 'blob.tsj'}]})});
  assert.ok(drawnByTiled('blob.tmj').data.equals(readPng(at('blob.png')).data));
  writeFiles(folder, {'blob.tsj': 'mine'});
  assert.match(refusal(...call).mend, /--force/);
  assert.equal(text('blob.tsj'), 'mine');
  spritekiln(...call, '--force');
});
