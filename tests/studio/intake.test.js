// Sheets that are dropped on the page.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {after, test} from 'node:test';

import {launchBrowser} from '../support/browser.js';
import {sourceDir} from '../support/tools.js';
import {bakeEqualsPage, button, choose, drop, entryHas, onLaptop, pickFile} from './hands.js';
import {creatureSheet, impProject} from './sheets.js';
import {block, eventually, hutSheet, openStudio, picture, textsAre, widthOf} from './studio.js';

const browser = await launchBrowser({webGl: false});
after(() => browser.close());

const messy = fs.readFileSync(path.join(sourceDir, 'docs/images/clean-before.png'));
const add = (page) => button(page, 'Add to the project').click();
const summary = (page) => page.locator('.trial[aria-busy=false] figcaption');

test('several sheets become one character on one ground line, with the mouse alone', async (t) => {
  const studio = await openStudio(t, {});
  const sheets = {'imp-wave.png': creatureSheet({first: 1, frames: 3}), 'imp-idle.png': creatureSheet()};
  await onLaptop(browser, studio.url, async (page) => {
    await page.getByText('No sprites yet').waitFor();
    await drop(page, sheets);
    await choose(page, '48');
    const promised = await summary(page)
      .filter({hasText: /^7 frames of \d+ × 4[89]$/})
      .textContent();
    await textsAre(page.locator('.actor .name'), ['idle', 'wave']);
    const feet = await page
      .locator('.actor canvas')
      .evaluateAll((all) => all.map((each) => each.getBoundingClientRect().bottom));
    assert.equal(feet[0], feet[1]);
    assert.deepEqual(fs.readdirSync(studio.folder), ['.spritekiln']);

    await add(page);
    await textsAre(page.locator('.workbench .facts span').first(), [promised]);
    await textsAre(page.locator('.workbench .actor .name'), ['idle', 'wave']);
    const anims = {idle: {file: 'sheets/imp-idle.png'}, wave: {file: 'sheets/imp-wave.png'}};
    assert.deepEqual(studio.entry(), {key: 'imp', height: 48, anims});
    assert.deepEqual(fs.readFileSync(path.join(studio.folder, anims.idle.file)), sheets['imp-idle.png']);
    await bakeEqualsPage(studio, 'imp');
  });
});

test('a dropped sheet is added under a key, at the size of its preview, and shown stage by stage', async (t) => {
  const studio = await openStudio(t, {...impProject(), 'programs/mill.lua': block('#ffffff', 'headings = 8,')});
  await onLaptop(browser, studio.url, async (page) => {
    await drop(page, {'from the model.PNG': messy});
    const dialog = page.getByRole('dialog');
    await dialog.getByText(/^4 frames of/).waitFor();
    await dialog.getByLabel('Key for').fill('imp');
    await dialog.getByText('has a sheet already').waitFor();
    await dialog.getByLabel('Key for').fill('mill');
    const promised = await summary(page).filter({hasText: '8 headings, in place of programs/mill.lua'}).textContent();

    await add(page);
    await textsAre(page.locator('.workbench .facts span').first(), [promised.split(', in place')[0]]);
    assert.deepEqual(studio.entry(1), {key: 'mill', file: 'sheets/from-the-model.png'});
    await choose(page, 'Stages');
    const stages = ['Source', 'Background', 'Layout', 'Cutouts', 'Grid', 'Audit', 'Aligned', 'Motion', 'Result'];
    await textsAre(page.locator('.stages .segments span'), stages);
    assert.equal(await widthOf(page.getByAltText('The source stage')), messy.readUInt32BE(16));
    await choose(page, 'Layout');
    await widthOf(page.getByAltText('The layout stage'));
  });
});

test('sheets become separate sprites, or more animations of the open one', async (t) => {
  const studio = await openStudio(t, impProject({sequence: [1, 0]}));
  await onLaptop(browser, `${studio.url}#sprites?key=imp`, async (page) => {
    await pickFile(
      page,
      () => button(page, 'Add animations from sheets').click(),
      'imp-wave.png',
      creatureSheet({first: 1}),
    );
    await textsAre(page.locator('dialog .actor .name'), ['default', 'wave']);
    await add(page);
    await entryHas(studio, {
      sequence: undefined,
      anims: {default: {sequence: [1, 0]}, wave: {file: 'sheets/imp-wave.png'}},
    });

    await page.getByRole('dialog').waitFor({state: 'detached'});
    await drop(page, {'hut.png': hutSheet, 'notes.txt': Buffer.from('x'), 'elf.png': creatureSheet({first: 2})});
    await page.getByRole('dialog').getByText('not named as an image').waitFor();
    await choose(page, 'Separate sprites');
    await textsAre(page.locator('dialog .actor .name'), ['elf', 'hut']);
    await add(page);
    await textsAre(page.locator('.tile .name'), ['elf', 'hut', 'imp']);
  });
});

test('a doubt in the preview names its setting, which is one click away', async (t) => {
  const studio = await openStudio(t, {});
  // Crisp art on plain white may be a sprite on a backdrop, or a finished picture.
  const tile = picture(600, 400, (x, y) =>
    Math.hypot(x - 300, y - 200) < 120 ? [143, 86, 59, 255] : [255, 255, 255, 255],
  );
  await onLaptop(browser, studio.url, async (page) => {
    await drop(page, {'stone.png': tile});
    await button(page, 'Finished art: No').click();
    await page.locator('dialog .doubt').waitFor({state: 'detached'});
    await add(page);
    await entryHas(studio, {finished: false});
  });
});

test('a broken image is not added, not even over a program', async (t) => {
  const studio = await openStudio(t, {'programs/crate.lua': block('#ffffff')});
  await onLaptop(browser, studio.url, async (page) => {
    await drop(page, {'crate.png': hutSheet.subarray(0, 60)});
    await page.getByRole('dialog').getByRole('img', {name: 'error'}).waitFor();
    await Promise.all([page.waitForResponse(/api\/edit/), add(page)]);
    await eventually(async () => assert.ok(await button(page, 'Add to the project').isEnabled()));
    assert.deepEqual(fs.readdirSync(studio.folder).sort(), ['.spritekiln', 'programs']);
  });
});
