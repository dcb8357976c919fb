import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {it} from 'node:test';

import {launchBrowser} from '../support/browser.js';
import {readPng} from '../support/png.js';
import {codeInDocs, needPackage, needProgram, run, sourceDir, spritekiln, tempDir} from '../support/tools.js';
import {drawInBrowser} from './web_scene.js';

const rasterizer = needProgram('tmxrasterizer');
const engine = needPackage('phaser');
const assets = tempDir();
const example = path.join(sourceDir, 'examples/skirmish');
spritekiln('bake', example, '-o', assets, '--no-cache');
const {maps} = JSON.parse(fs.readFileSync(path.join(assets, 'atlas.json'), 'utf8'));

function assertLikePreview(image, key) {
  const preview = readPng(path.join(assets, `maps/${key}.png`));
  assert.deepEqual([image.width, image.height], [preview.width, preview.height]);
  assert.ok(image.data.equals(preview.data), `${key} is drawn differently`);
}

it('Tiled draws each map as its preview', () => {
  assert.ok(Object.keys(maps).length >= 2);
  for (const [key, file] of Object.entries(maps)) {
    const env = {...process.env, QT_QPA_PLATFORM: 'offscreen'};
    const {status, stderr} = run(rasterizer, ['--no-smoothing', file, 'drawn.png'], {cwd: assets, env});
    assert.equal(status, 0, stderr);
    assertLikePreview(readPng(path.join(assets, 'drawn.png')), key);
  }
});

it('Phaser draws a map as its preview, and finds its walls and spawns', async (t) => {
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const {width, height} = readPng(path.join(assets, 'maps/delta.png'));
  const site = {module: 'phaser_map.js', engine, docs: `${codeInDocs('maps.md', 'In Phaser')}\nexport {Level};`, assets};
  const {image, blocked, spawns} = await drawInBrowser(t, browser, site, {width, height, shots: []});
  assertLikePreview(image, 'delta');
  const rows = fs.readFileSync(path.join(example, 'maps/delta.txt'), 'utf8').trim().split('\n');
  assert.equal(blocked, rows.join('').match(/[~T^]/g).length);
  const row = rows.findIndex((each) => each.includes('1'));
  assert.deepEqual(spawns[0], [24 * rows[row].indexOf('1') + 12, 24 * row + 12]);
});
