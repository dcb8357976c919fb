// What a user does on the page, and what they see.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';

import {withPage} from '../support/browser.js';
import {decodePng, pixelAt, readPng} from '../support/png.js';
import {spritekiln, tempDir} from '../support/tools.js';
import {eventually, textsAre} from './studio.js';

/** At the size of a small laptop's screen. */
export const onLaptop = (browser, url, use) =>
  withPage(browser, url, async (page) => {
    await page.setViewportSize({width: 1366, height: 768});
    await use(page);
  });

export const button = (page, name) => page.getByRole('button', {name, exact: true});
export const choose = (page, name) => page.getByRole('radio', {name, exact: true}).check();
export const setting = (page, name) => page.locator('.panel').getByLabel(name, {exact: true});
export const celsAre = (page, numbers) => textsAre(page.locator('.cel .number'), numbers.map(String));
export const refusalSays = (page, words) => page.locator('.toast', {hasText: words}).waitFor();

/** Waits until the manifest's entry has these fields. Undefined stands for one that it lacks. */
export const entryHas = (studio, fields, pick = (entry) => entry) =>
  eventually(() => {
    const entry = pick(studio.entry());
    assert.deepEqual(Object.fromEntries(Object.keys(fields).map((name) => [name, entry[name]])), fields);
  });

/** Does something that saves one edit, and waits until the page shows it. */
export async function saving(page, act) {
  const before = await page.locator('.workbench[data-revision]').getAttribute('data-revision');
  await act();
  await page.locator(`.workbench:not([data-revision="${before}"])`).waitFor();
}

export const type = (page, name, value) =>
  saving(page, async () => {
    await setting(page, name).fill(value);
    await page.keyboard.press('Enter');
  });

export const select = (page, name, label) => saving(page, () => setting(page, name).selectOption({label}));
export const press = (page, name) => saving(page, () => button(page, name).click());

/** Where a pixel of the sheet is on the page. */
export async function onSheet(page, [x, y]) {
  const matte = page.locator('.matte[data-name]');
  const width = await matte.evaluate((canvas) => canvas.width);
  const box = await matte.boundingBox();
  return [box.x + ((x + 0.25) * box.width) / width, box.y + ((y + 0.25) * box.width) / width];
}

export const clickSheet = async (page, place, options) => page.mouse.click(...(await onSheet(page, place)), options);

export async function dragSheet(page, from, to) {
  await page.mouse.move(...(await onSheet(page, from)));
  await page.mouse.down();
  await page.mouse.move(...(await onSheet(page, to)), {steps: 4});
  await page.mouse.up();
}

export const matteAt = (page, [x, y]) =>
  page
    .locator('.matte[data-name]')
    .evaluate((canvas, at) => [...canvas.getContext('2d').getImageData(...at, 1, 1).data], [x, y]);

export const alphaIs = (page, place, alpha) =>
  eventually(async () => assert.equal((await matteAt(page, place))[3], alpha));

/** `files` goes from a name to its bytes. */
export async function drop(page, files) {
  const dataTransfer = await page.evaluateHandle(
    (entries) => {
      const transfer = new globalThis.DataTransfer();
      for (const [name, content] of entries) {
        transfer.items.add(new globalThis.File([Uint8Array.from(atob(content), (each) => each.charCodeAt(0))], name));
      }
      return transfer;
    },
    Object.entries(files).map(([name, bytes]) => [name, bytes.toString('base64')]),
  );
  await page.getByText('Live').waitFor();
  await page.dispatchEvent('main', 'dragover', {dataTransfer});
  await page.getByText('Drop your sheets to clean them').waitFor();
  await page.dispatchEvent('main', 'drop', {dataTransfer});
}

/** Answers the file picker that `open` brings up. */
export async function pickFile(page, open, name, buffer) {
  const [chooser] = await Promise.all([page.waitForEvent('filechooser'), open()]);
  await chooser.setFiles({name, mimeType: 'application/octet-stream', buffer});
}

/** The command's `bake --strict` passes, and gives the very frames and animations that the page plays. */
export async function bakeEqualsPage(studio, key) {
  const out = tempDir();
  spritekiln('bake', studio.folder, '--strict', '-o', out);
  const atlas = JSON.parse(fs.readFileSync(path.join(out, 'atlas.json'), 'utf8'));
  const baked = atlas.sprites[key];
  const {sprite} = await studio.api(`sprite?key=${key}`);
  const shown = decodePng(Buffer.from(await (await fetch(`${studio.origin}/api/frames?key=${key}`)).arrayBuffer()));
  const page = readPng(path.join(out, 'atlas-0.png'));
  const {w, h} = sprite.size;
  const drawn = {width: shown.width, data: Buffer.alloc(shown.data.length)};
  baked.cells.slice(0, sprite.frames).forEach(({frame, x, y, w: wide, h: tall, ox: left, oy: top}) => {
    const corner = [(frame % sprite.columns) * w + left, Math.floor(frame / sprite.columns) * h + top];
    for (let at = 0; at < wide * tall; ++at) {
      const [across, down] = [at % wide, Math.floor(at / wide)];
      pixelAt(drawn, corner[0] + across, corner[1] + down).set(pixelAt(page, x + across, y + down));
    }
  });
  const visible = ({data}) => data.map((value, at) => (data[at | 3] > 0 ? value : 0));
  assert.ok(visible(drawn).equals(visible(shown)), 'the frames differ');
  for (const {name, frames, durations} of sprite.animations) {
    assert.deepEqual([baked.anims[name].frames, baked.anims[name].durations], [frames, durations]);
  }
}
