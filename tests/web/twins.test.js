// The lookup and the engines' names are written in JavaScript too. They must say what the library says.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {before, it} from 'node:test';

import {spritekiln, tempDir, writeFiles} from '../support/tools.js';
import {kiln} from './package.js';

const files = {
  'manifest.json': JSON.stringify({
    teams: [{name: 'blue', color: '#3f6fe0'}, {name: 'red', color: '#d03b3b'}],
    sprites: [{key: 'crate', ss: 2}],
  }),
  'programs/crate.lua': 'return {size = {9, 9}, draw = function(c) c:fill("brown") end}',
  'programs/unit.lua': `return {size = {14, 18}, frames = 4, headings = 8, mount = {7, 5},
    points = {muzzle = {all = {7, 1}, frames = {[1] = {8, 2}, [3] = false}}}, hitboxes = {hull = "bounds"},
    anims = {idle = {frames = {0}}, walk = {frames = {0, 1, 2}, durations = {50, 120, 30}, play = "pingpong"},
             die = {frames = {1, 3}, fps = 7, play = "once"}},
    draw = function(c, frame) if frame < 3 then c:rect(2, 2, 8 + frame, 13, "team"):outline() end end}`,
};

let baked;
let readJson;
before(async () => {
  const project = tempDir();
  writeFiles(project, files);
  const formats = ['phaser', 'pixi'].flatMap((format) => ['--format', format]);
  spritekiln('bake', project, '-o', path.join(project, 'out'), '--max-size', '64', ...formats);
  readJson = (name) => JSON.parse(fs.readFileSync(path.join(project, 'out', name)));
  baked = await kiln.bake({manifest: files['manifest.json'], files, pack: {maxSize: 64}});
  assert.ok(baked.pages.length > 2);
  const canvas = () => ({getContext: () => ({putImageData() {}})});
  Object.assign(globalThis, {document: {createElement: canvas}, ImageData: class {}});
});

it('Phaser is given the frames and animations of the export', async () => {
  const [frames, anims] = [[], []];
  const add = (name, page) => frames[frames.push({page, setTrim() {}}) - 1];
  const texture = {source: [new (class {})()], add};
  const textures = {exists: () => false, addAtlasJSONArray: () => texture, get: () => texture};
  await kiln.addToPhaser({textures, anims: {fromJSON: (json) => anims.push(json)}, cache: {audio: new Map()}}, baked);
  const onPage = (page) => frames.filter((each) => each.page === page).map((each) => each.customData);
  const given = [...baked.pages.keys()].map(onPage);
  assert.deepEqual(given, readJson('atlas.phaser.json').textures.map((page) => page.frames));
  assert.deepEqual(anims, [readJson('atlas.phaser-anims.json')]);
});

const pixi = {
  Texture: {from() {}},
  Cache: new Map(),
  Spritesheet: class {
    textures = {};
    constructor(_, data) {
      this.data = data;
    }
    parse() {}
  },
};

it('PixiJS is given the sheets of the export', async () => {
  const exported = baked.pages.map((_, page) => readJson(`atlas-${page}.pixi.json`));
  delete exported[0].meta.related_multi_packs;
  assert.deepEqual((await kiln.addToPixi(pixi, baked)).map(({data}) => data), exported);
});

it('names that clash are refused', async () => {
  const anims = {'a/b': {frames: [0]}, b: {frames: [0]}};
  const manifest = {sprites: [{key: 'x/a', program: 'programs/y.lua'}]};
  const program = {size: [2, 2], anims, draw: (c) => c.fill('red')};
  const programs = {x: program, y: program};
  await assert.rejects(kiln.addToPixi(pixi, await kiln.bake({manifest, programs})), {cause: /both give .*"x\/a\/b"/});
});

it('the lookup gives the frames and headings of the rules in atlas.md', () => {
  const frames = (animation, moments) => moments.map((time) => baked.cell('unit', {animation, time}).frame);
  const times = [-5, 0, 49.9, 50, 169, 170, 199, 200, 319, 320, NaN];
  assert.deepEqual(frames('walk', times), [0, 0, 0, 1, 1, 2, 2, 1, 1, 0, 0]);
  assert.deepEqual(frames('die', [0, 142, 143, 1e9, Infinity]), [1, 1, 3, 3, 3]);
  const angles = [0, 22.4, 22.5, -22.5, -22.6, 359, 765, -765, Infinity];
  const headings = angles.map((angle) => baked.cell('unit', {angle}).heading);
  assert.deepEqual(headings, [0, 0, 1, 0, 7, 0, 1, 7, 0]);
});

it("points and hitboxes are the command's, from Lua and from JavaScript", async () => {
  const {points, hitboxes} = readJson('atlas.json').sprites.unit;
  const pose = {animation: 'walk', angle: 45, time: 60};
  assert.deepEqual(baked.point('unit', 'muzzle', pose), points.muzzle[4 + 1]);
  assert.equal(baked.hitbox('unit', 'hull', pose).polygon.length, 4);
  assert.deepEqual(baked.hitbox('unit', 'hull', pose), hitboxes.hull[4 + 1]);
  for (const name of ['muzzle', 'toString']) {
    assert.equal(baked.point('unit', name, {animation: 'die', time: 900}), null);
  }
  const muzzle = {all: [7, 1], frames: {1: [8, 2], 3: false}};
  const unit = {size: [14, 18], frames: 4, headings: 8, points: {muzzle}, draw: (c) => c.fill('red')};
  assert.deepEqual((await kiln.bake({programs: {unit}})).atlas.sprites.unit.points, points);
});
