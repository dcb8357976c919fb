// What the site has beyond the studio: a sample, progress, storage, ZIPs and its own failures.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {after, test} from 'node:test';

import {
  alphaIs,
  button,
  celsAre,
  choose,
  clickSheet,
  drop,
  onLaptop,
  pickFile,
  press,
  refusalSays,
} from '../studio/hands.js';
import {ballOf, creatureSheet, impProject} from '../studio/sheets.js';
import {eventually, hutSheet, picture, textsAre, widthOf} from '../studio/studio.js';
import {launchBrowser} from '../support/browser.js';
import {decodePng, pixelAt, readPng} from '../support/png.js';
import {assertBakesTo, serveSite, unzip, unzipSync, zipSync} from './site.js';

const browser = await launchBrowser({webGl: false});
after(() => browser.close());

const zipOf = (files) =>
  Buffer.from(
    zipSync(Object.fromEntries(Object.entries(files).map(([name, content]) => [name, Buffer.from(content)]))),
  );

async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, label).click()]);
  return fs.readFileSync(await file.path());
}

const openZip = (page, files) =>
  pickFile(page, () => button(page, 'Open a project’s ZIP').click(), 'game.zip', zipOf(files));

async function openImp(page, files = impProject({}, creatureSheet({ball: true}))) {
  await openZip(page, files);
  await page.getByRole('option').click();
  await celsAre(page, [0, 1, 2, 3]);
}

/** Tabs that share their storage, and that log what they like. */
async function openTabs(t, count, prepare = () => {}) {
  const [context, url] = [await browser.newContext(), await serveSite(t)];
  t.after(() => context.close());
  await prepare(context);
  const tabs = await Promise.all(Array.from({length: count}, () => context.newPage()));
  await Promise.all(tabs.map((tab) => tab.goto(url)));
  return tabs;
}

/** Runs `code` in the worker, before the worker's own. */
const inWorkerFirst = (code) => (context) =>
  context.route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({response, body: `(${code})();\n${await response.text()}`});
  });

test("the sample shows its progress, each engine's atlas is the command's, and nothing is sent", async (t) => {
  const url = await serveSite(t);
  await onLaptop(browser, 'about:blank', async (page) => {
    const requests = [];
    page.context().on('request', (request) => requests.push(`${request.method()} ${request.url()}`));
    await page.goto(url);
    await button(page, 'Try a sample').click();
    await page.locator('.working', {hasText: /Cleaning.* pip-\w+\.png/}).waitFor();
    await page.locator('.matte[data-name]').waitFor();
    await page.locator('.working').waitFor({state: 'hidden'});
    await choose(page, 'Stages');
    assert.equal(await widthOf(page.getByAltText('The source stage')), 992);

    await button(page, 'Download').click();
    await page.getByLabel('Engine').waitFor();
    const formats = await page.locator('#engine option').evaluateAll((all) => all.map(({value}) => value));
    assert.ok(formats.length >= 10);
    const atlases = {};
    for (const format of formats) {
      await page.getByLabel('Engine').selectOption(format);
      atlases[format] = await download(page, 'Download the atlas');
    }
    const project = unzip(await download(page, 'Download the project'));
    for (const format of formats) assertBakesTo(project, atlases[format], format);

    const strips = page.getByRole('region', {name: 'Strip'});
    for (const [label, value] of Object.entries({Animation: 'walk', Facing: 'east', Team: 'gold'})) {
      await strips.getByLabel(label).selectOption({label: value});
    }
    await strips.getByText('pip-walk-east-gold.png').waitFor();
    const strip = decodePng(await download(page, 'Download the strip'));
    assertStripIsInAtlas(strip, path.join(unzip(atlases['']), 'assets'));

    assert.ok(requests.some((request) => request.endsWith('.wasm')));
    const isOwnFile = (request) =>
      request.startsWith('GET blob:') || (request.startsWith(`GET ${url}`) && !request.includes('?'));
    assert.deepEqual(
      requests.filter((request) => !isOwnFile(request)),
      [],
    );
  });
});

/** Of the sample's walk, to the east and in gold. */
function assertStripIsInAtlas(strip, folder) {
  const {w: side, anims, cells} = JSON.parse(fs.readFileSync(path.join(folder, 'atlas.json'), 'utf8')).sprites.pip;
  const atlas = readPng(path.join(folder, 'atlas-0.png'));
  const drawn = {width: side * anims.walk.frames.length, data: Buffer.alloc(strip.data.length)};
  anims.walk.frames.forEach((frame, step) => {
    const {x, y, w, h, ox, oy} = cells.find(
      (cell) => cell.frame === frame && cell.heading === 1 && cell.team === 'gold',
    );
    for (let at = 0; at < w * h; ++at) {
      const [across, down] = [at % w, Math.floor(at / w)];
      pixelAt(drawn, step * side + ox + across, oy + down).set(pixelAt(atlas, x + across, y + down));
    }
  });
  assert.ok(strip.width === drawn.width && strip.data.equals(drawn.data), 'the strip differs');
}

