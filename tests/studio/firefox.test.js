import assert from 'node:assert/strict';
import path from 'node:path';
import {test} from 'node:test';

import {tempDir, writeFiles} from '../support/tools.js';
import {bakeEqualsPage, entryHas} from './hands.js';
import {launchFirefox} from './marionette.js';
import {ballOf, cell, creatureSheet} from './sheets.js';
import {eventually, openStudio} from './studio.js';

/** WebDriver's code for the key. */
const control = '\uE009';

test('in Firefox, raw sheets become a character that is mended, reordered, undone and baked', async (t) => {
  const studio = await openStudio(t, {});
  const raw = tempDir();
  const sheets = {'imp-idle.png': creatureSheet({ball: true}), 'imp-wave.png': creatureSheet({first: 1})};
  writeFiles(raw, sheets);
  const send = await launchFirefox(t);
  const find = async (selector) =>
    Object.values(await send('FindElement', {using: 'css selector', value: selector}))[0];
  const click = (selector) => eventually(async () => send('ElementClick', {id: await find(selector)}));
  const evaluate = (code, ...args) =>
    send('ExecuteScript', {script: `return (${code})(...arguments)`, args, sandbox: null});
  const textsAre = (selector, texts) =>
    eventually(async () => {
      const all = (each) => [...globalThis.document.querySelectorAll(each)].map(({textContent}) => textContent);
      assert.deepEqual(await evaluate(all, selector), texts);
    });
  const boxOf = async (selector) => {
    await find(selector);
    return evaluate((each) => globalThis.document.querySelector(each).getBoundingClientRect().toJSON(), selector);
  };
  const mouse = (...places) => {
    const [first, ...rest] = places.map(([x, y]) => ({type: 'pointerMove', x: Math.round(x), y: Math.round(y)}));
    const actions = [first, {type: 'pointerDown', button: 0}, ...rest, {type: 'pointerUp', button: 0}];
    return send('PerformActions', {actions: [{type: 'pointer', id: 'mouse', actions}]});
  };
  const alphaIs = (place, alpha) =>
    eventually(async () => {
      const read = (x, y) =>
        globalThis.document.querySelector('.matte').getContext('2d').getImageData(x, y, 1, 1).data[3];
      assert.equal(await evaluate(read, ...place), alpha);
    });

  await send('SetWindowRect', {width: 1366, height: 768});
  await send('Navigate', {url: studio.url});
  await evaluate(() => {
    const {window} = globalThis;
    window.faults = [];
    window.addEventListener('error', ({message}) => window.faults.push(message));
    window.addEventListener('unhandledrejection', ({reason}) => window.faults.push(String(reason)));
  });
  await click('.empty button');
  const files = Object.keys(sheets).map((name) => path.join(raw, name));
  await send('ElementSendKeys', {id: await find('[type=file]'), text: files.join('\n')});
  await click('[aria-label="48"]');
  await textsAre('.actor .name', ['idle', 'wave']);
  await click('dialog .primary');
  await textsAre('.workbench .actor .name', ['idle', 'wave']);
  const added = studio.read();

  await click('.modes [aria-label=Sheet]');
  await alphaIs(ballOf(1), 255);
  const sheet = await boxOf('.matte');
  await mouse(ballOf(1).map((part, axis) => [sheet.x, sheet.y][axis] + (part * sheet.width) / (4 * cell)));
  await alphaIs(ballOf(1), 0);
  const erased = studio.read();

  const [first, last] = [await boxOf('#cel-0'), await boxOf('#cel-3')];
  await mouse([first.x + 30, first.y + 30], [last.x, last.y + 30], [last.right - 4, last.y + 30]);
  await textsAre('.cel .number', ['1', '2', '3', '0']);
  await entryHas(studio, {sequence: [1, 2, 3, 0]}, ({anims}) => anims.idle);
  await bakeEqualsPage(studio, 'imp');

  const keys = [
    ['keyDown', control],
    ['keyDown', 'z'],
    ['keyUp', 'z'],
    ['keyUp', control],
  ];
  for (const text of [erased, added]) {
    await send('PerformActions', {
      actions: [{type: 'key', id: 'keys', actions: keys.map(([type, value]) => ({type, value}))}],
    });
    await eventually(() => assert.equal(studio.read(), text));
  }
  await alphaIs(ballOf(1), 255);
  assert.deepEqual(await evaluate(() => globalThis.window.faults), []);
});
