// The pivot and the region, and the settings of a sprite and its animations.
import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import {launchBrowser} from '../support/browser.js';
import {
  button,
  celsAre,
  choose,
  clickSheet,
  entryHas,
  onLaptop,
  pickFile,
  press,
  refusalSays,
  saving,
  select,
  setting,
  type,
} from './hands.js';
import {coatOf, creatureSheet, impProject} from './sheets.js';
import {block, canvasOf, eventually, hasColor, hutSheet, openStudio, textsAre} from './studio.js';

const browser = await launchBrowser({webGl: false});
after(() => browser.close());

/** As a person might have saved it. */
const manifestWith = (fields, note = 'mine') =>
  `\ufeff{\r\n\t// ${note}\r\n\t"sprites" : [\r\n` +
  `\t\t{"key": "hut", "file": "hut.png", "frames": 4${fields}}\r\n\t]\r\n}`;
const project = {'manifest.json': manifestWith(''), 'hut.png': hutSheet};
const saved = (studio, text) => eventually(() => assert.equal(studio.read(), text));
const onStage = (page) => page.locator('.figure canvas').first();

/** Presses at one point of the hut's frame, and moves to another. The caller lets go. */
async function drag(page, tool, from, to) {
  await choose(page, tool);
  const {x, y, width} = await page.locator(`.frame[data-tool=${tool.toLowerCase()}]`).boundingBox({timeout: 30_000});
  const onPage = ([across, down]) => [x + (across * width) / 20, y + (down * width) / 20];
  await page.mouse.move(...onPage(from));
  await page.mouse.down();
  await page.mouse.move(...onPage(to), {steps: 3});
}

test('a dragged region is saved with the rest of the file as it was, and the heat map cools', async (t) => {
  const studio = await openStudio(t, project);
  await onLaptop(browser, `${studio.url}#sprites?key=hut`, async (page) => {
    // The hut has 256 pixels. The roof's lamp passes over 16 of them, and the door's is 4.
    await button(page, 'Heat map').click();
    await textsAre(page.locator('.legend strong'), ['8% of the art changes']);
    await drag(page, 'Region', [3, 2], [17, 8]);
    await page.mouse.up();
    await saved(studio, manifestWith(', "animRegion": [0.15, 0.1, 0.85, 0.4]'));
    await textsAre(page.locator('.legend strong'), ['6% of the art changes']);

    await drag(page, 'Region', [17, 8], [19, 10]);
    await saving(page, () => page.mouse.up());
    assert.equal(studio.read(), manifestWith(', "animRegion": [0.15, 0.1, 0.95, 0.5]'));
    await press(page, 'Undo');
    assert.equal(studio.read(), manifestWith(', "animRegion": [0.15, 0.1, 0.85, 0.4]'));
    await textsAre(page.locator('.hint .readout'), ['3, 2 to 17, 8']);
    await press(page, 'Reset');
    assert.equal(studio.read(), manifestWith(''));
  });
});

test('the pivot moves by mouse and by keys, and the frame count is corrected', async (t) => {
  const studio = await openStudio(t, project);
  await onLaptop(browser, `${studio.url}#sprites?key=hut`, async (page) => {
    await drag(page, 'Pivot', [10, 10], [5, 17]);
    await page.mouse.up();
    await saved(studio, manifestWith(', "pivotX": 0.25, "pivotY": 0.85'));
    await page.getByRole('button', {name: /^Pivot/}).press('Shift+ArrowRight');
    await page.keyboard.press('ArrowUp');
    await saved(studio, manifestWith(', "pivotX": 0.45, "pivotY": 0.825'));

    await choose(page, 'Cleaning');
    await type(page, 'Frames', '2');
    await saved(studio, manifestWith(', "pivotX": 0.45, "pivotY": 0.825').replace('4', '2'));
    await celsAre(page, [0, 1]);
  });
});

