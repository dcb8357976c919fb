import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import {after, test} from 'node:test';

import {launchBrowser} from '../support/browser.js';
import {
  alphaIs,
  button,
  celsAre,
  choose,
  clickSheet,
  dragSheet,
  drop,
  entryHas,
  onLaptop,
  pickFile,
  press,
  saving,
  type,
} from './hands.js';
import {ballOf, creatureSheet, gapOf, impProject} from './sheets.js';
import {block, eventually, openStudio} from './studio.js';

const browser = await launchBrowser({webGl: false});
after(() => browser.close());

const saved = (studio, text) => eventually(() => assert.equal(studio.read(), text));

test('undo and redo restore the manifest byte for byte through every kind of edit, and across a reload', async (t) => {
  const manifest = [
    '\ufeff{ // mine',
    '\t"sprites" : [',
    '\t\t{',
    '\t\t\t"key": "imp",',
    '\t\t\t"frames": 4, // the model painted four',
    '\t\t\t"file":"imp.png" /* take 3 */',
    '\t\t}',
    '\t]',
    '}',
  ].join('\r\n');
  const studio = await openStudio(t, {'manifest.json': manifest, 'imp.png': creatureSheet({ball: true})});
  await onLaptop(browser, `${studio.url}#sprites?key=imp&mode=sheet`, async (page) => {
    const edits = [
      () => choose(page, 'Cleaning').then(() => type(page, 'Frames', '')),
      () => saving(page, () => clickSheet(page, ballOf(0))),
      () => saving(page, () => dragSheet(page, [30, 60], [30, 80])),
      () => choose(page, 'Boxes').then(() => saving(page, () => dragSheet(page, gapOf(1), [173, 75]))),
      () => press(page, 'Repeat frame'),
      () => press(page, 'Flip frame'),
      () => saving(page, () => pickFile(page, () => button(page, 'Replace…').click(), 'new.png', creatureSheet())),
      async () => {
        await drop(page, {'imp-run.png': creatureSheet({first: 1})});
        await choose(page, 'Join imp');
        await press(page, 'Add to the project');
      },
      () => choose(page, 'Animation').then(() => type(page, 'Name', 'idle')),
      () => choose(page, 'Sprite').then(() => type(page, 'Key', 'elf')),
      async () => {
        await choose(page, 'Sprite');
        assert.ok(
          ['// mine', '// the model painted four', '/* take 3 */'].every((each) => studio.read().includes(each)),
        );
        assert.doesNotMatch(studio.read(), /[^\r]\n/);
        await button(page, 'Remove the sprite').click();
        await page.getByText('No sprites yet').waitFor();
      },
    ];
    const texts = [manifest];
    for (const edit of edits) {
      await edit();
      texts.push(studio.read());
    }
    assert.equal(new Set(texts).size, texts.length);

    await page.reload();
    await page.getByText('No sprites yet').waitFor();
    for (const text of [...texts].reverse().slice(1)) {
      await page.keyboard.press('Control+z');
      await saved(studio, text);
    }
    await page.getByRole('button', {name: 'Undo', disabled: true}).waitFor();
    assert.deepEqual(fs.readdirSync(studio.folder).sort(), ['.spritekiln', 'imp.png', 'manifest.json']);
    for (const [at, text] of texts.slice(1).entries()) {
      await page.keyboard.press(at % 2 ? 'Control+y' : 'Control+Shift+Z');
      await saved(studio, text);
    }
    assert.deepEqual(fs.readFileSync(path.join(studio.folder, 'sheets/new.png')), creatureSheet());
  });
});

for (const manifest of [undefined, '{"version": 1}']) {
  test(`undoing the pivot of a program leaves ${manifest ? 'no entry' : 'no manifest'} behind`, async (t) => {
    const studio = await openStudio(t, {
      'programs/flag.lua': block('#ffffff'),
      ...(manifest && {'manifest.json': manifest}),
    });
    await onLaptop(browser, `${studio.url}#sprites?key=flag`, async (page) => {
      await choose(page, 'Pivot');
      await saving(page, () => page.locator('.frame').click({position: {x: 2, y: 2}}));
      await entryHas(studio, {key: 'flag', pivotX: 0});
      await press(page, 'Undo');
      assert.equal(fs.existsSync(path.join(studio.folder, 'manifest.json')) ? studio.read() : undefined, manifest);
    });
  });
}

test("undo takes back neither an editor's save nor a sheet that was painted on since", async (t) => {
  const studio = await openStudio(t, impProject());
  await onLaptop(browser, `${studio.url}#sprites?key=imp`, async (page) => {
    await choose(page, 'Cleaning');
    await saving(page, () =>
      pickFile(page, () => button(page, 'Replace…').click(), 'new.png', creatureSheet({first: 1})),
    );
    const [ours, repainted] = [studio.read(), creatureSheet({first: 2})];
    await saving(page, () => studio.write({'manifest.json': `${ours}\n`, 'sheets/new.png': repainted}));
    await page.keyboard.press('Control+z');
    await page.getByText('nothing to undo').waitFor();
    assert.equal(studio.read(), `${ours}\n`);

    await saving(page, () => studio.write({'manifest.json': ours}));
    await press(page, 'Undo');
    assert.equal(studio.entry().file, 'imp.png');
    assert.deepEqual(fs.readFileSync(path.join(studio.folder, 'sheets/new.png')), repainted);
  });
});

test('mends outlast a restart, which the page follows', async (t) => {
  const studio = await openStudio(t, impProject({}, creatureSheet({ball: true})));
  const page = await browser.newPage();
  t.after(() => page.close());
  await page.goto(`${studio.url}#sprites?key=imp&mode=sheet`);
  await saving(page, () => clickSheet(page, ballOf(0)));
  await page.locator('.cel').first().click();
  await press(page, 'Drop frame');
  await studio.stop();
  await page.getByText('Stopped').waitFor();
  fs.rmSync(path.join(studio.folder, '.spritekiln'), {recursive: true});

  const again = await openStudio(t, {}, studio.folder, ['--port', studio.port]);
  await page.getByRole('button', {name: 'Undo', disabled: true}).waitFor();
  await page.goto(`${again.url}#sprites?key=imp&mode=sheet`);
  await celsAre(page, [1, 2, 3]);
  await alphaIs(page, ballOf(0), 0);
  await press(page, 'Bring back frame 0');
  await entryHas(again, {sequence: undefined, erase: [ballOf(0)]});
});
