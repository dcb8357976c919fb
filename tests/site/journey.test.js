// A sheet goes through a mend and a reload to downloads that equal the command's output, in each browser.
import assert from 'node:assert/strict';
import fs from 'node:fs';
import path from 'node:path';
import process from 'node:process';
import {test} from 'node:test';

import {ballOf, creatureSheet} from '../studio/sheets.js';
import {eventually} from '../studio/studio.js';
import {decodePng, readPng} from '../support/png.js';
import {sourceDir, spritekiln, tempDir, writeFiles} from '../support/tools.js';
import {assertBakesTo, serveSite, unzip} from './site.js';
import {inChromium, inFirefox} from './visitors.js';

const painted = tempDir();
writeFiles(painted, {'imp.png': creatureSheet({ball: true})});
const corpus = process.env.KILN_CORPUS ?? path.join(sourceDir, '../shared/corpus');

/** Each with a place where there is something to erase. */
const sheets = {
  'a painted sheet': {file: path.join(painted, 'imp.png'), place: ballOf(1)},
  'a generated sheet': {file: path.join(corpus, 'wild/beggar-walk.png'), place: [119, 568]},
};

const labelled = (label) => `[id="do-${encodeURIComponent(label)}"]`;

/** On the page: the matte's opacity at a place of the sheet, and where that place shows. */
function lookAt([x, y]) {
  const canvas = globalThis.document.querySelector('.matte[data-name]');
  const {left, top, width} = canvas.getBoundingClientRect();
  const zoom = width / canvas.width;
  return {alpha: canvas.getContext('2d').getImageData(x, y, 1, 1).data[3], at: [left + x * zoom, top + y * zoom]};
}

function cleanedByCommand(file, ...options) {
  const strip = path.join(tempDir(), 'strip.png');
  spritekiln('clean', file, '-o', strip, ...options);
  return readPng(strip);
}

const samePixels = (one, other) => one.width === other.width && one.data.equals(other.data);

async function journey(visitor, {file, place}) {
  const alphaIs = (alpha) =>
    eventually(async () => {
      const seen = await visitor.evaluate(lookAt, place);
      assert.equal(seen.alpha, alpha);
      return seen.at;
    });
  await visitor.click(labelled('Choose sheets'));
  await visitor.pickFile(file);
  await visitor.click('dialog:has(.trial[aria-busy=false]) .primary');
  await visitor.clickAt(...(await alphaIs(255)));
  await alphaIs(0);
  await visitor.reload();
  await alphaIs(0);

  const key = path.parse(file).name;
  await visitor.click('.download');
  const strip = decodePng(await visitor.download(labelled('Download the strip'), `${key}.png`));
  await visitor.choose('#engine', 'godot');
  const atlas = await visitor.download(labelled('Download the atlas'), 'atlas-godot.zip');
  const project = unzip(await visitor.download(labelled('Download the project'), 'my-game.zip'));

  const folder = path.join(project, 'my-game');
  const [entry] = JSON.parse(fs.readFileSync(path.join(folder, 'manifest.json'), 'utf8')).sprites;
  assert.deepEqual(fs.readdirSync(folder), ['manifest.json', 'sheets']);
  assert.ok(fs.readFileSync(path.join(folder, entry.file)).equals(fs.readFileSync(file)));
  assert.ok(samePixels(strip, cleanedByCommand(file, '--erase', String(entry.erase[0]))), 'the strips differ');
  assert.ok(!samePixels(strip, cleanedByCommand(file)), 'the mend did nothing');
  assertBakesTo(project, atlas, 'godot');
}

for (const [browser, visitWith] of Object.entries({Chromium: inChromium, Firefox: inFirefox})) {
  for (const [name, sheet] of Object.entries(sheets)) {
    const skip = !fs.existsSync(sheet.file) && 'the corpus is absent';
    test(
      `in ${browser}, ${name} is mended, outlasts a reload and downloads as the command makes it`,
      {skip},
      async (t) => {
        await visitWith(t, await serveSite(t), (visitor) => journey(visitor, sheet));
      },
    );
  }
}
