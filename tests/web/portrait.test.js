// `spritekiln/portrait` against the native command, in Node and in Chromium.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import {setImmediate} from 'node:timers/promises';
import {pathToFileURL} from 'node:url';
import v8 from 'node:v8';
import vm from 'node:vm';
import {gzipSync} from 'node:zlib';

import {portrait as oraclePortrait, makeRecipe} from '../portrait/oracle/portrait.js';
import {launchBrowser, serve, withPage} from '../support/browser.js';
import {decodePng, encodePng, pixelAt, readPng} from '../support/png.js';
import {sourceDir, spritekiln, tempDir, writeFiles} from '../support/tools.js';
import {packageDir} from './package.js';
import {nativeHashes, orcFile, sha256, softOrc} from './portrait-cases.js';

const distDir = path.join(packageDir, 'dist');
const fromDist = (name) => import(pathToFileURL(path.join(distDir, name)));
const {loadSpecies, SpritekilnError} = await fromDist('portrait.js');

const folder = tempDir();
const inFolder = (name) => path.join(folder, name);
writeFiles(folder, {'index.html': '<!doctype html><title>Portraits</title>', 'soft.png': encodePng(softOrc())});
const orc = await loadSpecies(orcFile);
const hashOf = (image) => sha256(image.data);

test('1,000 portraits hash the same natively, in Node and in Chromium, from under 60 KB', async (t) => {
  const groups = [
    [{variance: 1}, ['--variance', '1']],
    [{champion: true, scars: 3}, ['--champion', '--scars', '3']],
    [{scars: 2, size: 24}, ['--scars', '2', '--size', '24']],
    [{champion: true, scars: ['gash'], size: 100}, ['--champion', '--scar', 'gash', '--size', '100']],
  ];
  const ids = Array.from({length: 250}, (_, n) => `${['orc', 'Ørk', '兽人', '👹'][n % 4]}-${n}`);
  const individuals = groups.flatMap(([traits]) => ids.map((id) => ({id, ...traits})));
  const native = groups.flatMap(([, flags]) => nativeHashes(inFolder('soft.png'), ids, ...flags));
  assert.equal(native.length, 1000);
  assert.ok(new Set(native).size > 900);

  const species = await loadSpecies(pathToFileURL(inFolder('soft.png')));
  assert.deepEqual(individuals.map((individual) => hashOf(species.portrait(individual))), native);

  const site = await serve(t, {'/': folder, '/dist/': distDir, '/pages/': path.join(sourceDir, 'tests/web/pages')});
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const loaded = await withPage(browser, site, async (page) => {
    const inPage = async (all) => (await import('/pages/portraits.js')).hashFaces('soft.png', all);
    assert.deepEqual(await page.evaluate(inPage, individuals), native);
    return page.evaluate(() => performance.getEntriesByType('resource').map(({name}) => new URL(name).pathname));
  });
  const files = loaded.filter((name) => name.startsWith('/dist/')).map((name) => path.join(distDir, name.slice(6)));
  assert.ok(files.some((file) => file.endsWith('portrait-code.js')));
  const gzipped = gzipSync(Buffer.concat(files.sort().map((file) => fs.readFileSync(file)))).length;
  t.diagnostic(`${gzipped} bytes gzipped, in ${files.length} files`);
  assert.ok(gzipped < 60_000, `${gzipped} bytes`);
});

test('any UTF-16 hashes as JavaScript would', () => {
  const base = readPng(orcFile);
  for (const id of ['', '\0', 'a\0b', '\ud83d', '\udc79', '\udc79\ud83d', '\ud83d\udc79', '\ufffd', '\uffff', '\x80']) {
    const expected = oraclePortrait(base, makeRecipe(base, {id, variance: 1, scars: 2}));
    assert.equal(hashOf(orc.portrait({id, variance: 1, scars: 2})), hashOf(expected), JSON.stringify(id));
  }
  assert.deepEqual(orc.portrait({id: 17}), orc.portrait({id: '17'}));
});

