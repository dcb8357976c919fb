// What the views say when something is wrong, and what they keep.
import assert from 'node:assert/strict';
import path from 'node:path';
import {after, test} from 'node:test';

import {launchBrowser} from '../support/browser.js';
import {decodePng, readPng} from '../support/png.js';
import {command, run} from '../support/tools.js';
import {button, choose, onLaptop, refusalSays, setting} from './hands.js';
import {cell, creatureSheet, impProject} from './sheets.js';
import {block, eventually, openStudio, picture, textsAre} from './studio.js';

const browser = await launchBrowser({webGl: false});
after(() => browser.close());

const names = (page) => page.locator('.tile .name');
const tab = (page, name) => page.getByRole('link', {name}).click();
const orc = picture(32, 32, (x, y) => Math.hypot(x - 16, y - 16) < 14 && [60 + 2 * x, 190, 48, 255]);

test('a count that would break the bake is refused with what it counts, and a wild one is not tried', async (t) => {
  const studio = await openStudio(
    t,
    impProject({directions: ['south', 'east', 'north'], mirror: true}, creatureSheet({rows: 3})),
  );
  const manifest = studio.read();
  await onLaptop(browser, `${studio.url}#sprites?key=imp`, async (page) => {
    await choose(page, 'Cleaning');
    await setting(page, 'Frames').fill('4');
    await page.keyboard.press('Enter');
    await refusalSays(page, 'every drawing on the sheet, of all facings together, and it now has 12');
    await eventually(async () => assert.equal(await setting(page, 'Frames').inputValue(), ''));

    const posts = [];
    page.on('request', (request) => request.method() === 'POST' && posts.push(request.url()));
    await setting(page, 'Frames').fill('1000');
    await page.keyboard.press('Enter');
    await refusalSays(page, '1000 is far more frames than this sheet shows');
    assert.deepEqual([posts, studio.read(), (await studio.api('project')).fault], [[], manifest, null]);
  });
});

test('while the manifest or a program is broken, every part of the page says so', async (t) => {
  const files = {...impProject({keep: [[cell - 10, 110]]}), 'programs/flag.lua': block('#ffffff')};
  const studio = await openStudio(t, files);
  await onLaptop(browser, `${studio.url}#sprites?key=imp`, async (page) => {
    const breakages = {'manifest.json': '{"sprites": [{"key": 7}]}', 'programs/flag.lua': 'error("no")'};
    for (const [file, text] of Object.entries(breakages)) {
      await page.locator('.panel .doubt').waitFor();
      studio.write({[file]: text});
      await page.locator('.fault .place', {hasText: file}).waitFor();
      await textsAre(page.locator('.status'), ['Failed']);
      await page.locator('.facts', {hasText: 'Last good bake'}).waitFor();
      await page.locator('.panel', {hasText: 'Nothing was checked'}).waitFor();
      await textsAre(page.locator('.count.findings, .tile .dot'), []);
      await button(page, 'Flip frame').click();
      await refusalSays(page, file);

      await tab(page, 'Findings');
      await textsAre(page.locator('.empty h2'), ['Nothing was checked']);
      studio.write(files);
      await page.locator('.doubt').waitFor();
      await tab(page, 'Sprites');
    }
  });
});

test("a face starts from the command's defaults, and shows the line that makes it", async (t) => {
  const studio = await openStudio(t, {
    'manifest.json': '{"species": [{"key": "orc", "file": "orc.png"}]}',
    'orc.png': orc,
  });
  await onLaptop(browser, `${studio.url}#portraits`, async (page) => {
    const sameAsItsLine = async (expected) => {
      await textsAre(page.locator('.command'), [expected]);
      const script = `spritekiln() { "$0" "$@"; }; ${expected}`;
      assert.equal(run('sh', ['-c', script, command], {cwd: studio.folder}).status, 0);
      const source = await page.getByAltText('The face of').getAttribute('src');
      const shown = decodePng(await (await page.request.get(studio.origin + source)).body());
      assert.deepEqual(shown.data, readPng(path.join(studio.folder, 'face.png')).data);
    };
    await page.getByLabel('Unit id').fill('grom');
    await sameAsItsLine('spritekiln portrait . --species orc --id grom -o face.png');
    await page.getByLabel('Unit id').fill("grom's $on");
    await page.getByLabel('Variance').fill('35');
    await sameAsItsLine(`spritekiln portrait . --species orc --id 'grom'\\''s $on' --variance 0.35 -o face.png`);
  });
});

test('the pause sign stops a sound that plays once', async (t) => {
  const sounds = [{key: 'hum', zzfx: 'zzfx(...[1,0,110,0,25,.1]);'}];
  const studio = await openStudio(t, {'manifest.json': JSON.stringify({sounds})});
  await onLaptop(browser, `${studio.url}#sounds`, async (page) => {
    await page.getByRole('button', {name: /^hum/, pressed: false}).click();
    await page.getByRole('button', {name: /^hum/, pressed: true}).click();
    assert.equal(await page.getByRole('button', {name: /^hum/}).getAttribute('aria-pressed'), 'false');
  });
});

test('the search ignores letter case in any script', async (t) => {
  const keys = ['Élan', 'Дракон', 'ΟΔΟΣ', 'Straße', 'plain'];
  const sprites = keys.map((key) => ({key, program: 'unit.lua'}));
  const studio = await openStudio(t, {'manifest.json': JSON.stringify({sprites}), 'unit.lua': block('#ffffff')});
  await onLaptop(browser, studio.url, async (page) => {
    for (const [at, search] of ['élan', 'дРАКОН', 'οδος', 'STRASSE'].entries()) {
      await page.getByLabel('Search sprites').fill(search);
      await textsAre(names(page), [keys[at]]);
    }
  });
});

test('what was typed and chosen outlasts a change of view, and is in the address', async (t) => {
  const teams = [
    {name: 'blue', color: '#3f6fe0'},
    {name: 'red', color: '#d03b3b'},
  ];
  const programs = Object.fromEntries(['tank', 'tower', 'flag'].map((key) => [`programs/${key}.lua`, block('team')]));
  const manifest = JSON.stringify({teams, species: [{key: 'orc', file: 'orc.png'}]});
  const studio = await openStudio(t, {...programs, 'manifest.json': manifest, 'orc.png': orc});
  await onLaptop(browser, studio.url, async (page) => {
    const isAsLeft = async () => {
      await textsAre(names(page), ['tower']);
      assert.equal(await page.getByLabel('Search sprites').inputValue(), 'tow');
      for (const name of ['Programs', 'red', 'Grass'])
        await page.getByRole('radio', {name, exact: true, checked: true}).waitFor();
    };
    await page.getByLabel('Search sprites').fill('tow');
    for (const name of ['Programs', 'red', 'Grass']) await choose(page, name);
    await tab(page, 'Portraits');
    await page.getByLabel('Unit id').fill('grom');
    await tab(page, 'Sprites');
    await isAsLeft();
    await page.getByRole('option', {name: 'tower'}).click();
    await button(page, 'Close').click();
    await page.reload();
    await isAsLeft();
    await page.goBack();
    await page.getByRole('heading', {name: 'tower'}).waitFor();
    await page.evaluate(() => globalThis.history.go(-2));
    assert.equal(await page.getByLabel('Unit id').inputValue(), 'grom');
  });
});