test('dropped sheets become a character, whose undo and fresh start outlast a reload too', async (t) => {
  await onLaptop(browser, await serveSite(t), async (page) => {
    const addCat = async () => {
      await drop(page, {'野猫 é-idle.png': creatureSheet(), '野猫 é-wave.png': creatureSheet({first: 1})});
      await textsAre(page.locator('dialog .actor .name'), ['idle', 'wave']);
      await button(page, 'Add to the project').click();
      await textsAre(page.locator('.workbench .actor .name'), ['idle', 'wave']);
    };
    const isEmptyAfterReload = async () => {
      await page.locator('.welcome').waitFor();
      await page.reload();
      await page.locator('.dot.live').waitFor({state: 'attached'});
      await page.locator('.welcome').waitFor();
    };
    await addCat();
    await button(page, 'Undo').click();
    await isEmptyAfterReload();

    await addCat();
    page.once('dialog', (question) => question.dismiss());
    await button(page, 'Start again').click();
    await page.reload();
    await textsAre(page.locator('.workbench h2'), ['野猫-é']);
    page.once('dialog', (question) => question.accept());
    await button(page, 'Start again').click();
    await isEmptyAfterReload();
  });
});

test('a ZIP that is no good project is refused by name, and the work stays', async (t) => {
  const key = '<img src=x onerror=console.error(1)>';
  const files = {'manifest.json': JSON.stringify({sprites: [{key, file: 'hut.png', frames: 4}]}), 'hut.png': hutSheet};
  const refusals = [
    [hutSheet, /game\.zip.*no ZIP/],
    [zipOf({'hut.png': hutSheet}), /game\.zip.*no manifest\.json/],
    [zipOf({...files, '../assets/x.png': 'x'}), /game\.zip.*leads outside/],
    [zipOf({...files, 'hut.png/x': 'x'}), /game\.zip.*both a file and a folder/],
    [zipOf({'manifest.json': '{\n"sprites": ['}), /manifest\.json:2/],
    [zipOf({'manifest.json': files['manifest.json']}), /hut\.png/],
  ];
  await onLaptop(browser, await serveSite(t), async (page) => {
    await openZip(page, {
      'game\\manifest.json': files['manifest.json'],
      'game\\hut.png': hutSheet,
      '__MACOSX/manifest.json': '',
    });
    await textsAre(page.locator('.tile .name'), [key]);
    page.on('dialog', (question) => question.accept());
    for (const [bytes, words] of refusals) {
      await button(page, 'Download').click();
      await pickFile(page, () => button(page, 'Open a project…').click(), 'game.zip', bytes);
      await refusalSays(page, words);
    }
    await page.reload();
    await button(page, 'Download').click();
    await page.getByText(`${key}.png: 4 frames`).waitFor();
    assert.equal(await page.locator('img[src=x]').count(), 0);
    const kept = unzipSync(await download(page, 'Download the project'));
    assert.deepEqual(Object.keys(kept), ['my-game/hut.png', 'my-game/manifest.json']);
    assert.equal(Buffer.from(kept['my-game/manifest.json']).toString(), files['manifest.json']);
  });
});

test("two tabs follow each other, and lose none of each other's mends", async (t) => {
  const [one, other] = await openTabs(t, 2);
  await openImp(one);
  await other.getByRole('option').click();
  await Promise.all([choose(one, 'Sheet'), choose(other, 'Sheet')]);
  await alphaIs(other, ballOf(1), 255);
  await clickSheet(one, ballOf(1));
  await alphaIs(other, ballOf(1), 0);
  await other.locator('#cel-0').click();
  await press(other, 'Flip frame');

  await one.reload();
  await button(one, 'Download').click();
  const manifest = unzipSync(await download(one, 'Download the project'))['my-game/manifest.json'];
  const [{erase, adjust}] = JSON.parse(Buffer.from(manifest)).sprites;
  assert.deepEqual([erase.length, adjust], [1, [{frame: 0, flip: true}]]);
});

test("the rest of a project follows one sprite's edit", async (t) => {
  const sprites = [
    {key: 'hut', file: 'hut.png', frames: 5},
    {key: 'imp', file: 'imp.png'},
  ];
  const hut = decodePng(hutSheet);
  const firstTwice = picture(100, 20, (x, y) => pixelAt(hut, x < 20 ? x : x - 20, y));
  await onLaptop(browser, await serveSite(t), async (page) => {
    await openZip(page, {...impProject(), 'manifest.json': JSON.stringify({sprites}), 'hut.png': firstTwice});
    const findings = page.locator('.count.findings');
    await textsAre(findings, ['1']);
    await page.getByRole('option', {name: 'hut'}).click();
    await page.locator('#cel-1').click();
    await page.keyboard.press('Delete');
    await textsAre(findings, []);
  });
});

const brokenStorage = {
  blocked() {
    globalThis.indexedDB.open = () => {
      throw new DOMException('denied', 'SecurityError');
    };
  },
  full() {
    globalThis.IDBObjectStore.prototype.put = () => {
      throw new DOMException('no room', 'QuotaExceededError');
    };
  },
};
for (const [state, code] of Object.entries(brokenStorage)) {
  test(`with storage ${state} the page says so, and goes on working`, async (t) => {
    const [page] = await openTabs(t, 1, inWorkerFirst(`function ${code}`));
    await openImp(page);
    await page.locator('.banner', {hasText: `not keeping your work (its storage is ${state})`}).waitFor();
    await button(page, 'Download').click();
    assert.ok('my-game/imp.png' in unzipSync(await download(page, 'Download the project')));
  });
}

test('a first visit is welcomed while the WebAssembly comes, and is told if it does not', async (t) => {
  let held;
  const [page] = await openTabs(t, 1, (context) => context.route('**/*.wasm', (route) => (held = route)));
  await button(page, 'Try a sample').waitFor();
  await page.locator('.working', {hasText: 'Loading the studio'}).waitFor();
  await eventually(() => held.fulfill({status: 404, body: 'Not found'}));
  await page.locator('.banner', {hasText: 'The studio could not be fetched'}).waitFor();
  await page.locator('.working').waitFor({state: 'hidden'});
});