test('each kind of file gives the pixels that the command gives', async () => {
  const onMagenta = readPng(orcFile);
  const framed = {width: 64, height: 64, data: Buffer.alloc(4 * 64 * 64, Buffer.from([255, 0, 255, 255]))};
  for (let y = 0; y < 48; ++y) {
    for (let x = 0; x < 48; ++x) {
      if (pixelAt(onMagenta, x, y)[3] > 0) pixelAt(framed, x + 8, y + 8).set(pixelAt(onMagenta, x, y));
    }
  }
  const files = {'opaque.png': encodePng(framed), 'rgb.png': encodePng(framed, {colorType: 2})};
  files['gray.png'] = encodePng(softOrc(), {colorType: 4});
  for (const filterType of [0, 1, 2, 3, 4]) files[`filter-${filterType}.png`] = encodePng(softOrc(), {filterType});
  writeFiles(folder, files);
  for (const file of [orcFile, ...Object.keys(files).map(inFolder)]) {
    const face = (await loadSpecies(file)).portrait({id: 'grom', champion: true, scars: 1});
    assert.deepEqual([hashOf(face)], nativeHashes(file, ['grom'], '--champion', '--scars', '1'), file);
  }
  assert.ok((await loadSpecies(framed)).portrait({id: 'grom'}).width < framed.width, 'the background is trimmed away');
});

test('the options are the manifest\'s', async () => {
  const decals = {width: 48, height: 8, data: Buffer.alloc(4 * 48 * 8, Buffer.from([200, 20, 20, 180, 0, 0, 0, 0]))};
  const variation = {families: [70, -70], ramps: [[1.4, 0.7]], hue: 8, widestHue: 30, saturation: 0.2, lightness: 0.1};
  const options = {protect: ['#62a83c'], crop: [0.1, 0, 0.9, 0.8], variation};
  writeFiles(folder, {
    'game/manifest.json': JSON.stringify({species: [{key: 'orc', file: 'orc.png', decals: 'scars.png', ...options}]}),
    'game/orc.png': fs.readFileSync(orcFile),
    'game/scars.png': encodePng(decals),
  });
  const species = await loadSpecies(orcFile, {...options, decals: inFolder('game/scars.png')});
  const ids = ['a', 'b', 'c'];
  for (const champion of [false, true]) {
    const flags = ['--species', 'orc', '--scars', '2', '--size', '40', ...(champion ? ['--champion'] : [])];
    const faces = ids.map((id) => species.portrait({id, champion, scars: 2, size: 40}));
    assert.deepEqual(faces.map(hashOf), nativeHashes(inFolder('game'), ids, ...flags));
  }
});

test('wounds, dyes and rosters are the command\'s', async () => {
  const ids = Array.from({length: 12}, (_, n) => `${['orc', 'Ørk', '👹'][n % 3]}-${n}`);
  const flags = ['--champion', '--scars', '3', '--scar-set', 'wounds', '--dye', 'b8402f'];
  const looks = [
    [{}, undefined, []],
    [{keepClear: [[0, 0, 1, 0.4]]}, 24, ['--keep-clear', '0,0,1,0.4', '--size', '24']],
  ];
  for (const [options, size, more] of looks) {
    const species = await loadSpecies(orcFile, {scarSet: 'wounds', dye: '#b8402f', ...options});
    const accents = species.roster(ids.map((id) => ({id})));
    assert.equal(new Set(accents).size, 12);
    const champions = ids.map((id, at) => ({id, champion: true, rosterAccent: accents[at], scars: 3, size}));
    const native = nativeHashes(orcFile, ids, ...flags, ...more, '--accents', path.join(tempDir(), 'accents.json'));
    assert.deepEqual(champions.map((champion) => hashOf(species.portrait(champion))), native);
    assert.deepEqual(species.roster([{id: 'new'}, ...champions]).slice(1), accents);
    assert.notEqual(species.dataUrl(champions[1]), species.dataUrl({...champions[1], rosterAccent: accents[0]}));
  }
  assert.deepEqual(orc.roster([]), []);
  assert.throws(() => orc.roster([{id: 'a', rosterAccent: 25}]), /rosterAccent: 25 is not/);
});

test('a clip takes the individual\'s colour', () => {
  const flags = ['--id', 'grom', '--champion', '--clip', inFolder('soft.png'), '-o', inFolder('clip.png')];
  spritekiln('portrait', orcFile, ...flags);
  assert.equal(hashOf(orc.recolor(softOrc(), {id: 'grom', champion: true})), hashOf(readPng(inFolder('clip.png'))));
});

