// Doubts, and mends that were made for another picture.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {after, test} from 'node:test';

import {launchBrowser} from '../support/browser.js';
import {
  alphaIs,
  bakeEqualsPage,
  button,
  celsAre,
  choose,
  clickSheet,
  onLaptop,
  onSheet,
  pickFile,
  press,
  refusalSays,
} from './hands.js';
import {ballOf, cell, creatureSheet, impProject} from './sheets.js';
import {openStudio} from './studio.js';

const browser = await launchBrowser({webGl: false});
after(() => browser.close());

const sheetOf = (studio) => `${studio.url}#sprites?key=imp&mode=sheet`;

test("a replaced sheet stays on the disk, and its mends wait for the user's word", async (t) => {
  const sheet = creatureSheet({ball: true});
  const studio = await openStudio(t, impProject({erase: [ballOf(1)], sequence: [3, 1], durations: [90, 200]}, sheet));
  await onLaptop(browser, sheetOf(studio), async (page) => {
    await alphaIs(page, ballOf(1), 0);
    await choose(page, 'Cleaning');
    await pickFile(page, () => button(page, 'Replace…').click(), 'imp.png', creatureSheet({ball: true, first: 2}));
    await celsAre(page, [0, 1, 2, 3]);
    await alphaIs(page, ballOf(1), 255);
    assert.deepEqual(fs.readFileSync(path.join(studio.folder, 'imp.png')), sheet);

    await clickSheet(page, ballOf(2));
    await refusalSays(page, 'made for another picture');
    await press(page, 'Apply to this sheet');
    await celsAre(page, [3, 1]);
    await alphaIs(page, ballOf(1), 0);
    await press(page, 'Undo');
    await press(page, 'Discard them');
    assert.deepEqual(studio.entry(), {key: 'imp', file: 'sheets/imp.png'});
  });
});

test('N steps through the doubts of the whole project, each ringed, until none is left', async (t) => {
  // A place to keep that lies in the open background is always a doubt.
  const sprites = ['elf', 'imp'].map((key, at) => ({key, file: `${key}.png`, keep: [[110 + at * cell, 110]]}));
  const files = {'manifest.json': JSON.stringify({sprites}), 'elf.png': creatureSheet({first: 1})};
  const studio = await openStudio(t, {...impProject(), ...files});
  await onLaptop(browser, studio.url, async (page) => {
    await page.getByText('2 sprites').waitFor();
    for (const key of ['elf', 'imp', 'elf']) {
      await page.keyboard.press('n');
      await page.getByRole('heading', {name: key}).waitFor();
      await page.locator('.ring.current').waitFor({state: 'attached'});
    }
    const ring = await page.locator('.ring.current').boundingBox();
    const [x, y] = await onSheet(page, [110, 110]);
    assert.ok(x >= ring.x && x <= ring.x + ring.width && y >= ring.y && y <= ring.y + ring.height);
    await press(page, 'This is right');
    await page.keyboard.press('n');
    await page.getByRole('heading', {name: 'imp'}).waitFor();
    await press(page, 'This is right');
    await page.keyboard.press('n');
    await page.getByText('No doubts are left').waitFor();
    await bakeEqualsPage(studio, 'imp');

    studio.write({'imp.png': creatureSheet({first: 2})});
    await button(page, 'This is right').waitFor();
  });
});