test('an edit made in an editor during a drag is not overwritten', async (t) => {
  const studio = await openStudio(t, project);
  await onLaptop(browser, `${studio.url}#sprites?key=hut`, async (page) => {
    await drag(page, 'Pivot', [10, 10], [5, 17]);
    const theirs = manifestWith(', "pivotX": 0.1', 'theirs');
    await saving(page, () => studio.write({'manifest.json': theirs}));
    await page.mouse.up();
    await refusalSays(page, 'changed elsewhere');
    assert.equal(studio.read(), theirs);
    await textsAre(page.locator('.hint .readout'), ['2, 10']);

    await drag(page, 'Pivot', [2, 10], [4, 4]);
    await page.mouse.up();
    await saved(studio, manifestWith(', "pivotX": 0.2, "pivotY": 0.2', 'theirs'));
  });
});

test('size, palette, outline and a picked team paint each show in the frames', async (t) => {
  const studio = await openStudio(t, impProject({fh: 40}));
  await onLaptop(browser, `${studio.url}#sprites?key=imp`, async (page) => {
    await choose(page, 'Sprite');
    await type(page, 'Body height', '32');
    await entryHas(studio, {height: 32, fh: undefined});
    await page.locator('.facts', {hasText: '× 32'}).waitFor();
    await saving(page, () => setting(page, 'Outline').fill('#ffffff'));
    await hasColor(onStage(page), '#ffffff');
    await press(page, 'Clear outline');
    await select(page, 'Palette', 'DB32');
    await hasColor(onStage(page), '#ac3232');
    await pickFile(page, () => button(page, 'Use a palette file').click(), 'two.hex', Buffer.from('102030\nf0e0d0\n'));
    await eventually(async () =>
      assert.deepEqual((await canvasOf(onStage(page))).colors.sort(), ['#102030', '#f0e0d0']),
    );
    await select(page, 'Palette', 'Its own');

    await button(page, 'Pick the team paint from the sheet').click();
    await page.locator('.source:not([width="0"])').waitFor();
    await saving(page, () => clickSheet(page, coatOf(0)));
    assert.match(studio.entry().teamPaint, /^#[b-d]/);
    assert.equal((await studio.api('sprite?key=imp')).sprite.teams, 2);
    await page.getByRole('radio', {name: 'blue', checked: true}).waitFor();
  });
});

test('light, an outer outline and a shadow are set, and a shadow sprite is not listed', async (t) => {
  const studio = await openStudio(t, impProject({fh: 40}));
  await onLaptop(browser, `${studio.url}#sprites?key=imp`, async (page) => {
    await choose(page, 'Sprite');
    await select(page, 'Sunlit', 'On');
    await saving(page, () => setting(page, 'Outer outline').fill('#00ffff'));
    await hasColor(onStage(page), '#00ffff');
    await select(page, 'Cast shadow', 'As its own sprite');
    await entryHas(studio, {sunlit: true, outerOutline: '#00ffff', castShadow: 'apart'});
    const {rows} = await studio.api('sprites?start=0&count=8');
    assert.deepEqual(rows.map(({key}) => key), ['imp']);
  });
});

test('rows become facings, and a facing can have a sheet and mends of its own', async (t) => {
  const studio = await openStudio(t, impProject({}, creatureSheet({rows: 3})));
  await onLaptop(browser, `${studio.url}#sprites?key=imp`, async (page) => {
    await choose(page, 'Animation');
    await select(page, 'Facings', 'A row for each');
    await select(page, 'Row 0', 'North');
    await entryHas(studio, {directions: ['north', 'east', 'south'], mirror: true});
    await celsAre(page, [0, 1, 2, 3]);
    await choose(page, 'Move');
    await page.getByLabel('Heading', {exact: true}).fill('1');
    await page.getByLabel('This facing only').check();
    await page.locator('.cel').nth(2).click();
    await press(page, 'Nudge up');
    await entryHas(studio, {adjust: [{frame: 2, facing: 'east', dy: -1}]});

    await saving(page, () => studio.write(impProject({mirror: true})));
    await saving(page, () =>
      pickFile(page, () => setting(page, 'Another sheet').selectOption('east'), 'side.png', creatureSheet({first: 1})),
    );
    await choose(page, 'Cleaning');
    await type(page, 'Tighten rim', '1');
    await entryHas(studio, {file: {south: 'imp.png', east: {file: 'sheets/side.png', tighten: 1}}});
  });
});

test('animations are renamed, paced, resized, copied and removed', async (t) => {
  const studio = await openStudio(t, impProject({height: 40, anims: {idle: [0, 1], wave: [2, 3, 5]}}));
  await onLaptop(browser, `${studio.url}#sprites?key=imp&animation=wave`, async (page) => {
    await choose(page, 'Animation');
    await setting(page, 'Name').fill('idle');
    await page.keyboard.press('Enter');
    await refusalSays(page, 'is named "idle" already');
    await eventually(async () => assert.equal(await setting(page, 'Name').inputValue(), 'wave'));
    await type(page, 'Name', '__proto__');
    await page.getByRole('radio', {name: '__proto__', checked: true}).waitFor();
    await type(page, 'Name', 'greet');
    await page.getByRole('radio', {name: 'greet', checked: true}).waitFor();
    await select(page, 'Plays', 'There and back');
    await type(page, 'Frames a second', '4');
    await textsAre(page.locator('.cel .time'), ['250 ms', '250 ms']);
    await saving(page, async () => {
      await setting(page, 'Resize').hover();
      const {x, y, width} = await setting(page, 'Resize').boundingBox();
      await page.mouse.click(x + width - 14, y + 9);
    });
    await entryHas(studio, {resize: 1.05}, ({anims}) => anims.greet);
    await type(page, 'Resize', '1.5');
    await page.locator('.facts', {hasText: '× 60'}).waitFor();
    await press(page, 'Duplicate');
    await choose(page, 'idle');
    await press(page, 'Remove the animation');
    const greet = {range: [2, 3], fps: 4, play: 'pingpong', resize: 1.5};
    await entryHas(studio, {anims: {'greet': greet, 'greet-2': greet}});
  });
});

test('a renamed sprite keeps its program and its waivers, and a taken key is refused', async (t) => {
  const manifest = {sprites: [{key: 'hut', file: 'hut.png'}], waive: {hut: ['jitter']}};
  const programs = {'programs/hut.lua': block('#ffffff'), 'programs/flag.lua': block('#ffffff')};
  const studio = await openStudio(t, {...project, ...programs, 'manifest.json': JSON.stringify(manifest)});
  await onLaptop(browser, `${studio.url}#sprites?key=hut`, async (page) => {
    await choose(page, 'Sprite');
    await setting(page, 'Key').fill('flag');
    await page.keyboard.press('Enter');
    await refusalSays(page, 'is taken');
    await type(page, 'Key', 'shed');
    await textsAre(page.locator('.tile .name'), ['flag', 'shed']);
    const sprites = [{key: 'shed', file: 'hut.png', program: 'programs/hut.lua'}];
    assert.deepEqual(JSON.parse(studio.read()), {sprites, waive: {shed: ['jitter']}});
    await press(page, 'Undo');
    await page.getByRole('heading', {name: 'hut'}).waitFor();
  });
});

test('an entry with keys is mended, and its things are renamed and removed one by one', async (t) => {
  const manifest = {sprites: [{keys: ['a', 'b', 'c', 'd'], file: 'imp.png'}]};
  const studio = await openStudio(t, {...impProject(), 'manifest.json': JSON.stringify(manifest)});
  await onLaptop(browser, `${studio.url}#sprites?key=b&mode=sheet`, async (page) => {
    await saving(page, () => clickSheet(page, coatOf(1)));
    await entryHas(studio, {erase: [coatOf(1)]});
    await choose(page, 'Sprite');
    await type(page, 'Body height', '24');
    await type(page, 'Key', 'bee');
    await choose(page, 'Sprite');
    await button(page, 'Remove the sprite').click();
    await entryHas(studio, {keys: ['a', null, 'c', 'd'], height: 24});
    await textsAre(page.locator('.tile .name'), ['a', 'c', 'd']);
  });
});
