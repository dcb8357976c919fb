import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import {launchBrowser} from '../support/browser.js';
import {bakeEqualsPage, button, celsAre, choose, entryHas, onLaptop, press, refusalSays, saving} from './hands.js';
import {impProject} from './sheets.js';
import {canvasOf, eventually, hutSheet, openStudio, textsAre} from './studio.js';

const browser = await launchBrowser({webGl: false});
after(() => browser.close());

const cel = (page, step) => page.locator('.cel').nth(step);
const figure = (page, name, value) =>
  saving(page, async () => {
    await page.getByLabel(name, {exact: true}).fill(value);
    await page.keyboard.press('Enter');
  });

test('frames are dragged, retimed, repeated, dropped and brought back, and their times follow', async (t) => {
  const studio = await openStudio(t, impProject({height: 48}));
  await onLaptop(browser, `${studio.url}#sprites?key=imp`, async (page) => {
    await cel(page, 3).click();
    await figure(page, 'Duration', '400');
    await saving(page, () => cel(page, 3).dragTo(cel(page, 1), {targetPosition: {x: 5, y: 30}}));
    await entryHas(studio, {sequence: [0, 3, 1, 2], durations: [125, 400, 125, 125]});
    await celsAre(page, [0, 3, 1, 2]);
    await press(page, 'Repeat frame');
    await celsAre(page, [0, 3, 3, 1, 2]);
    await cel(page, 3).click();
    await cel(page, 4).click({modifiers: ['Shift']});
    await press(page, 'Drop frame');
    await entryHas(studio, {sequence: [0, 3, 3], durations: [125, 400, 400]});
    await press(page, 'Bring back frame 2');
    await celsAre(page, [0, 2, 3, 3]);
    await textsAre(page.locator('.cel .time'), ['125 ms', '125 ms', '400 ms', '400 ms']);
    await bakeEqualsPage(studio, 'imp');

    await cel(page, 0).click();
    await cel(page, 3).click({modifiers: ['Shift']});
    await button(page, 'Drop frame').click();
    await refusalSays(page, 'needs a frame');
  });
});

test('a frame is flipped, nudged, turned and resized, over an onion skin', async (t) => {
  const studio = await openStudio(t, impProject({height: 48}));
  await onLaptop(browser, `${studio.url}#sprites?key=imp`, async (page) => {
    const hull = page.locator('.figure canvas').first();
    await cel(page, 1).click();
    await button(page, 'Onion skin').click();
    const skin = await canvasOf(page.locator('.onion:visible'));
    await cel(page, 2).click();
    await eventually(async () => assert.notEqual((await canvasOf(page.locator('.onion'))).pixels, skin.pixels));

    const {pixels} = await canvasOf(hull);
    await press(page, 'Flip frame');
    await eventually(async () => assert.notEqual((await canvasOf(hull)).pixels, pixels));
    await press(page, 'Nudge left');
    await choose(page, 'Move');
    const {zoom} = await canvasOf(hull);
    const {x, y} = await hull.boundingBox();
    await page.mouse.move(x + 50, y + 50);
    await page.mouse.down();
    await page.mouse.move(x + 50 + 3 * zoom, y + 50 - 2 * zoom, {steps: 3});
    await saving(page, () => page.mouse.up());
    await press(page, 'Turn frame a quarter');
    await figure(page, 'Frame size', '90');
    await entryHas(studio, {adjust: [{frame: 2, flip: true, dx: 2, dy: -2, turn: 90, resize: 0.9}]});
    await bakeEqualsPage(studio, 'imp');
  });
});

test('keys pressed faster than the bake all count, each on the frame that the last one left chosen', async (t) => {
  const studio = await openStudio(t, impProject({height: 48}));
  await onLaptop(browser, `${studio.url}#sprites?key=imp`, async (page) => {
    await cel(page, 0).click();
    const keys = ['ArrowRight', ']', ']', 'd', '[', '[', 'f', 'm', ...Array(5).fill('ArrowUp'), 'Shift+ArrowRight'];
    for (const key of keys) await page.keyboard.press(key);
    await entryHas(studio, {sequence: [0, 2, 1, 3, 1], adjust: [{frame: 1, flip: true, dy: -5, dx: 8}]});
    await textsAre(page.locator('.cel[aria-selected=true] .number'), ['1']);
  });
});

test('one of the animations that a sheet inherits from its program is mended, and the others stay', async (t) => {
  const program = `return {size = {20, 20}, frames = 4,
    anims = {idle = {frames = {0, 1}, fps = 4}, busy = {frames = {1, 2, 3}, fps = 10}},
    draw = function(c, frame) c:rect(frame, 1, 6, 10, "#ffffff") end}`;
  const manifest = '{"sprites": [{"key": "hut", "file": "hut.png", "frames": 4}]}';
  const studio = await openStudio(t, {'manifest.json': manifest, 'hut.png': hutSheet, 'programs/hut.lua': program});
  const played = async () => (await studio.api('sprite?key=hut')).sprite.animations;
  const [idle, busy] = await played();
  await onLaptop(browser, `${studio.url}#sprites?key=hut&animation=busy`, async (page) => {
    await cel(page, 1).click();
    await press(page, 'Drop frame');
    assert.deepEqual(await played(), [idle, {...busy, frames: [1, 3], durations: [100, 100]}]);
  });
});

test('a finding leads to the tool that mends it, or is waived, and can be asked about again', async (t) => {
  const studio = await openStudio(t, impProject({height: 48, adjust: [{frame: 2, resize: 1.4}]}));
  await onLaptop(browser, `${studio.url}#sprites?key=imp`, async (page) => {
    const finding = page.locator('.panel .note', {hasText: 'size-pop'});
    await finding.getByRole('button', {name: 'Adjust the frame'}).click();
    await page.getByRole('radio', {name: 'Move', checked: true}).waitFor();
    await textsAre(page.locator('.cel[aria-selected=true] .number'), ['2']);
    const before = studio.read();
    await saving(page, () => finding.getByRole('button', {name: 'This is meant'}).click());
    assert.deepEqual([JSON.parse(studio.read()).waive, await finding.count()], [{imp: ['size-pop']}, 0]);
    await press(page, 'Ask again');
    assert.deepEqual([studio.read(), await finding.count()], [before, 1]);
  });
});
