// Mends on the sheet.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {after, test} from 'node:test';

import {launchBrowser} from '../support/browser.js';
import {decodePng, pixelAt} from '../support/png.js';
import {
  alphaIs,
  bakeEqualsPage,
  celsAre,
  choose,
  clickSheet,
  dragSheet,
  entryHas,
  matteAt,
  onLaptop,
  onSheet,
  press,
  saving,
  select,
  type,
} from './hands.js';
import {ballOf, cell, coatOf, creatureSheet, gapOf, impProject} from './sheets.js';
import {block, eventually, hutSheet, openStudio, picture, textsAre} from './studio.js';

const browser = await launchBrowser({webGl: false});
after(() => browser.close());

const sheetOf = (studio) => `${studio.url}#sprites?key=imp&mode=sheet`;

test('a click erases or keeps a patch, in every frame, and a click on its mark takes it back', async (t) => {
  const sheet = creatureSheet({ball: true});
  const studio = await openStudio(t, impProject({}, sheet));
  const before = studio.read();
  await onLaptop(browser, sheetOf(studio), async (page) => {
    await alphaIs(page, ballOf(1), 255);
    await alphaIs(page, gapOf(2), 0);
    await clickSheet(page, ballOf(1));
    await clickSheet(page, gapOf(2), {button: 'right'});
    await entryHas(studio, {erase: [ballOf(1)], keep: [gapOf(2)]});
    await alphaIs(page, ballOf(1), 0);
    for (const frame of [0, 1, 2, 3]) await alphaIs(page, gapOf(frame), 255);
    assert.match(studio.entry().mendedOn, /^\w+$/);
    await bakeEqualsPage(studio, 'imp');

    await saving(page, () => clickSheet(page, ballOf(1)));
    await alphaIs(page, ballOf(1), 255);
    await choose(page, 'Cleaning');
    await press(page, 'Clear the kept places');
    assert.equal(studio.read(), before);
    assert.deepEqual(fs.readFileSync(path.join(studio.folder, 'imp.png')), sheet);
  });
});

test('strokes erase, keep and heal', async (t) => {
  const studio = await openStudio(t, impProject());
  await onLaptop(browser, sheetOf(studio), async (page) => {
    await alphaIs(page, coatOf(0), 255);
    await page.getByLabel('Stroke width').fill('12');
    await dragSheet(page, [30, 60], [30, 80]);
    await alphaIs(page, coatOf(0), 0);
    await choose(page, 'Keep');
    await dragSheet(page, [cell + 46, 70], [cell + 54, 70]);
    await alphaIs(page, gapOf(1), 255);
    const eye = [2 * cell + 56, 26];
    assert.ok((await matteAt(page, eye))[0] < 80);
    await choose(page, 'Heal');
    await clickSheet(page, eye);
    await eventually(async () => assert.ok((await matteAt(page, eye))[0] > 180));
    assert.deepEqual(
      studio.entry().strokes.map(({tool, width, points}) => [tool, width, ...points]),
      [
        ['erase', 12, [30, 60], [30, 80]],
        ['keep', 12, [cell + 46, 70], [cell + 54, 70]],
        ['heal', 12, eye],
      ],
    );
  });
});

test('the sheet zooms about the pointer and pans, and the keys alone can click and drag on it', async (t) => {
  const studio = await openStudio(t, impProject());
  await onLaptop(browser, sheetOf(studio), async (page) => {
    const near = (one, other) => assert.ok(Math.hypot(one[0] - other[0], one[1] - other[1]) < 2, `${one} and ${other}`);
    const [x, y] = await onSheet(page, gapOf(1));
    await page.mouse.move(x, y);
    await page.mouse.wheel(0, -160);
    await textsAre(page.locator('.zoom'), ['1.4×']);
    near(await onSheet(page, gapOf(1)), [x, y]);
    await page.mouse.down({button: 'middle'});
    await page.mouse.move(x + 40, y - 30);
    await page.mouse.up({button: 'middle'});
    near(await onSheet(page, gapOf(1)), [x + 40, y - 30]);

    // The crosshair starts in the middle, and moves 8 pixels, or 48 with Shift.
    for (const key of ['0', 'k', 'Shift+ArrowRight', 'ArrowDown', 'Enter']) await page.keyboard.press(key);
    await entryHas(studio, {keep: [[288, 68]]});
    await alphaIs(page, gapOf(2), 255);
    for (const key of ['e', 'ArrowLeft', 'Shift+Enter', 'ArrowLeft', 'ArrowLeft', 'Enter'])
      await page.keyboard.press(key);
    await alphaIs(page, [272, 68], 0);
  });
});

test('boxes are joined, split, reordered, moved, sized, removed and drawn, and adjustments follow', async (t) => {
  const studio = await openStudio(t, impProject({adjust: [{frame: 3, dy: -2}]}));
  const lefts = () => studio.entry().boxes.map(([x]) => Math.floor((x + 20) / cell));
  await onLaptop(browser, sheetOf(studio), async (page) => {
    await choose(page, 'Boxes');
    await clickSheet(page, gapOf(0));
    await press(page, 'Join');
    await celsAre(page, [0, 1, 2]);
    assert.deepEqual([lefts(), studio.entry().adjust], [[0, 2, 3], [{frame: 2, dy: -2}]]);
    await press(page, 'Split');
    await celsAre(page, [0, 1, 2, 3]);
    const [x, , w] = studio.entry().boxes[0];
    assert.ok(x + w > 94 && x + w < cell + 19, 'the cut is between the two');
    await press(page, 'Move box later');
    assert.deepEqual(lefts(), [1, 0, 2, 3]);

    const [left, top, wide, tall] = studio.entry().boxes[2];
    await saving(page, () => dragSheet(page, gapOf(2), [gapOf(2)[0] - 6, 73]));
    assert.deepEqual(studio.entry().boxes[2], [left - 6, top + 3, wide, tall]);
    await saving(page, () => dragSheet(page, [left - 6 + wide, 70], [left + 4 + wide, 70]));
    assert.deepEqual(studio.entry().boxes[2], [left - 6, top + 3, wide + 10, tall]);
    await saving(page, () => page.keyboard.press('Delete'));
    await alphaIs(page, coatOf(2), 0);
    await saving(page, () => dragSheet(page, [250, 5], [345, 110]));
    assert.deepEqual([studio.entry().boxes[3], studio.entry().adjust], [[250, 5, 95, 105], [{frame: 2, dy: -2}]]);
    await alphaIs(page, coatOf(2), 255);
    await press(page, 'Automatic');
    await entryHas(studio, {boxes: undefined, mendedOn: undefined});
  });
});

