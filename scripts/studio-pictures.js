// Remakes the studio's screenshots in docs/images from the examples' art: `node scripts/studio-pictures.js`, after
// `scripts/build-site`.
import fs from 'node:fs';
import path from 'node:path';

import {preview} from 'vite';

import {launchChromium, serveStudio, work} from '../bench/studio_support.js';

const folder = path.join(work, 'skirmish');
fs.cpSync('examples/skirmish', folder, {recursive: true});
const site = await preview({configFile: false, build: {outDir: 'build/site'}, preview: {host: '127.0.0.1', port: 0}});
const browser = await launchChromium();
try {
  const page = await browser.newPage({viewport: {width: 1366, height: 768}, colorScheme: 'dark'});
  /** @param {string} name */
  const choose = (name) => page.getByRole('radio', {name, exact: true}).check();
  /** @param {string} name */
  const shoot = async (name) => {
    await page.waitForTimeout(1500);
    await page.screenshot({path: `docs/images/${name}.png`});
  };
  await page.goto(`${await serveStudio(folder)}#sprites?key=factory&mode=sheet`);
  const sheet = await page.locator('.matte[data-name]').boundingBox();
  if (!sheet) throw new Error('the sheet does not show');
  await page.getByRole('option', {name: 'Frame 1'}).click();
  await choose('Boxes');
  await page.mouse.click(sheet.x + 0.375 * sheet.width, sheet.y + 0.6 * sheet.height);
  await shoot('studio');

  await choose('Play');
  await choose('Sprite');
  await choose('Move');
  await page.getByRole('button', {name: 'Onion skin'}).click();
  await shoot('studio-timeline');

  await page.goto(String(site.resolvedUrls?.local[0]));
  await page.getByRole('button', {name: 'Try a sample'}).click();
  await page.locator('.matte[data-name]').waitFor();
  await page.getByRole('button', {name: 'Download'}).click();
  await shoot('site');
} finally {
  await site.close();
  await browser.close();
}
