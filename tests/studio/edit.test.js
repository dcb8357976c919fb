import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {after, test} from 'node:test';

import {launchBrowser, withPage} from '../support/browser.js';
import {sourceDir} from '../support/tools.js';
import {block, eventually, hutSheet, openStudio, textsAre, widthOf} from './studio.js';

const browser = await launchBrowser({webGl: false});
after(() => browser.close());

/** As a person might have saved it. */
const manifestWith = (fields, note = 'mine') =>
  `\ufeff{\r\n\t// ${note}\r\n\t"sprites" : [\r\n` +
  `\t\t{"key": "hut", "file": "hut.png", "frames": 4${fields}}\r\n\t]\r\n}`;
const project = {'manifest.json': manifestWith(''), 'hut.png': hutSheet};
const saved = (studio, text) => eventually(() => assert.equal(studio.read(), text));
const messy = fs.readFileSync(path.join(sourceDir, 'docs/images/clean-before.png'));

/** Presses at one point of the hut's frame, and moves to another. The caller lets go. */
async function drag(page, tool, from, to) {
  await page.getByRole('radio', {name: tool}).check();
  const {x, y, width} = await page.locator(`.frame[data-tool=${tool.toLowerCase()}]`).boundingBox({timeout: 30_000});
  const onPage = ([across, down]) => [x + (across * width) / 20, y + (down * width) / 20];
  await page.mouse.move(...onPage(from));
  await page.mouse.down();
  await page.mouse.move(...onPage(to), {steps: 3});
}

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([fileName, content]) => {
      const transfer = new globalThis.DataTransfer();
      transfer.items.add(
        new globalThis.File([Uint8Array.from(atob(content), (letter) => letter.charCodeAt(0))], fileName),
      );
      return transfer;
    },
    [name, bytes.toString('base64')],
  );
  await page.dispatchEvent('main', 'dragover', {dataTransfer});
  await page.getByText('Drop it to clean it').waitFor();
  await page.dispatchEvent('main', 'drop', {dataTransfer});
}

test('a dragged region is saved with the rest of the file as it was, and the heat map cools', async (t) => {
  const studio = await openStudio(t, project);
  await withPage(browser, `${studio.url}#sprites?key=hut`, async (page) => {
    // The hut has 256 pixels. The roof's lamp passes over 16 of them, and the door's is 4.
    await page.getByRole('button', {name: 'Heat map'}).click();
    await textsAre(page.locator('.legend strong'), ['8% of the art changes']);
    await drag(page, 'Region', [3, 2], [17, 8]);
    await page.mouse.up();
    await saved(studio, manifestWith(', "animRegion": [0.15, 0.1, 0.85, 0.4]'));
    await textsAre(page.locator('.legend strong'), ['6% of the art changes']);

    await drag(page, 'Region', [17, 8], [19, 10]);
    await page.mouse.up();
    await saved(studio, manifestWith(', "animRegion": [0.15, 0.1, 0.95, 0.5]'));
    await page.locator('.entry', {hasText: '0.95'}).waitFor();
    await page.getByRole('button', {name: 'Undo'}).click();
    await saved(studio, manifestWith(', "animRegion": [0.15, 0.1, 0.85, 0.4]'));
    await page.locator('.entry', {hasText: '0.85'}).waitFor();
    await page.getByRole('button', {name: 'Reset'}).click();
    await saved(studio, manifestWith(''));
  });
});

test('the pivot moves by mouse and by keys, and the frame count is corrected', async (t) => {
  const studio = await openStudio(t, project);
  await withPage(browser, `${studio.url}#sprites?key=hut`, async (page) => {
    await drag(page, 'Pivot', [10, 10], [5, 17]);
    await page.mouse.up();
    await saved(studio, manifestWith(', "pivotX": 0.25, "pivotY": 0.85'));
    await page.getByRole('button', {name: /^Pivot/}).press('Shift+ArrowRight');
    await page.keyboard.press('ArrowUp');
    await saved(studio, manifestWith(', "pivotX": 0.45, "pivotY": 0.825'));

    await page.locator('.entry', {hasText: '0.825'}).waitFor();
    await page.getByRole('spinbutton', {name: 'Frames'}).fill('2');
    await page.keyboard.press('Enter');
    await saved(studio, manifestWith(', "pivotX": 0.45, "pivotY": 0.825').replace('4', '2'));
    await textsAre(page.locator('.film button'), ['0', '1']);
  });
});

