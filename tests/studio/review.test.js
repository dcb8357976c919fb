import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {after, test} from 'node:test';

import {launchBrowser, withPage} from '../support/browser.js';
import {pixelAt, readPng} from '../support/png.js';
import {spritekiln} from '../support/tools.js';
import {canvasOf, eventually, hasColor, hutSheet, openStudio, picture, textsAre} from './studio.js';

const browser = await launchBrowser({webGl: false});
after(() => browser.close());

const crate = (color) =>
  picture(16, 16, (x, y) => Math.max(Math.abs(x - 7.5), Math.abs(y - 7.5)) < 6 && [...color, 255]);

/** The ledger's lines for a take that was bought and delivered. */
const bought = (key, take, terms, file) => [
  {
    event: 'intent',
    key,
    take,
    provider: 'openai',
    model: 'painter-1',
    prompt: '<b>a crate</b>',
    order: 'earlier',
    ...terms,
  },
  {event: 'delivered', key, take, usd: 0.04, files: [file]},
];
const lines = (records) => records.map((record) => `${JSON.stringify(record)}\n`).join('');

const manifest = `{
  "sprites": [{"key": "crate", "file": "old.png"}], // by hand
  "orders": [{"key": "crate", "provider": "openai", "prompt": "a crate", "size": [16, 16]}]
}`;
const ledger = lines([
  {format: 'spritekiln-ledger', version: 1},
  ...bought('crate', 1, {kind: 'sprite'}, 'candidates/crate/1/image.png'),
  ...bought('crate', 2, {kind: 'sprite'}, 'candidates/crate/2/image.png'),
]);
const project = {
  'manifest.json': manifest,
  'ledger.jsonl': ledger,
  'old.png': crate([255, 255, 255]),
  'candidates/crate/1/image.png': crate([172, 50, 50]),
  'candidates/crate/2/image.png': crate([251, 242, 54]),
};

const pixelsOf = (locator) =>
  locator.evaluate((canvas) => {
    const {width, height} = canvas;
    return [width, height, [...canvas.getContext('2d').getImageData(0, 0, width, height).data]];
  });

/** Each of an atlas's `cells` in the box that holds them all, as text. */
function drawn(page, cells) {
  const [left, top] = ['ox', 'oy'].map((side) => Math.min(...cells.map((cell) => cell[side])));
  const width = Math.max(...cells.map(({ox, w}) => ox + w)) - left;
  const height = Math.max(...cells.map(({oy, h}) => oy + h)) - top;
  return cells.map((cell) => {
    const data = Array.from({length: width * height}, (_, at) => {
      const [x, y] = [(at % width) + left - cell.ox, Math.floor(at / width) + top - cell.oy];
      return x >= 0 && y >= 0 && x < cell.w && y < cell.h ? [...pixelAt(page, cell.x + x, cell.y + y)] : [0, 0, 0, 0];
    });
    return JSON.stringify([width, height, data.flat()]);
  });
}

test('candidates stand beside what the game has, and only accepting one changes the manifest', async (t) => {
  const studio = await openStudio(t, project);
  await withPage(browser, `${studio.url}#review`, async (page) => {
    const take = (number) => page.getByRole('article', {name: `crate@${number}`});
    await textsAre(page.locator('.take h3'), ['In the game now', 'Take 2', 'Take 1']);
    await textsAre(page.locator('.count.review'), ['1']);
    await hasColor(page.locator('.current canvas'), '#ffffff');
    await hasColor(take(1).locator('canvas'), '#ac3232');
    await textsAre(take(1).locator('.facts span, details p'), ['painter-1', '$0.040', '<b>a crate</b>']);

    await take(2).getByRole('button', {name: 'Reject'}).press('Enter');
    await textsAre(take(2).locator('.badge'), ['Rejected']);
    assert.equal(studio.read(), manifest);
    assert.equal(await page.locator(':focus').getAttribute('aria-label'), 'crate@2');

    await take(1).getByRole('button', {name: 'Accept'}).click();
    await textsAre(take(1).locator('.badge'), ['Accepted']);
    assert.equal(studio.read(), manifest.replace('"old.png"', '"candidates/crate/1/image.png", "frames": 1'));
    await textsAre(page.locator('.count.review'), []);
    await page.getByRole('link', {name: 'Sprites'}).click();
    await hasColor(page.locator('.tile canvas'), '#ac3232');
  });
});

