import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {after, test} from 'node:test';

import {launchBrowser, withPage} from '../support/browser.js';
import {decodePng, readPng} from '../support/png.js';
import {sourceDir, spritekiln, tempDir} from '../support/tools.js';
import {block, canvasOf, eventually, hasColor, hutSheet, openStudio, picture, textsAre, widthOf} from './studio.js';

const browser = await launchBrowser({webGl: false});
after(() => browser.close());

const teams = [
  {name: 'blue', color: '#3f6fe0'},
  {name: 'red', color: '#d03b3b'},
];
const hut = {key: 'hut', file: 'hut.png', frames: 4};
const army = {
  'manifest.json': JSON.stringify({teams, sprites: [hut]}),
  'hut.png': hutSheet,
  'programs/tank.lua': block('team', 'headings = 24, mount = { 4, 4 },'),
  'programs/tank_turret.lua': block('#ffffff', 'headings = 24,'),
  'programs/turret.lua': block('#fbf236', 'headings = 24,'),
};
const names = (page) => page.locator('.tile .name');
const onStage = (page, layer) => page.locator('.figure canvas').nth(layer);

test('sprites are listed, animated and searched, and one opens with its team, heading and turret', async (t) => {
  const {url} = await openStudio(t, army);
  await withPage(browser, url, async (page) => {
    await textsAre(names(page), ['hut', 'tank', 'tank_turret', 'turret']);
    const seen = new Set();
    await eventually(async () =>
      assert.equal(seen.add((await canvasOf(page.locator('.tile canvas').first())).pixels).size, 4),
    );

    await page.getByLabel('Search sprites').fill('TUR tank');
    await textsAre(names(page), ['tank_turret']);
    await page.getByLabel('Search sprites').fill('');
    await page.getByLabel('Programs').check();
    await textsAre(names(page), ['tank', 'tank_turret', 'turret']);

    await page.getByRole('option', {name: 'tank', exact: true}).click();
    await hasColor(onStage(page, 0), '#3f6fe0');
    await page.getByRole('radio', {name: 'red', exact: true}).check();
    await hasColor(onStage(page, 0), '#d03b3b');
    await hasColor(page.locator('.tile canvas').first(), '#d03b3b');
    await hasColor(onStage(page, 1), '#ffffff');
    await page.getByLabel('Turret', {exact: true}).selectOption('turret');
    await hasColor(onStage(page, 1), '#fbf236');

    // The mount is two pixels ahead of the pivot, so a quarter turn carries the turret right and down by two.
    const [up, {pixels, zoom}] = [await onStage(page, 1).boundingBox(), await canvasOf(onStage(page, 0))];
    assert.ok(Number.isInteger(zoom) && zoom > 1);
    await page.getByLabel('Heading', {exact: true}).fill('6');
    await eventually(async () => {
      const right = await onStage(page, 1).boundingBox();
      assert.deepEqual([right.x - up.x, right.y - up.y], [2 * zoom, 2 * zoom]);
    });
    assert.notEqual((await canvasOf(onStage(page, 0))).pixels, pixels);

    await page.getByLabel('Grass').check();
    const backdrop = await page
      .locator('.stage')
      .evaluate((stage) => stage.computedStyleMap().get('background-color').toString());
    assert.equal(backdrop, 'rgb(91, 140, 62)');
  });
});

test('a long list keeps few tiles, and works from the keyboard', async (t) => {
  const sprites = Array.from({length: 400}, (_, index) => ({key: `unit${index}`, program: 'unit.lua'}));
  const {url} = await openStudio(t, {'manifest.json': JSON.stringify({sprites}), 'unit.lua': block('#ffffff')});
  await withPage(browser, url, async (page) => {
    await page.getByText('400 sprites').waitFor();
    await page.keyboard.press('/');
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('End');
    await page.getByRole('option', {name: 'unit399'}).waitFor();
    assert.ok((await page.locator('.tile').count()) < 80);
    await page.keyboard.press('Enter');
    await page.getByRole('heading', {name: 'unit399'}).waitFor();
    await page.keyboard.press('ArrowLeft');
    await page.getByRole('heading', {name: 'unit398'}).waitFor();
    await hasColor(onStage(page, 0), '#ffffff');
    await page.keyboard.press('-');
    await eventually(async () => assert.equal((await canvasOf(onStage(page, 0))).zoom, 12));
    await page.keyboard.press('Escape');
    await page.locator('.workbench').waitFor({state: 'detached'});

    await page.goto(`${url}#sprites?key=unit200`);
    await page.getByRole('option', {name: 'unit200', selected: true}).waitFor();
  });
});

test('a save shows at once, and a Lua error shows at its line over the last good bake', async (t) => {
  const studio = await openStudio(t, {'programs/crate.lua': block('#ffffff')});
  await withPage(browser, `${studio.url}#sprites?key=crate`, async (page) => {
    await hasColor(onStage(page, 0), '#ffffff');
    studio.write({'programs/crate.lua': block('#fbf236'), 'programs/drum.lua': block('#ffffff')});
    await hasColor(onStage(page, 0), '#fbf236');
    await textsAre(names(page), ['crate', 'drum']);

    studio.write({'programs/crate.lua': block('#fbf236').replace('c:rect', 'c:wreck').replaceAll('\n', '\r\n')});
    await textsAre(page.locator('.fault .place'), ['programs/crate.lua:4']);
    await textsAre(page.locator('.fault mark'), ['4    c:wreck(1, 1, 6, 10, "#fbf236"):outline()']);
    await hasColor(onStage(page, 0), '#fbf236');

    studio.write({'programs/crate.lua': block('#ac3232')});
    await hasColor(onStage(page, 0), '#ac3232');
    await page.locator('.fault').waitFor({state: 'hidden'});
  });
});

