import assert from 'node:assert/strict';
import {after, test} from 'node:test';

import {launchBrowser, withPage} from '../support/browser.js';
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

test('a death that arrives meanwhile is flagged, and shows cleaned or as it came', async (t) => {
  const studio = await openStudio(t, project);
  await withPage(browser, `${studio.url}#review`, async (page) => {
    await page.getByRole('heading', {name: 'Take 2'}).waitFor();
    const file = 'candidates/hut.death/1/image.png';
    const arrival = bought('hut.death', 1, {kind: 'clip', anim: 'death', frames: 4}, file);
    studio.write({[file]: hutSheet, 'ledger.jsonl': ledger + lines(arrival)});
    const death = page.getByRole('article', {name: 'hut.death@1'});
    await death.getByText('death-ends-standing').waitFor();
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