test('a data URL is a PNG of the same pixels, and is made once', async (t) => {
  const soft = await loadSpecies(softOrc());
  const {btoa} = globalThis;
  const encodings = (globalThis.btoa = t.mock.fn(btoa));
  t.after(() => (globalThis.btoa = btoa));
  const individuals = [{}, {size: 1}, {size: 600}, {scars: 3}, {scars: ['bite']}, {champion: true}, {variance: 1}];
  for (const species of [orc, soft]) {
    for (const individual of [...individuals, ...individuals].map((traits) => ({id: 'grom', ...traits}))) {
      const png = Buffer.from(species.dataUrl(individual).replace('data:image/png;base64,', ''), 'base64');
      assert.equal(hashOf(decodePng(png)), hashOf(species.portrait(individual)));
    }
  }
  assert.equal(encodings.mock.callCount(), 2 * individuals.length);
});

test('a face may take the memory of an earlier one of its size', () => {
  const [reuse, expected] = [orc.portrait({id: 'a'}), orc.portrait({id: 'b', champion: true})];
  const face = orc.portrait({id: 'b', champion: true, reuse});
  assert.equal(face.data, reuse.data);
  assert.deepEqual(face, expected);
  assert.deepEqual(orc.portrait({id: 'b', size: 8, reuse}), orc.portrait({id: 'b', size: 8}));
  assert.deepEqual(reuse, expected);
});

test('the cache drops the least recent first', async () => {
  const texts = new (await fromDist('portrait/recent-texts.js')).RecentTexts(10);
  const made = [];
  for (const key of 'abacab') texts.get(key, () => made.push(key) && 'text');
  assert.equal(made.join(''), 'abcb');
});

test('errors have our messages', async () => {
  const refusal = (message) => (error) => error instanceof SpritekilnError && !assert.match(error.message, message);
  for (const [individual, message] of [
    [{}, /^id: this must be/],
    [{id: 'a', variance: 2}, /^variance: 2 is outside 0 to 1; give 0/],
    [{id: 'a', scars: 65}, /^scars: 65 is outside the limit/],
    [{id: 'a', scars: ['nick']}, /^scars: there is no kind of scar named "nick"; use one of slash/],
    [{id: 'a', size: 0}, /^size: 0 is outside the limit/],
    [{id: 'a', size: 1.5}, /^size: this must be a whole number/],
  ]) {
    assert.throws(() => orc.portrait(individual), refusal(message));
  }
  const damaged = fs.readFileSync(orcFile);
  damaged[damaged.length - 20] ^= 1;
  writeFiles(folder, {'cut.png': fs.readFileSync(orcFile).subarray(0, 200), 'damaged.png': damaged});
  for (const [source, options, message] of [
    [inFolder('absent.png'), {}, /absent\.png: it could not be fetched/],
    [inFolder('index.html'), {}, /index\.html: this is an HTML page/],
    [inFolder('cut.png'), {}, /cut\.png: the PNG is truncated/],
    [inFolder('damaged.png'), {}, /damaged\.png: the PNG is damaged/],
    [{width: 2, height: 2, data: new Uint8Array(4)}, {}, /^source: this must be/],
    [{width: 1, height: 1, data: new Uint8Array(4)}, {}, /^the image is empty/],
    [orcFile, {protect: ['teal']}, /^protect: "teal" is not a colour/],
    [orcFile, {variation: {widestHue: 1}}, /^widestHue: it must be from the narrowest, 4,/],
    [orcFile, {corp: []}, /^corp: there is no such option/],
  ]) {
    await assert.rejects(loadSpecies(source, options), refusal(message));
  }
});

test('memory does not grow, though nothing is freed by hand', async () => {
  v8.setFlagsFromString('--expose-gc');
  const collectGarbage = vm.runInNewContext('gc');
  const engine = await (await fromDist('portrait/engine.js')).loadEngine();
  const base = softOrc();
  async function round() {
    for (let n = 0; n < 50; ++n) (await loadSpecies(base)).dataUrl({id: n, scars: 2, size: 96});
    collectGarbage();
    await setImmediate();
  }
  const memorySize = () => engine.calls.memory.buffer.byteLength;
  for (let n = 0; n < 3; ++n) await round();
  const settled = memorySize();
  for (let n = 0; n < 20; ++n) await round();
  assert.equal(memorySize(), settled);
});