test('a candidate plays as the atlas will have it, and a double click accepts it once', async (t) => {
  const sprite = {key: 'hut', file: 'old.png', height: 24, palette: 'db32', teamPaint: 'red', anims: {idle: {}, work: {fps: 2}}};
  const orders = [
    {key: 'hut', provider: 'openai', prompt: 'a hut'},
    {key: 'hut.work', provider: 'openai', kind: 'clip', from: 'hut'},
  ];
  const file = 'candidates/hut.work/1/image.png';
  const written = JSON.stringify({teams: [{name: 'a', color: '#2050e0'}], sprites: [sprite], orders});
  const studio = await openStudio(t, {
    'manifest.json': written,
    'old.png': crate([172, 50, 50]),
    [file]: hutSheet,
    'ledger.jsonl': lines([{format: 'spritekiln-ledger', version: 1}, ...bought('hut.work', 1, {kind: 'clip', anim: 'work', frames: 4}, file)]),
  });
  await withPage(browser, `${studio.url}#review`, async (page) => {
    const card = page.getByRole('article', {name: 'hut.work@1'});
    await textsAre(card.locator('.actor .name'), ['idle', 'work']);
    assert.equal((await pixelsOf(page.locator('.current .plate canvas')))[1], 24);
    const shown = new Set();
    await eventually(async () => {
      shown.add(JSON.stringify(await pixelsOf(card.locator('.plate canvas'))));
      assert.equal(shown.size, 4);
    });

    await card.getByRole('button', {name: 'Accept'}).dblclick();
    await textsAre(card.locator('.badge'), ['Accepted']);
    await textsAre(page.locator('.toast'), ['hut.work@1 is in the manifest.']);
    assert.equal(fs.readFileSync(path.join(studio.folder, 'ledger.jsonl'), 'utf8').match(/"accepted"/g).length, 1);

    const out = path.join(studio.folder, 'out');
    spritekiln('bake', studio.folder, '-o', out);
    const atlas = JSON.parse(fs.readFileSync(path.join(out, 'atlas.json')));
    const {cells, anims} = atlas.sprites.hut;
    assert.deepEqual(anims.work.durations, [500, 500, 500, 500]);
    assert.deepEqual(shown, new Set(drawn(readPng(path.join(out, atlas.pages[0].image)), anims.work.frames.map((frame) => cells[frame]))));

    studio.write({'manifest.json': written});
    await textsAre(card.locator('.badge'), ['Outdated']);
    await card.getByRole('button', {name: 'Accept'}).click();
    await textsAre(card.locator('.badge'), ['Accepted']);
  });
});

test('a death that arrives meanwhile is flagged, and shows cleaned or as it came', async (t) => {
  const studio = await openStudio(t, project);
  await withPage(browser, `${studio.url}#review`, async (page) => {
    await page.getByRole('heading', {name: 'Take 2'}).waitFor();
    const file = 'candidates/hut.death/1/image.png';
    const arrival = bought('hut.death', 1, {kind: 'clip', anim: 'death', frames: 4}, file);
    studio.write({[file]: hutSheet, 'ledger.jsonl': ledger + lines(arrival)});
    const death = page.getByRole('article', {name: 'hut.death@1'});
    await death.getByText('death-ends-standing', {exact: true}).waitFor();
    const widthIs = (width) =>
      eventually(async () => assert.equal((await canvasOf(death.locator('canvas'))).width, width));
    await widthIs(20);
    await page.getByLabel('As it came').check();
    await widthIs(80);

    await death.getByRole('button', {name: 'Accept'}).click();
    await page.locator('.toast', {hasText: 'no longer has the order'}).waitFor();
    assert.equal(studio.read(), manifest);
    assert.match((await studio.api('candidate?path=../old.png')).error.cause, /leads outside/);
  });
});
