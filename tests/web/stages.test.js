import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {describe, it} from 'node:test';
import {gzipSync} from 'node:zlib';

import {bakeNatively} from './native.js';
import {exampleDir, exampleLua, kiln, packageDir} from './package.js';
import {digestSprites, digestStaged} from './pages/digest.js';

const {bake} = kiln;
const example = {url: path.join(exampleDir, 'manifest.json'), files: exampleLua(['programs'])};
const box = (color) => `return {size = {4, 4}, draw = function(c) c:fill("${color}") end}`;

describe('a bake with a first scene', () => {
  for (const worker of [false, true]) {
    it(`has that scene at once, and then the command's cells, sounds and maps${worker ? ', in a worker' : ''}`, async () => {
      const native = await digestStaged(bakeNatively());
      const baked = await bake({...example, worker, first: ['delta', 'truck', 'cursor.*']});
      const keys = Object.keys(baked.atlas.sprites);
      assert.deepEqual(keys, Object.keys(native.sprites).filter((key) => /^(truck$|cursor\.|terrain\.)/.test(key)));
      assert.deepEqual(Object.keys(baked.maps), ['delta']);
      assert.throws(() => baked.cell('tank'), {cause: /not baked yet/});
      assert.deepEqual(await digestSprites(baked), Object.fromEntries(keys.map((key) => [key, native.sprites[key]])));
      const truck = baked.cell('truck', {angle: 45});

      await baked.rest;
      assert.deepEqual(await digestStaged(baked), native);
      assert.equal(baked.cell('truck', {angle: 45}), truck);
      assert.deepEqual(baked.warnings, []);
    });
  }

  it('rejects `rest` for a fault that is not in the scene, and keeps the scene', async () => {
    const baked = await bake({programs: {a: box('red'), b: box('no such colour')}, first: ['a']});
    await assert.rejects(baked.rest, {name: 'SpritekilnError', file: 'programs/b.lua'});
    assert.equal(baked.cell('a').w, 4);
  });

  it('takes keys as text, but for the star, and refuses one that fits nothing', async () => {
    const programs = Object.fromEntries(['a.b', 'aXb', '(', '__proto__'].map((key) => [key, box('red')]));
    const baked = await bake({programs, first: ['a.b', '(']});
    assert.deepEqual(Object.keys(baked.atlas.sprites), ['(', 'a.b']);
    await baked.rest;
    assert.equal(baked.cell('__proto__').page, 1);
    assert.ok(Object.hasOwn(baked.atlas.sprites, '__proto__'));
    await assert.rejects(bake({programs, first: ['tnak']}), {field: 'first', cause: /"tnak"/});
  });

  it('may be empty, or everything', async () => {
    for (const first of [[], ['*']]) {
      const baked = await bake({programs: {a: box('red')}, first});
      await baked.rest;
      assert.deepEqual([baked.pages.length, baked.cell('a').page], [1, 0]);
    }
  });
});

describe('sounds and maps', () => {
  it('are made when they are first read, and once', async () => {
    const sounds = [{key: 'mute', zzfx: '[0]'}, {key: 'click', preset: 'click'}];
    const baked = await bake({manifest: {sounds}});
    assert.equal(baked.sounds.click, baked.sounds.click);
    assert.throws(() => baked.sounds.mute, {name: 'SpritekilnError', field: 'sounds[0]', cause: /silent/});
    await assert.rejects(bake({manifest: {sounds}, worker: true}), {cause: /silent/});
  });

  it("have a fault in a map's file found by the bake", async () => {
    const manifest = {maps: [{key: 'pond', file: 'pond.txt'}]};
    await assert.rejects(bake({manifest, files: {'pond.txt': '..\n.?'}}), {file: 'pond.txt', line: 2});
  });
});

it('the runtime is at most 400 KB gzipped', () => {
  const size = gzipSync(fs.readFileSync(path.join(packageDir, 'dist/wasm/runtime.wasm'))).length;
  assert.ok(size <= 400_000, `${size} bytes`);
});
