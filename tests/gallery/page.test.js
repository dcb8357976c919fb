import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import test from 'node:test';
import {pathToFileURL} from 'node:url';

import {launchBrowser, withPage} from '../support/browser.js';
import {sourceDir, spritekiln, tempDir} from '../support/tools.js';

const markup = '<img src=x> "&amp;" {key} #1 50% 戦車';

const project = tempDir();
fs.cpSync(path.join(sourceDir, 'examples/cast/sheets'), path.join(project, 'sheets'), {recursive: true});
const manifest = fs.readFileSync(path.join(sourceDir, 'examples/cast/manifest.json'), 'utf8');
fs.writeFileSync(
  path.join(project, 'manifest.json'),
  manifest.replace('"tent"', JSON.stringify(markup)).replace('"walk"', JSON.stringify(markup)),
);
const site = path.join(tempDir(), 'my site');
const made = spritekiln('gallery', project, '-o', site, '--title', `</title>${markup}`);
const url = pathToFileURL(made.index).href;
const listing = JSON.parse(fs.readFileSync(path.join(site, 'gallery.json'), 'utf8'));

const browser = await launchBrowser();
test.after(() => browser.close());

const keysShown = (page) => page.locator('#sprites > li:visible b').allTextContents();

async function loadImages(page, selector) {
  const load = (images) => Promise.all(images.map((image) => Object.assign(image, {loading: 'eager'}).decode()));
  await page.locator(selector).evaluateAll(load);
}

test('opens from disk with every sprite, shows names as text, and fits a phone', () =>
  withPage(browser, url, async (page) => {
    assert.equal(made.sprites, 7);
    assert.deepEqual(await keysShown(page), Object.keys(listing.sprites));
    assert.ok(markup in listing.sprites);
    assert.equal(await page.title(), `</title>${markup}`);
    assert.equal(await page.locator('img').count(), 7);
    await loadImages(page, 'img');
    await page.setViewportSize({width: 320, height: 640});
    assert.equal(await page.evaluate('document.documentElement.scrollWidth'), 320);
  }));

test('a thumbnail moves, and Pause swaps in its still', () =>
  withPage(browser, url, async (page) => {
    const image = page.locator('[data-key="pip"] img');
    await loadImages(page, 'img');
    const first = await image.screenshot();
    let moved = false;
    for (let tries = 0; tries < 100 && !moved; tries += 1) moved = !first.equals(await image.screenshot());
    assert.ok(moved);
    await page.getByRole('button', {name: 'Pause'}).click();
    assert.equal(await image.getAttribute('src'), listing.sprites.pip.still);
    await loadImages(page, 'img');
  }));

test('the keyboard finds a sprite, opens it and closes it', () =>
  withPage(browser, url, async (page) => {
    await page.keyboard.press('Tab');
    await page.keyboard.type('PIP');
    assert.deepEqual(await keysShown(page), ['pip']);
    assert.equal(await page.getByRole('status').textContent(), '1 of 7 sprites');
    for (const key of ['Tab', 'Tab', 'Tab', 'Enter']) await page.keyboard.press(key);
    await page.getByRole('dialog', {name: 'pip'}).waitFor();
    assert.deepEqual(await page.locator('#figures b').allTextContents(), ['idle', markup, 'death', 'turning']);
    await loadImages(page, '#figures img');
    await page.keyboard.press('Escape');
    await page.waitForURL(url);
    assert.equal(await page.locator(':focus b').textContent(), 'pip');
  }));

test('Back leaves the page once a sprite is closed, and closes one that is open', () =>
  withPage(browser, 'about:blank', async (page) => {
    await page.goto(url);
    const open = async () => {
      await page.locator('[data-key="pip"] a').first().click();
      await page.getByRole('dialog').waitFor();
    };
    await open();
    await page.goBack();
    await page.getByRole('dialog').waitFor({state: 'hidden'});
    await open();
    await page.getByRole('button', {name: 'Close'}).click();
    await page.waitForURL(url);
    await page.goBack();
    assert.equal(page.url(), 'about:blank');
  }));

test('a sprite that is opened while paused holds still', () =>
  withPage(browser, url, async (page) => {
    await page.getByRole('button', {name: 'Pause'}).click();
    await page.locator('[data-key="pip"] a').first().click();
    // Until it is drawn, a canvas has its default width.
    await page.waitForFunction(`[...document.querySelectorAll('#figures canvas')].filter((each) => each.width !== 300).length === 4`);
    assert.equal(await page.locator('#figures img').count(), 0);
  }));

test('an address opens one sprite', () =>
  withPage(browser, `${url}#sprite=${encodeURIComponent(markup)}`, async (page) => {
    assert.equal(await page.locator('dialog[open] h2').textContent(), markup);
    assert.equal(await page.locator('#gif-link').textContent(), listing.sprites[markup].gif);
  }));

test('with no script, each card links to its picture', async () => {
  const page = await browser.newPage({javaScriptEnabled: false});
  await page.goto(url);
  assert.equal(await page.locator('[data-key="pip"] a').getAttribute('href'), 'thumbnails/pip.png');
  assert.equal(await page.locator('#tools').isVisible(), false);
  await page.close();
});
