import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import {launchBrowser} from '../support/browser.js';
import {groundFiles} from '../support/ground.js';
import {codeInDocs} from '../support/tools.js';
import {eventually, openStudio, textsAre} from './studio.js';

const browser = await launchBrowser({webGl: false});
after(() => browser.close());

test('each texture is shown repeated, and as a patch of map', async (t) => {
  const studio = await openStudio(t, {...groundFiles, 'manifest.json': codeInDocs('tiles.md', 'In a manifest')});
  const page = await browser.newPage();
  await page.goto(studio.url);
  await page.getByRole('link', {name: 'Maps'}).click();
  await textsAre(page.locator('.terrain h2'), ['soil', 'lawn', 'clay', 'moss']);
  const widths = () => page.locator('.terrain img').evaluateAll((images) => images.map((each) => each.naturalWidth));
  await eventually(async () => assert.deepEqual(await widths(), Array(4).fill([4 * 32, 8 * 32]).flat()));
  await page.getByRole('link', {name: 'Sprites'}).click();
  await page.getByText('terrain.lawn').click();
  await page.locator('.workbench .facts', {hasText: '32'}).waitFor();
});