test('a project that starts broken shows why, and then its art', async (t) => {
  const studio = await openStudio(t, {...army, 'manifest.json': '{\n  "sprites": [\n    {"key": 7}\n  ]\n}'});
  await withPage(browser, studio.url, async (page) => {
    await textsAre(page.locator('.fault mark'), ['3    {"key": 7}']);
    studio.write(army);
    await page.getByText('4 sprites').waitFor();
  });
});

test('a finding leads to its sprite, stopped at its frame', async (t) => {
  const sprites = [{...hut, anims: {idle: [0, 1], death: [2, 3]}}];
  const {url} = await openStudio(t, {...army, 'manifest.json': JSON.stringify({sprites})});
  await withPage(browser, `${url}#findings`, async (page) => {
    await page.locator('.note', {hasText: 'death-ends-standing'}).getByRole('link', {name: 'hut'}).click();
    await textsAre(page.locator('.cel[aria-current] .number'), ['1']);
    await page.getByRole('radio', {name: 'death', checked: true}).waitFor();
    await page.keyboard.press(',');
    await textsAre(page.locator('.cel[aria-current] .number'), ['0']);
  });
});

test('a face is the one that the command makes, beside a clan and 24 accents', async (t) => {
  const base = picture(32, 32, (x, y) => Math.hypot(x - 16, y - 16) < 14 && [60 + 2 * x, 190, 48, 255]);
  const studio = await openStudio(t, {
    'manifest.json': '{"species": [{"key": "orc", "file": "orc.png"}]}',
    'orc.png': base,
  });
  const made = path.join(tempDir(), 'grom.png');
  spritekiln(
    'portrait',
    studio.folder,
    '--species',
    'orc',
    '--id',
    'grom & co',
    '--champion',
    '--scars',
    '2',
    '-o',
    made,
  );
  await withPage(browser, `${studio.url}#portraits`, async (page) => {
    const pixelsOf = async (image) => {
      await widthOf(image);
      return decodePng(await (await page.request.get(studio.origin + (await image.getAttribute('src')))).body()).data;
    };
    await page.getByLabel('Unit id').fill('grom & co');
    await page.getByLabel('Champion').check();
    await page.getByLabel('Scars').fill('2');
    assert.deepEqual(await pixelsOf(page.getByAltText('The face of grom & co')), readPng(made).data);
    for (const [selector, count] of [
      ['.accents img', 24],
      ['.faces figure img', 12],
    ]) {
      const faces = await Promise.all((await page.locator(selector).all()).map(pixelsOf));
      assert.equal(new Set(faces.map((face) => face.toString('hex'))).size, count);
    }
  });
});

test('what a program prints shows as text with its place, through a fault too, and goes with the call', async (t) => {
  const program = (call) => ({'programs/a.lua': `${call}\n${block('red')}`});
  const {url, write} = await openStudio(t, program('print("<b>", 1)'));
  await withPage(browser, url, async (page) => {
    const cells = page.locator('.printed .lines > div > *');
    await textsAre(cells, ['programs/a.lua:1', 'a', '<b>\t1']);
    write(program('\nprint "so far" error "broken"'));
    await textsAre(cells, ['programs/a.lua:2', 'a', 'so far']);
    assert.ok(await page.getByRole('alert').isVisible());
    write(program(''));
    await page.locator('.printed').waitFor({state: 'hidden'});
  });
});

test("the example's sounds play and its maps show, and no view is wider than a phone", async (t) => {
  const folder = tempDir();
  fs.cpSync(path.join(sourceDir, 'examples/skirmish'), folder, {recursive: true});
  const {url} = await openStudio(t, {}, folder);
  await withPage(browser, `${url}#sounds`, async (page) => {
    const rifle = page.getByRole('button', {name: /^rifle/});
    const [response] = await Promise.all([page.waitForResponse(/api\/sound\?/), rifle.click()]);
    assert.equal(response.headers()['content-type'], 'audio/wav');
    await page.getByRole('button', {name: /^rifle/, pressed: false}).waitFor();
    assert.equal(await page.locator('.toast').count(), 0);
    await page.getByRole('link', {name: 'Maps'}).click();
    assert.equal((await widthOf(page.getByAltText('The map isles'))) % 36, 0);
    await textsAre(page.getByRole('group', {name: 'isles'}).locator('.pin'), ['1', '2', '3', '4']);

    await page.setViewportSize({width: 360, height: 740});
    const places = {
      'sprites': '.tile canvas',
      'sprites?key=factory': '.cel',
      'sprites?key=factory&mode=sheet': '.matte[data-name]',
      'sprites?key=factory&mode=stages': '.stages img',
      'sounds': '.sound',
      'maps': '.map',
    };
    for (const [place, content] of Object.entries(places)) {
      await page.goto(`${new URL(url).origin}/#${place}`);
      await page.locator(content).first().waitFor();
      const spills = await page
        .locator('body, .view, .pane, .workbench')
        .evaluateAll((all) => all.some((each) => each.scrollWidth > each.clientWidth));
      assert.equal(spills, false, place);
    }
  });
});
