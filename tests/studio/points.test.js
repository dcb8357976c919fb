// Points and hitboxes, by hand.
import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import {launchBrowser} from '../support/browser.js';
import {button, choose, entryHas, onLaptop, press, refusalSays, saving} from './hands.js';
import {hutSheet, openStudio} from './studio.js';

const browser = await launchBrowser({webGl: false});
after(() => browser.close());

async function add(page, name, shape) {
  await page.getByLabel('Name', {exact: true}).fill(name);
  await page.getByLabel('Shape').selectOption({label: shape});
  await press(page, 'Add');
}

/** Drags a handle by so many of the sprite's pixels, and sees that it stays where it was dropped. */
async function drag(page, name, dx, dy) {
  const handle = page.getByRole('button', {name: `${name}: move it`});
  const zoom = await page.locator('.figure canvas').first().evaluate((canvas) => canvas.clientWidth / canvas.width);
  const {x, y, width} = await handle.boundingBox();
  await page.mouse.move(x + width / 2, y + width / 2);
  await page.mouse.down();
  await page.mouse.move(x + width / 2 + dx * zoom, y + width / 2 + dy * zoom, {steps: 3});
  await saving(page, () => page.mouse.up());
  await page.waitForTimeout(100);
  const now = await handle.boundingBox();
  assert.deepEqual([now.x - x, now.y - y].map((length) => Math.round((10 * length) / zoom) / 10 + 0), [dx, dy]);
}

test("a point and a box are dragged on a flipped, enlarged sheet, and saved in the file's pixels", async (t) => {
  const sprites = [{key: 'hut', file: 'hut.png', frames: 4, faces: 'left', fw: 40, fh: 40}];
  const studio = await openStudio(t, {'manifest.json': JSON.stringify({sprites}), 'hut.png': hutSheet});
  await onLaptop(browser, `${studio.url}#sprites?key=hut`, async (page) => {
    await choose(page, 'Points');
    await page.getByLabel('This frame only').check();
    await page.getByLabel('This frame only').uncheck();
    await add(page, 'door', 'Point');
    await drag(page, 'door', 6, 4);
    await entryHas(studio, {points: {door: [7, 12]}});
    await add(page, 'roof', 'Box');
    await drag(page, 'roof, corner 1', -4, -2);
    await entryHas(studio, {hitboxes: {roof: [5, 4, 12, 11]}});

    await page.getByLabel('This frame only').check();
    await drag(page, 'door', -2, 0);
    await entryHas(studio, {points: {door: {all: [7, 12], frames: {0: [8, 12]}}}});
    await page.getByLabel('This frame only').uncheck();
    await press(page, 'Remove door');
    await entryHas(studio, {points: undefined});
    await add(page, '<b>walls', 'Body, from the art');
    await page.locator('.marker .name', {hasText: '<b>walls'}).waitFor();
    // The canvas is trimmed to the walls.
    const picture = await page.locator('.figure canvas').first().boundingBox();
    const corner = await page.getByRole('button', {name: '<b>walls, corner 1'}).boundingBox();
    assert.equal(corner.x + corner.width / 2, picture.x);
  });
});

test("a program's point is overruled, and a mirrored facing's is saved on the painted one", async (t) => {
  const sprites = [{key: 'hut', file: {east: 'hut.png'}, frames: 4, mirror: true, points: {door: [4, 9]}}];
  const studio = await openStudio(t, {
    'manifest.json': JSON.stringify({sprites}),
    'hut.png': hutSheet,
    'programs/gun.lua': `return {
      size = {8, 12}, headings = 8, points = {muzzle = {4, 1}}, draw = function(c) c:fill("red") end,
    }`,
  });
  await onLaptop(browser, `${studio.url}#sprites?key=hut&heading=3`, async (page) => {
    await choose(page, 'Points');
    await drag(page, 'door', 2, 1);
    await entryHas(studio, {points: {door: {all: [4, 9], east: [2, 10]}}});

    await page.goto(`${studio.url}#sprites?key=gun`);
    await page.getByRole('heading', {name: 'gun'}).waitFor();
    await choose(page, 'Points');
    await page.getByRole('button', {name: 'muzzle: move it'}).click();
    await button(page, 'Remove muzzle').click();
    await refusalSays(page, 'comes from the program');
    await drag(page, 'muzzle', 0.5, 3);
    assert.deepEqual(JSON.parse(studio.read()).sprites[1], {key: 'gun', points: {muzzle: [4.5, 4]}});
  });
});
