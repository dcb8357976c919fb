// A rebake after editing one of 100 generated sheets, against a cold bake: `node bench/rebake.js [FIELDS]`.
// FIELDS is the JSON of each entry's other fields. The sheets are those of $KILN_CORPUS/sheets and /wild, all different,
// so that an edit changes the size of its frames and no two sprites share their cells.
import fs from 'node:fs';
import path from 'node:path';

import {measure, report, scratchFolder, spritekiln} from './measure.js';

const corpus = process.env.KILN_CORPUS ?? '../shared/corpus';
/** @type {object} */
const fields = JSON.parse(process.argv[2] ?? '{}');
const project = scratchFolder();

/** @param {string} output @param {string[]} flags */
const bake = (output, ...flags) => measure([spritekiln, 'bake', '-o', output, ...flags], {cwd: project}).seconds;

/** @param {string} output */
function contents(output) {
  const folder = path.join(project, output);
  return Buffer.concat(fs.readdirSync(folder).map((name) => fs.readFileSync(path.join(folder, name))));
}

const sheets = ['sheets', 'wild']
  .flatMap((folder) => fs.readdirSync(path.join(corpus, folder)).map((name) => path.join(folder, name)))
  .filter((name) => /\.(png|jpe?g|webp)$/.test(name));
/** @param {number} sprite @param {number} sheet */
function place(sprite, sheet) {
  const bytes = fs.readFileSync(path.join(corpus, sheets[sheet % sheets.length]));
  fs.writeFileSync(path.join(project, `${sprite}.png`), bytes);
}

const sprites = Array.from({length: 100}, (_, index) => ({key: `s${index}`, file: `${index}.png`, ...fields}));
sprites.forEach((_, index) => place(index, index));
fs.writeFileSync(path.join(project, 'manifest.json'), JSON.stringify({sprites}));
console.log(`first bake, filling the cache: ${bake('warm').toFixed(2)} s`);
for (const [edit, sprite] of [7, 50, 93].entries()) {
  place(sprite, sprites.length + edit);
  const rebake = bake('warm');
  fs.rmSync(path.join(project, 'cold'), {recursive: true, force: true});
  const cold = bake('cold', '--no-cache');
  const same = contents('warm').equals(contents('cold'));
  const figure = `rebake ${rebake.toFixed(2)} s, cold ${cold.toFixed(2)} s: 1/${(cold / rebake).toFixed(1)}`;
  report(`${figure}, ${same ? 'the same' : 'other'} bytes`, '1/20, the same bytes', same && rebake <= cold / 20);
}
console.log(`nothing edited: ${bake('warm').toFixed(2)} s`);
