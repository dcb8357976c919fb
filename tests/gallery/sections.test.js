// A project with a turret, a species, a map and sounds.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import {pathToFileURL} from 'node:url';

import {launchBrowser, withPage} from '../support/browser.js';
import {sourceDir, spritekiln, tempDir, writeFiles} from '../support/tools.js';

const markup = '<img src=x> "&amp;" {key} #1 50% 戦車';
const block = (fields) => `return {size = {8, 8}, headings = 8, ${fields} draw = function(c) c:rect(1, 1, 6, 4, "red") end}`;

const project = tempDir();
writeFiles(project, {
  'hull.lua': block('mount = {4, 4},'),
  'gun.lua': block(''),
  'orc.png': fs.readFileSync(path.join(sourceDir, 'examples/react/public/orc.png')),
  'manifest.json': JSON.stringify({
    sprites: [{key: 'hull', program: 'hull.lua'}, {key: markup, program: 'gun.lua'}],
    species: [{key: markup, file: 'orc.png'}],
    sounds: [{key: markup, preset: 'click'}, {key: 'engine', preset: 'engine'}],
    maps: [{key: markup, seed: 7, size: [24, 24], players: 2}],
  }),
});
const made = spritekiln('gallery', project, '-o', tempDir(), '--turret', `hull=${markup}`);
const url = pathToFileURL(made.index).href;

const browser = await launchBrowser({webGl: false});
test.after(() => browser.close());

test('each section shows, with names as text, and fits a phone', () =>
  withPage(browser, url, async (page) => {
    assert.deepEqual([made.species, made.maps, made.sounds, made.turrets], [1, 1, 2, {hull: markup}]);
    assert.deepEqual(await page.locator('nav a').allTextContents(), ['Sprites', 'Faces', 'Maps', 'Sounds']);
    for (const name of ['#faces h3', '#maps b', '#sounds b']) assert.equal(await page.locator(name).first().textContent(), markup);
    assert.deepEqual(await page.locator('.chart i').allTextContents(), ['1', '2']);
    assert.equal(await page.locator('img').count(), 2 + 12 + 1);
    await page.locator('img').evaluateAll((all) => Promise.all(all.map((each) => Object.assign(each, {loading: 'eager'}).decode())));
    await page.setViewportSize({width: 320, height: 640});
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 320);
    await page.getByRole('link', {name: 'Sounds'}).click();
    await page.locator('nav [aria-current][href="#sounds"]').waitFor();
  }));

test('a hull shows with its turret, and opens to turn and aim', () =>
  withPage(browser, url, async (page) => {
    const card = page.locator('[data-key="hull"]');
    assert.equal(await card.locator('img').getAttribute('src'), 'mounted/thumbnails/hull.png');
    assert.equal(await card.locator('small').textContent(), `with ${markup}`);
    await card.locator('a').click();
    await page.getByRole('dialog').waitFor();
    assert.deepEqual(await page.locator('#figures b').allTextContents(), ['default', 'turning', 'aiming', 'alone']);
    assert.equal(await page.locator('#figures small').last().textContent(), `without ${markup}`);
  }));

test('a sound plays to its end, and a loop until it is stopped', () =>
  withPage(browser, url, async (page) => {
    const [click, engine] = [0, 1].map((at) => page.locator('#sounds a').nth(at));
    await engine.click();
    await page.waitForFunction(`parseFloat(document.querySelector('[data-loop] a').style.getPropertyValue('--played')) > 0`);
    assert.equal(await engine.getAttribute('aria-pressed'), 'true');
    await click.press('Space');
    assert.equal(await engine.getAttribute('aria-pressed'), 'false');
    await page.getByRole('button', {pressed: true}).waitFor({state: 'detached'});
    assert.equal(page.url(), url);
  }));

test('the search covers every section', () =>
  withPage(browser, url, async (page) => {
    await page.getByRole('searchbox').fill('engine');
    assert.deepEqual(await page.locator('section:visible h2').allTextContents(), ['Sounds']);
    assert.match(await page.getByRole('status').textContent(), /1 of 2 sounds$/);
    await page.getByRole('searchbox').fill('no such');
    assert.ok(await page.locator('#nothing').isVisible());
  }));