test('an edit made in an editor during a drag is not overwritten', async (t) => {
  const studio = await openStudio(t, project);
  await withPage(browser, `${studio.url}#sprites?key=hut`, async (page) => {
    await drag(page, 'Pivot', [10, 10], [5, 17]);
    const theirs = manifestWith(', "pivotX": 0.1', 'theirs');
    studio.write({'manifest.json': theirs});
    await page.locator('.entry', {hasText: '0.1'}).waitFor();
    await page.mouse.up();
    await page.locator('.toast', {hasText: 'changed elsewhere'}).waitFor();
    assert.equal(studio.read(), theirs);
    await textsAre(page.locator('.hint .readout'), ['2, 10']);

    await drag(page, 'Pivot', [2, 10], [4, 4]);
    await page.mouse.up();
    await saved(studio, manifestWith(', "pivotX": 0.2, "pivotY": 0.2', 'theirs'));
  });
});

test('a dropped sheet is cleaned, added under a key, and shown stage by stage', async (t) => {
  const studio = await openStudio(t, project);
  await withPage(browser, studio.url, async (page) => {
    await drop(page, 'from the model.PNG', messy);
    const dialog = page.getByRole('dialog');
    await dialog.getByText(/^4 frames of/).waitFor();
    await dialog.getByLabel('Key').fill('hut');
    await dialog.getByText('has a sheet already').waitFor();
    await dialog.getByLabel('Key').fill('mill');
    await dialog.getByLabel('Height').fill('24');
    await dialog.getByText(/^4 frames of \d+ × 24/).waitFor();
    assert.equal(fs.existsSync(path.join(studio.folder, 'sheets')), false);

    await dialog.getByRole('button', {name: 'Add to the project'}).click();
    await page.getByRole('heading', {name: 'mill'}).waitFor();
    assert.equal(studio.read(), manifestWith('},\r\n\t\t{"key": "mill", "file": "sheets/mill.png", "fh": 24'));
    assert.deepEqual(fs.readFileSync(path.join(studio.folder, 'sheets/mill.png')), messy);
    await textsAre(page.locator('.stages .segments span'), [
      'Source',
      'Background',
      'Layout',
      'Cutouts',
      'Grid',
      'Audit',
      'Aligned',
      'Motion',
      'Result',
    ]);
    assert.equal(await widthOf(page.getByAltText('The source stage')), messy.readUInt32BE(16));
    await page.getByLabel('Layout').check();
    await widthOf(page.getByAltText('The layout stage'));
  });
});

test('a broken image is not added, not even over a program, and an empty folder gets a manifest', async (t) => {
  const studio = await openStudio(t, {});
  await withPage(browser, studio.url, async (page) => {
    await page.getByText('No sprites yet').waitFor();
    await drop(page, 'hut.png', hutSheet);
    await page.getByRole('button', {name: 'Add to the project'}).click();
    await page.getByRole('option', {name: 'hut'}).waitFor();
    const manifest = studio.read();
    assert.deepEqual(JSON.parse(manifest).sprites, [{key: 'hut', file: 'sheets/hut.png'}]);

    studio.write({'programs/crate.lua': block('#ffffff')});
    await page.getByRole('option', {name: 'crate'}).waitFor();
    await drop(page, 'crate.png', hutSheet.subarray(0, 60));
    await page.getByRole('dialog').getByRole('img', {name: 'error'}).waitFor();
    await Promise.all([
      page.waitForResponse(/api\/add/),
      page.getByRole('button', {name: 'Add to the project'}).click(),
    ]);
    assert.equal(studio.read(), manifest);
    assert.deepEqual(fs.readdirSync(path.join(studio.folder, 'sheets')), ['hut.png']);
  });
});
