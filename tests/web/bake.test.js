import assert from 'node:assert/strict';
import {once} from 'node:events';
import fs from 'node:fs';
import http from 'node:http';
import path from 'node:path';
import {describe, it} from 'node:test';

import {readPng} from '../support/png.js';
import {exampleDir, kiln} from './package.js';

const {bake, clean, SpritekilnError} = kiln;
const truckFile = path.join(exampleDir, 'sheets/truck.png');
const programs = {truck: 'return { size = {8, 12}, headings = 24, draw = function(c) c:rect(1, 1, 5, 9, "team") end }'};
const manifest = JSON.stringify({sprites: [{key: 'truck', file: 'art/a truck.png', frames: 3, fw: 22, fh: 38}]});
const html = '<!DOCTYPE html>\n<title>My game</title>';

/** The address of a manifest on a server that has `files`, and answers `otherwise` or 404 for the rest. */
async function served(t, files, otherwise) {
  const server = http.createServer((request, response) => {
    const body = files[decodeURIComponent(request.url).replace('/game/', '')] ?? otherwise;
    response.writeHead(body ? 200 : 404, {connection: 'close'}).end(body);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  t.after(() => server.close());
  return `http://127.0.0.1:${server.address().port}/game/manifest.json`;
}

describe('a bake from a URL', () => {
  it('lets a sheet override its program', async (t) => {
    const url = await served(t, {'manifest.json': manifest, 'art/a truck.png': fs.readFileSync(truckFile)});
    const {source, headings} = (await bake({url, programs})).atlas.sprites.truck;
    assert.deepEqual([source, headings], ['sheet', 24]);
  });

  const withSheet = (sheet) => ({'manifest.json': manifest, 'art/a truck.png': sheet});
  for (const [name, files, otherwise, file, cause] of [
    ['no manifest', {}, undefined, 'manifest.json', /404/],
    ['HTML for the manifest', {}, html, 'manifest.json', /HTML/],
    ['a 404 for the sheet', withSheet(undefined), undefined, 'art/a truck.png', /404/],
    ['HTML for the sheet', withSheet(undefined), html, 'art/a truck.png', /HTML/],
    ['half a sheet', withSheet(fs.readFileSync(truckFile).subarray(0, 3000)), undefined, 'art/a truck.png', /PNG/],
  ]) {
    for (const worker of [false, true]) {
      it(`keeps the drawn art on ${name}${worker ? ', in a worker' : ''}`, async (t) => {
        const baked = await bake({url: await served(t, files, otherwise), programs, worker});
        assert.deepEqual(baked.pages, (await bake({programs})).pages);
        assert.equal(baked.atlas.sprites.truck.headings, 24);
        assert.deepEqual(baked.warnings.map((warning) => warning.file), [file]);
        assert.match(baked.warnings[0].message, cause);
      });
    }
  }

  it('rejects when a missing sheet has no program', async (t) => {
    await assert.rejects(bake({url: await served(t, withSheet(undefined))}), {file: 'art/a truck.png', cause: /404/});
  });
});

describe('a bake from memory', () => {
  it('rejects with an Error that has our message and its parts, and bakes again afterwards', async () => {
    for (const worker of [false, true]) {
      const error = await bake({manifest: '{\n"teams": 3}', worker}).catch((thrown) => thrown);
      assert.ok(error instanceof SpritekilnError && error instanceof Error);
      assert.deepEqual([error.file, error.line, error.field], ['manifest.json', 2, 'teams']);
      assert.equal(error.message, `manifest.json:2: teams: ${error.cause}; ${error.mend}`);
    }
    assert.equal((await bake({programs})).pages.length, 1);
  });

  it("shows a program's prints once, bounded and harmless, though it fails or must wait for a part", async (t) => {
    const url = await served(t, {'manifest.json': '{}', 'parts/p.lua': 'for n = 1, 300 do print(n) end'});
    const a = 'print("%d", "\\27[2J")\nrequire "parts.p"\nerror "broken"';
    const {log} = console;
    t.after(() => Object.assign(console, {log}));
    for (const worker of [false, true]) {
      const lines = [];
      Object.assign(console, {log: (_, line) => lines.push(line)});
      await assert.rejects(bake({url, programs: {a}, worker}), {cause: 'broken'});
      Object.assign(console, {log});
      assert.deepEqual(
        [lines.length, lines[0], lines[50], lines[100]],
        [101, 'print: programs/a.lua:1: [a] %d\t\\x1b[2J', 'print: [a] (201 prints left out here)', 'print: parts/p.lua:1: [a] 300'],
      );
    }
  });

  it('stops Lua that never ends or nests too deep', async () => {
    await assert.rejects(bake({programs: {a: 'while true do end'}}), {file: 'programs/a.lua', cause: /budget/});
    const deep = 'local function f() return ("a"):gsub("a", f) end f()';
    await assert.rejects(bake({programs: {a: deep}}), {name: 'SpritekilnError', cause: /overflow/});
  });

  it('takes and checks the options for packing', async () => {
    assert.equal((await bake({programs, pack: {upscale: 2}})).atlas.sprites.truck.scale, 2);
    await assert.rejects(bake({programs, pack: {maxSize: 'big'}}), {field: 'maxSize'});
  });

  it('looks a cell up by animation, team, angle and time', async () => {
    const anims = {idle: {frames: [2]}, 7: {frames: [0, 1, 2], fps: 10, play: 'pingpong'}};
    const baked = await bake({
      manifest: {teams: [{name: 'blue', color: '#3f6fe0'}, {name: 'red', color: '#d03b3b'}]},
      programs: {unit: {size: [6, 6], frames: 3, headings: 8, anims, draw: (c, frame) => c.pixel(frame, 1, 'team')}},
    });
    const found = (pose) => (({team, heading, frame}) => [team, heading, frame])(baked.cell('unit', pose));
    assert.deepEqual(found(), ['blue', 0, 2]);
    assert.deepEqual(found({animation: 'toString', team: 'pink', angle: NaN}), ['blue', 0, 2]);
    assert.deepEqual(found({animation: '7', team: 'red', angle: -50, time: 350}), ['red', 7, 1]);
    assert.throws(() => baked.cell('toString'), SpritekilnError);
  });
});

describe('clean', () => {
  it('takes a file or its pixels', async () => {
    const options = {frames: 3, fw: 22, fh: 38};
    const cleaned = await clean(fs.readFileSync(truckFile), options);
    assert.deepEqual([cleaned.rows, cleaned.frames[0].width], [[3], 22]);
    assert.deepEqual(await clean(readPng(truckFile), options), cleaned);
  });

  it('takes mends, and points at what it warns of', async () => {
    const sheet = readPng(truckFile);
    const options = {boxes: [[0, 0, sheet.width, sheet.height]], keep: [[1, 1]]};
    const {frames, warnings} = await clean(sheet, options);
    assert.equal(frames.length, 1);
    assert.deepEqual(warnings.find(({field}) => field === 'keep').boxes, [{x: 0, y: 0, w: 6, h: 6}]);
    const accepted = await clean(sheet, {...options, accept: warnings.map(({token}) => token)});
    assert.deepEqual(accepted.warnings, []);
    const strokes = [{tool: 'erase', width: 30, points: [[sheet.width >> 1, sheet.height >> 1]]}];
    assert.notDeepEqual((await clean(sheet, {...options, strokes, tighten: 1})).frames, frames);
    await assert.rejects(clean(sheet, {erase: [[sheet.width, 0]]}), {field: 'erase'});
  });

  it('names the option or the input that is wrong', async () => {
    await assert.rejects(clean(fs.readFileSync(truckFile), {frames: 0}), {field: 'frames', message: /^frames: /});
    await assert.rejects(clean({width: 2, height: 2, data: new Uint8Array(3)}), {field: 'data'});
    await assert.rejects(clean(new TextEncoder().encode(html)), SpritekilnError);
  });
});