test('ranges stay on their drawings when a box is removed', async (t) => {
  const studio = await openStudio(
    t,
    impProject({anims: {idle: [0, 1, 4], wave: {range: [2, 3], sequence: [1, 0, 1]}}}),
  );
  await onLaptop(browser, sheetOf(studio), async (page) => {
    await choose(page, 'Boxes');
    await clickSheet(page, gapOf(0));
    await press(page, 'Remove box');
    await entryHas(studio, {anims: {idle: [0, 0, 4], wave: {range: [1, 2], sequence: [1, 0, 1]}}});
  });
});

test('boxing one row of a board makes an animation, and the next row another', async (t) => {
  const studio = await openStudio(t, impProject({height: 48}, creatureSheet({rows: 3})));
  await onLaptop(browser, sheetOf(studio), async (page) => {
    await choose(page, 'Row');
    await saving(page, () => dragSheet(page, [2, cell], [4 * cell - 2, 2 * cell - 2]));
    await celsAre(page, [0, 1, 2, 3]);
    await saving(page, () => dragSheet(page, [cell, 2 * cell], [4 * cell - 2, 3 * cell - 2]));
    await celsAre(page, [0, 1, 2]);
    await textsAre(page.locator('.names span'), ['default', 'row']);
    const {boxes, anims} = studio.entry();
    const rowsOf = (all) => all.map(([, y]) => Math.floor(y / cell));
    assert.deepEqual(
      [rowsOf(boxes), rowsOf(anims.row.boxes)],
      [
        [1, 1, 1, 1],
        [2, 2, 2],
      ],
    );
    await bakeEqualsPage(studio, 'imp');
  });
});

test("hints stand beside an animation's own sheet", async (t) => {
  const manifest = {sprites: [{key: 'imp', anims: {idle: {file: 'imp.png'}, wave: {file: 'imp.png'}}}]};
  const studio = await openStudio(t, {...impProject(), 'manifest.json': JSON.stringify(manifest)});
  await onLaptop(browser, `${sheetOf(studio)}&animation=wave`, async (page) => {
    const rim = [20, 70];
    await alphaIs(page, rim, 255);
    await choose(page, 'Cleaning');
    await type(page, 'Tighten rim', '3');
    await alphaIs(page, rim, 0);
    await select(page, 'Despill', 'On');
    await select(page, 'Faces', 'Left');
    await entryHas(studio, {
      anims: {idle: {file: 'imp.png'}, wave: {file: 'imp.png', tighten: 3, despill: true, faces: 'left'}},
    });
    await choose(page, 'idle');
    await alphaIs(page, rim, 255);
    await press(page, 'Undo');
    await page.getByRole('radio', {name: 'wave', checked: true}).waitFor();
  });
});

test('erasing on finished art that was enlarged keeps its size', async (t) => {
  const small = decodePng(hutSheet);
  const sheet = picture(320, 80, (x, y) => pixelAt(small, x >> 2, y >> 2));
  const studio = await openStudio(t, impProject({frames: 4, finished: true}, sheet));
  await onLaptop(browser, sheetOf(studio), async (page) => {
    await saving(page, () => dragSheet(page, [30, 40], [50, 40]));
    await alphaIs(page, [40, 40], 0);
    await page.locator('.facts', {hasText: '4 frames of 80 × 80'}).waitFor();
  });
});

test('in a larger project an edit shows at once, and the whole bake and later edits keep up', async (t) => {
  const sprites = ['elf', 'imp'].map((key) => ({key, file: 'imp.png', height: 40}));
  const files = {'manifest.json': JSON.stringify({sprites}), 'programs/flag.lua': block('#ffffff')};
  const studio = await openStudio(t, {...impProject(), ...files});
  const edit = async (key, fields) => {
    const {entry, revision} = await studio.api(`sprite?key=${key}`);
    const body = JSON.stringify({sprites: [{key, entry: {...entry, ...fields}}]});
    const options = {method: 'POST', headers: {'studio-token': studio.token, 'content-type': 'text/plain'}, body};
    return (await fetch(`${studio.origin}/api/edit?revision=${revision}&to=${key}`, options)).json();
  };
  for (let height = 20; height < 30; ++height) {
    for (const key of ['elf', 'imp']) assert.equal((await edit(key, {height})).open.details.frame.h, height);
  }
  assert.match((await edit('imp', {sequence: [7]})).error.field, /^sprites\[1\]/);
  await eventually(async () => {
    const {rows} = await studio.api('sprites?count=3&kind=sheets');
    assert.deepEqual(
      rows.map(({reel}) => reel.size.h),
      [29, 29],
    );
  });
  await bakeEqualsPage(studio, 'elf');
});
