// A video that is dropped on the page.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {after, test} from 'node:test';

import {launchBrowser} from '../support/browser.js';
import {decodePng} from '../support/png.js';
import {tempDir} from '../support/tools.js';
import {filmWalk} from '../support/video.js';
import {bakeEqualsPage, button, drop, onLaptop} from './hands.js';
import {eventually, openStudio} from './studio.js';

const browser = await launchBrowser({webGl: false});
after(() => browser.close());

test('a dropped video plays its cycle, is saved with its frames, and is taken back with them', async (t) => {
  const video = fs.readFileSync(filmWalk(path.join(tempDir(), 'walk.mp4')));
  const studio = await openStudio(t, {});
  const sheets = path.join(studio.folder, 'sheets');
  await onLaptop(browser, studio.url, async (page) => {
    await drop(page, {'Pip walk.mp4': video});
    await page.locator('.trial[aria-busy=false] figcaption', {hasText: /^6 frames of /}).waitFor();
    assert.ok(!fs.existsSync(sheets));
    await button(page, 'Add to the project').click();
    await page.locator('.workbench').waitFor();
    assert.deepEqual(fs.readdirSync(sheets).sort(), ['pip-walk.mp4', 'pip-walk.mp4.frames']);
    const key = encodeURIComponent(studio.entry().key);
    const [use] = await studio.api(`sheets?key=${key}`);
    const source = await fetch(`${studio.origin}/api/source?key=${key}&path=${use.path}`);
    assert.equal(decodePng(Buffer.from(await source.arrayBuffer())).width, use.size.w);
    await bakeEqualsPage(studio, studio.entry().key);

    await page.keyboard.press('Control+z');
    await eventually(() => assert.ok(!fs.existsSync(path.join(sheets, 'pip-walk.mp4.frames'))));
  });
});
